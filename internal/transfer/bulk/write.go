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
		j.Meter.Add(1)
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
	if err := j.flush(ctx, pending, tally); err != nil || len(waiting) == 0 {
		return err
	}
	j.Meter.Start("Writing the league, oldest period first")
	for _, stretch := range waiting.oldestFirst() {
		for entries := range slices.Chunk(waiting[stretch], batchSize) {
			if err := j.put(ctx, stretch, entries, tally); err != nil {
				return err
			}
			j.Meter.Add(len(entries))
		}
	}
	return nil
}

func (b batch) oldestFirst() []leaderboard.Stretch {
	return slices.SortedFunc(maps.Keys(b), func(x, y leaderboard.Stretch) int { return x.Start.Compare(y.Start) })
}

// flush writes a batch, and empties it.
func (j Job) flush(ctx context.Context, b batch, tally *Tally) error {
	for _, stretch := range b.oldestFirst() {
		if err := j.put(ctx, stretch, b[stretch], tally); err != nil {
			return err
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
