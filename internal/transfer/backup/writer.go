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

	tiers    boardRecords[archive.Tier]
	segments boardRecords[archive.OwnSegments]
	// boards has what the file says of each leaderboard.
	boards map[string]*archive.Leaderboard
	// finals wait for the end, so that nobody reads half of any results.
	finals map[string][]archive.Final

	views []archive.View
}

func newWriter(s Stores, file *checker, writes *errgroup.Group) *writer {
	w := &writer{Stores: s, file: file, writes: writes, boards: map[string]*archive.Leaderboard{}, finals: map[string][]archive.Final{}}
	w.tiers.put = func(ctx context.Context, id string, tiers []archive.Tier) error {
		return s.Store.Boards.PutTiers(ctx, file.boards[id], w.boards[id], tiers)
	}
	w.segments.put = func(ctx context.Context, id string, segments []archive.OwnSegments) error {
		return s.Store.Boards.PutOwnSegments(ctx, file.boards[id], segments)
	}
	return w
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
		return w.tiers.add(ctx, r.Tier.LeaderboardID, *r.Tier)
	case r.Hiding != nil:
		w.hidings.Add(1)
		w.writes.Go(func() error {
			defer w.hidings.Done()
			return w.writeSingle(ctx, r)
		})
	case r.Segments != nil:
		return w.segments.add(ctx, r.Segments.LeaderboardID, *r.Segments)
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
	if err := w.tiers.flush(ctx); err != nil {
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

// boardRecords holds records that belong to one leaderboard as a whole, until they are written together.
type boardRecords[T any] struct {
	put           func(ctx context.Context, leaderboardID string, records []T) error
	leaderboardID string
	held          []T
}

func (b *boardRecords[T]) add(ctx context.Context, leaderboardID string, record T) (err error) {
	if leaderboardID != b.leaderboardID || len(b.held) == batchSize {
		err = b.flush(ctx)
	}
	b.leaderboardID, b.held = leaderboardID, append(b.held, record)
	return err
}

func (b *boardRecords[T]) flush(ctx context.Context) error {
	if len(b.held) == 0 {
		return nil
	}
	err := b.put(ctx, b.leaderboardID, b.held)
	b.held = b.held[:0]
	return err
}
