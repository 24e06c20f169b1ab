package backup

import (
	"cmp"
	"context"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer"
)

const (
	// batchSize is how many entries or views are held before they are written.
	batchSize = 500
	// writeWidth is how many writes are under way at once.
	writeWidth = 32
)

// Result is what an import wrote, and what it left out for having expired.
type Result struct{ Imported, Expired archive.Counts }

// Check reads an export to its end, and writes nothing.
func (s Stores) Check(ctx context.Context, from io.Reader, meter *transfer.Meter) error {
	c, err := newChecker(ctx, s.Store)
	if err != nil {
		return err
	}
	meter.Start("Checking records")
	return archive.Read(from, func(r archive.Record) error {
		meter.Add(1)
		_, err := c.check(ctx, r)
		return cmp.Or(ctx.Err(), err)
	})
}

// Import writes each record of an export in place of its counterpart, and leaves
// all else. It stops at the first that is not valid; repeating it does no harm.
func (s Stores) Import(ctx context.Context, from io.Reader, meter *transfer.Meter) (result Result, err error) {
	c, err := newChecker(ctx, s.Store)
	if err != nil {
		return result, err
	}
	w := &writer{Stores: s, file: c, latestPlayed: map[string]string{}}
	w.writes, ctx = errgroup.WithContext(ctx)
	w.writes.SetLimit(writeWidth)
	meter.Start("Importing records")
	err = archive.Read(from, func(r archive.Record) error {
		meter.Add(1)
		expired, err := c.check(ctx, r)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if expired {
			result.Expired.Add(r)
			return nil
		}
		result.Imported.Add(r)
		return w.write(ctx, r)
	})
	if err == nil {
		w.flushViews(ctx)
		err = w.flushStandings(ctx)
	}
	// A write that failed is what stopped the reading.
	return result, cmp.Or(w.writes.Wait(), err)
}

// writer stores checked records. What belongs to standings is written in order;
// the rest is spread over many keys, and goes side by side.
type writer struct {
	Stores
	file   *checker
	writes *errgroup.Group

	standings *leaderboard.Standings
	entries   []archive.Entry
	seats     []archive.KeptSeat
	cohorts   []archive.Cohort

	tiers []archive.Tier
	// latestPlayed has what the file says of each leaderboard.
	latestPlayed map[string]string

	views []archive.View
}

func (w *writer) write(ctx context.Context, r archive.Record) error {
	switch {
	case r.Leaderboard != nil:
		board, err := w.Store.PutLeaderboard(ctx, r.Leaderboard)
		if err == nil {
			w.file.boards[board.ID].Generation = board.Generation
			w.latestPlayed[board.ID] = r.Leaderboard.LatestPlayed
		}
		return err
	case r.HistoryList != nil:
		return w.Store.ConfigureList(ctx, *r.HistoryList)
	case r.Entry != nil || r.Seat != nil || r.Cohort != nil:
		return w.addToStandings(ctx, r)
	case r.Tier != nil:
		return w.addTier(ctx, *r.Tier)
	case r.View != nil:
		w.addView(ctx, *r.View)
	case r.Cleared != nil:
		h := history.History{UserID: r.Cleared.UserID, List: w.file.lists[r.Cleared.ListID]}
		w.writes.Go(func() error { return w.Store.PutCleared(ctx, h, r.Cleared.At) })
	default:
		w.writes.Go(func() error { return w.writeSingle(ctx, r) })
	}
	return nil
}

func (w *writer) writeSingle(ctx context.Context, r archive.Record) (err error) {
	switch {
	case r.Ban != nil:
		_, err = w.Store.SetBanned(ctx, r.Ban.LeaderboardID, r.Ban.UserID, true)
	case r.Paused != nil:
		err = w.Store.SetPaused(ctx, r.Paused.UserID, true)
	case r.Profile != nil:
		_, err = w.Profiles.UpdateUser(ctx, r.Profile.UserID, card.Replace(*r.Profile.Card()))
	case r.Item != nil:
		_, err = w.Profiles.UpdateItem(ctx, r.Item.ListID, r.Item.ItemID, card.Replace(*r.Item.Card()))
	}
	return err
}

func (w *writer) addToStandings(ctx context.Context, r archive.Record) (err error) {
	if w.standings != w.file.standings || len(w.entries)+len(w.seats)+len(w.cohorts) == batchSize {
		err = w.flushStandings(ctx)
	}
	w.standings = w.file.standings
	switch {
	case r.Entry != nil:
		w.entries = append(w.entries, *r.Entry)
	case r.Seat != nil:
		w.seats = append(w.seats, *r.Seat)
	default:
		w.cohorts = append(w.cohorts, *r.Cohort)
	}
	return err
}

// flushStandings begins with the tiers, by which an entry with no seat is seated.
func (w *writer) flushStandings(ctx context.Context) error {
	if err := w.flushTiers(ctx); err != nil {
		return err
	}
	_, _, err := w.Store.PutEntries(ctx, w.standings, w.entries)
	if err == nil && len(w.seats)+len(w.cohorts) > 0 {
		err = w.Store.PutSeats(ctx, w.standings, w.seats, w.cohorts)
	}
	w.entries, w.seats, w.cohorts = w.entries[:0], nil, nil
	return err
}

func (w *writer) addTier(ctx context.Context, tier archive.Tier) (err error) {
	if len(w.tiers) > 0 && w.tiers[0].LeaderboardID != tier.LeaderboardID || len(w.tiers) == batchSize {
		err = w.flushTiers(ctx)
	}
	w.tiers = append(w.tiers, tier)
	return err
}

func (w *writer) flushTiers(ctx context.Context) error {
	if len(w.tiers) == 0 {
		return nil
	}
	id := w.tiers[0].LeaderboardID
	err := w.Store.PutTiers(ctx, w.file.boards[id], w.latestPlayed[id], w.tiers)
	w.tiers = w.tiers[:0]
	return err
}

func (w *writer) addView(ctx context.Context, view archive.View) {
	if len(w.views) > 0 && (w.views[0].UserID != view.UserID || w.views[0].ListID != view.ListID) || len(w.views) == batchSize {
		w.flushViews(ctx)
	}
	w.views = append(w.views, view)
}

func (w *writer) flushViews(ctx context.Context) {
	if views := w.views; len(views) > 0 {
		h := history.History{UserID: views[0].UserID, List: w.file.lists[views[0].ListID]}
		w.writes.Go(func() error { return w.Store.PutViews(ctx, h, views, false) })
	}
	w.views = nil
}
