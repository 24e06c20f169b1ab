package backup

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
)

const (
	// batchSize is how many entries or views are held before they are written.
	batchSize = 500
	// writeWidth is how many writes are under way at once.
	writeWidth = 32
)

// writer stores checked records. What belongs to standings is written in order;
// the rest is spread over many keys, and goes side by side.
type writer struct {
	Stores
	file   *checker
	writes *errgroup.Group
	// hidings are those of the writes for which standings wait.
	hidings sync.WaitGroup

	standings *leaderboard.Standings
	entries   []archive.Entry
	seats     []archive.KeptSeat
	cohorts   []archive.Cohort
	results   []archive.Result
	teams     []archive.TeamEntry

	tiers    []archive.Tier
	segments []archive.OwnSegments
	// boards has what the file says of each leaderboard.
	boards map[string]*archive.Leaderboard
	// finals wait for the end, so that nobody reads half of any results.
	finals map[string][]archive.Final

	views []archive.View
}

func (w *writer) write(ctx context.Context, r archive.Record) error {
	switch {
	case r.Leaderboard != nil:
		board, err := w.Store.Boards.PutLeaderboard(ctx, r.Leaderboard)
		if err == nil {
			w.file.boards[board.ID].Generation = board.Generation
			w.boards[board.ID] = r.Leaderboard
		}
		return err
	case r.HistoryList != nil:
		return w.Store.Histories.ConfigureListAndWait(ctx, r.HistoryList.ID, func(list *history.List) { *list = *r.HistoryList })
	case r.Entry != nil || r.Seat != nil || r.Cohort != nil || r.Result != nil || r.TeamEntry != nil:
		return w.addToStandings(ctx, r)
	case r.Final != nil:
		w.finals[r.Final.LeaderboardID] = append(w.finals[r.Final.LeaderboardID], *r.Final)
	case r.Tier != nil:
		return w.addTier(ctx, *r.Tier)
	case r.Hiding != nil:
		w.hidings.Add(1)
		w.writes.Go(func() error {
			defer w.hidings.Done()
			return w.writeSingle(ctx, r)
		})
	case r.Segments != nil:
		return w.addSegments(ctx, *r.Segments)
	case r.View != nil:
		w.addView(ctx, *r.View)
	case r.Cleared != nil || r.Paused != nil || r.Removed != nil || r.ClearedSpan != nil || r.HiddenItem != nil:
		w.writes.Go(w.historyWrite(ctx, r))
	default:
		w.writes.Go(func() error { return w.writeSingle(ctx, r) })
	}
	return nil
}

func (w *writer) writeSingle(ctx context.Context, r archive.Record) (err error) {
	switch {
	case r.Ban != nil:
		_, err = w.Store.Boards.SetBanned(ctx, r.Ban.Ruling())
	case r.Hiding != nil:
		_, err = w.Store.Boards.SetHidden(ctx, r.Hiding.Ruling())
	case r.Claim != nil:
		err = w.Store.Histories.PutClaim(ctx, *r.Claim)
	case r.Profile != nil || r.TeamProfile != nil || r.Item != nil:
		err = w.Profiles.Import(ctx, r)
	}
	return err
}

func (w *writer) addToStandings(ctx context.Context, r archive.Record) (err error) {
	if w.standings != w.file.standings || max(len(w.entries), len(w.seats))+len(w.cohorts)+len(w.results)+len(w.teams) >= batchSize {
		err = w.flushStandings(ctx)
	}
	w.standings = w.file.standings
	switch {
	case r.Entry != nil:
		w.entries = append(w.entries, *r.Entry)
		if seat := r.Entry.Seat; seat != nil {
			w.seats = append(w.seats, archive.KeptSeat{UserID: r.Entry.UserID, Seat: *seat})
		}
	case r.Seat != nil:
		w.seats = append(w.seats, *r.Seat)
	case r.Result != nil:
		w.results = append(w.results, *r.Result)
	case r.TeamEntry != nil:
		w.teams = append(w.teams, *r.TeamEntry)
	default:
		w.cohorts = append(w.cohorts, *r.Cohort)
	}
	return err
}

// flushStandings comes after the tiers, by which an entry with no seat is seated, and the hidings, which change who moves.
func (w *writer) flushStandings(ctx context.Context) error {
	if err := w.flushTiers(ctx); err != nil {
		return err
	}
	w.hidings.Wait()
	var err error
	if len(w.seats)+len(w.cohorts) > 0 {
		err = w.Store.Boards.PutSeats(ctx, w.standings, w.boards[w.standings.Board.ID], w.seats, w.cohorts)
	}
	if err == nil && len(w.entries) > 0 {
		_, _, err = w.Store.Boards.PutEntries(ctx, w.standings, w.entries)
	}
	if err == nil && len(w.results) > 0 {
		err = w.Store.Boards.PutResults(ctx, w.standings, w.results)
	}
	if err == nil && len(w.teams) > 0 {
		err = w.Store.Boards.PutTeams(ctx, w.standings, w.teams)
	}
	w.entries, w.seats, w.cohorts, w.results, w.teams = w.entries[:0], nil, nil, nil, nil
	return err
}

// finish lets the file's leagues take scores again, and its standings get results and be announced.
func (w *writer) finish(ctx context.Context) error {
	var writes errgroup.Group
	writes.SetLimit(writeWidth)
	for id, record := range w.boards {
		if record.NeedsWholeImport() {
			writes.Go(func() error {
				return w.Store.Boards.FinishImport(ctx, w.file.boards[id], w.finals[id], record.AnnouncedUntil)
			})
		}
	}
	return writes.Wait()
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
	err := w.Store.Boards.PutTiers(ctx, w.file.boards[id], w.boards[id], w.tiers)
	w.tiers = w.tiers[:0]
	return err
}

func (w *writer) addSegments(ctx context.Context, own archive.OwnSegments) (err error) {
	if len(w.segments) > 0 && w.segments[0].LeaderboardID != own.LeaderboardID || len(w.segments) == batchSize {
		err = w.flushSegments(ctx)
	}
	w.segments = append(w.segments, own)
	return err
}

func (w *writer) flushSegments(ctx context.Context) error {
	if len(w.segments) == 0 {
		return nil
	}
	err := w.Store.Boards.PutOwnSegments(ctx, w.file.boards[w.segments[0].LeaderboardID], w.segments)
	w.segments = w.segments[:0]
	return err
}
