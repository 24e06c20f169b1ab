package bulk

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
)

// batchSize is how many entries are held before they are written.
const batchSize = 5000

// batch holds the entries of each stretch, in the source's order.
type batch map[leaderboard.Stretch][]archive.Entry

func (j Job) write(ctx context.Context, source Source, league *league, tally *Tally) error {
	pending, held := batch{}, 0
	// waiting is written last, once all of the source has been read.
	waiting := batch{}
	err := source(func(score Score) error {
		entry, stretches, err := j.place(score)
		if err != nil {
			return err
		}
		stretches = slices.DeleteFunc(stretches, j.Board.IsFinal)
		stretches = slices.DeleteFunc(stretches, league.isSettled)
		for _, stretch := range stretches {
			if league.mustWait(stretch) {
				waiting[stretch] = append(waiting[stretch], entry)
			} else {
				pending[stretch] = append(pending[stretch], entry)
				held++
			}
		}
		if held < batchSize {
			return nil
		}
		held = 0
		return j.flush(ctx, pending, tally)
	})
	if err != nil {
		return err
	}
	if err := j.flush(ctx, pending, tally); err != nil {
		return err
	}
	return j.flush(ctx, waiting, tally)
}

// flush writes a batch, and empties it. The oldest stretch goes first, since a league's later period would settle it.
func (j Job) flush(ctx context.Context, b batch, tally *Tally) error {
	oldestFirst := slices.SortedFunc(maps.Keys(b), func(x, y leaderboard.Stretch) int { return x.Start.Compare(y.Start) })
	for _, stretch := range oldestFirst {
		for entries := range slices.Chunk(b[stretch], batchSize) {
			if err := j.put(ctx, stretch, entries, tally); err != nil {
				return err
			}
			j.Meter.Add(len(entries))
		}
	}
	clear(b)
	return nil
}

func (j Job) put(ctx context.Context, stretch leaderboard.Stretch, entries []archive.Entry, tally *Tally) error {
	changed, banned, err := j.Store.PutEntries(ctx, &leaderboard.Standings{Board: j.Board, Stretch: stretch}, entries)
	tally.Changed += changed
	tally.Banned += banned
	switch { // the standings became final or settled after the job began
	case errors.Is(err, leaderboard.ErrFinal):
		tally.Final += len(entries) - changed - banned
	case errors.Is(err, leaderboard.ErrSettled):
		tally.Settled += len(entries) - changed - banned
	default:
		return err
	}
	return nil
}
