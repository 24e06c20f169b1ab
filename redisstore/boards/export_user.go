package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// userExportWidth is how many leaderboards are searched for a user at once.
const userExportWidth = 32

// ExportUser emits all that EraseUser would remove, each leaderboard ahead of its records.
// A partial error names the leaderboards that it could not read whole.
func (s *Store) ExportUser(ctx context.Context, userID string, emit func(archive.Record) error) error {
	return s.sweep(ctx, func(boards []*leaderboard.Board) (unusable []error, err error) {
		for chunk := range slices.Chunk(boards, userExportWidth) {
			for _, search := range s.searchBoards(ctx, chunk, userID) {
				if leaderboard.IsUnusable(search.err) {
					unusable = append(unusable, search.err)
				} else if search.err != nil {
					return nil, search.err
				}
				if err := archive.EmitAll(search.found, emit); err != nil {
					return nil, err
				}
			}
		}
		return unusable, nil
	})
}

// boardSearch is what one leaderboard holds about one user.
type boardSearch struct {
	*Store
	board  *leaderboard.Board
	userID string

	progress announcing
	// found is empty, or starts with the leaderboard. It may hold some records despite an error.
	found []archive.Record
	err   error
}

func (s *Store) searchBoards(ctx context.Context, boards []*leaderboard.Board, userID string) []*boardSearch {
	searches := make([]*boardSearch, len(boards))
	var running sync.WaitGroup
	for i, board := range boards {
		search := &boardSearch{Store: s, board: board, userID: userID}
		searches[i] = search
		running.Go(func() {
			search.err = blame(board.ID, search.run(ctx))
			if errors.Is(search.err, redisconn.ErrGone) { // it was deleted meanwhile, and the user's entries with it
				search.found, search.err = nil, nil
			}
		})
	}
	running.Wait()
	return searches
}

func (b *boardSearch) add(record archive.Record) error {
	b.found = append(b.found, record)
	return nil
}

func (b *boardSearch) run(ctx context.Context) (err error) {
	b.progress, err = b.readyResults(ctx, b.board)
	if err != nil {
		return err
	}
	record, err := b.boardRecord(ctx, b.board)
	if err != nil {
		return err
	}
	// Each part is read even if another is damaged.
	tierErr := b.tier(ctx, record.LatestPlayed)
	sanctionsErr := b.sanctions(ctx)
	standingsErr := b.standings(ctx)
	if len(b.found) > 0 {
		b.found = slices.Insert(b.found, 0, archive.Record{Leaderboard: record})
	}
	return cmp.Or(tierErr, sanctionsErr, standingsErr)
}

func (b *boardSearch) tier(ctx context.Context, latest string) error {
	if b.board.League == nil {
		return nil
	}
	stored, err := redisconn.Get[*string](ctx, b.conn, "hget", b.keysOf(b.board).Tiers, b.userID)
	if stored == nil {
		return err
	}
	tier, err := tierRecord(b.board, latest, b.userID, *stored)
	if err != nil {
		return err
	}
	return b.add(archive.Record{Tier: tier})
}

// sanctions leaves out which key imposed them.
func (b *boardSearch) sanctions(ctx context.Context) error {
	record := func(sanction *leaderboard.Sanction) *archive.Ban {
		return &archive.Ban{LeaderboardID: b.board.ID, UserID: b.userID, Sanction: leaderboard.Sanction{Reason: sanction.Reason, At: sanction.At}}
	}
	restrictions, err := b.RestrictionsOf(ctx, b.board, []string{b.userID})
	for _, restriction := range restrictions {
		if restriction.Hiding != nil {
			b.found = append(b.found, archive.Record{Hiding: record(restriction.Hiding)})
		}
		if restriction.Ban != nil {
			b.found = append(b.found, archive.Record{Ban: record(restriction.Ban)})
		}
	}
	return err
}

// standings goes on past those that are damaged.
func (b *boardSearch) standings(ctx context.Context) error {
	board := b.boardArg(b.board)
	stretches, err := b.stretchesOf(ctx, b.board)
	for slice := range slices.Chunk(stretches, sliceSize) {
		each := make([]exportEntriesArgs, len(slice))
		for i, stretch := range slice {
			each[i] = exportEntriesArgs{Board: board, Standings: newStandingsArg(b.board, board.Keys, stretch.Name), Users: []string{b.userID}}
		}
		entered := make([]bool, len(slice))
		for i, read := range exportEntriesScript.RunEach(ctx, b.conn, each) {
			if read.Err != nil && !errors.Is(read.Err, redisconn.ErrDamaged) && !redisconn.IsWrongType(read.Err) {
				return read.Err
			}
			before := len(b.found)
			emitErr := read.Value.emit(&leaderboard.Standings{Board: b.board, Stretch: slice[i]}, b.add)
			err = cmp.Or(err, read.Err, emitErr)
			entered[i] = len(b.found) > before
		}
		resultsErr := b.results(ctx, slice, entered)
		err = cmp.Or(resultsErr, err)
	}
	return err
}

// results adds the user's rows. It adds a `final` record for each final stretch that they are in, or an import would make new results of them alone.
func (b *boardSearch) results(ctx context.Context, stretches []leaderboard.Stretch, entered []bool) error {
	if b.board.FinalAfterSeconds == nil {
		return nil
	}
	names := b.keysOf(b.board)
	lookUps := make([][]any, len(stretches))
	for i, stretch := range stretches {
		lookUps[i] = []any{"hmget", names.Standings(stretch.Name).Results, "user:" + b.userID, "total", "unannounced"}
	}
	type fields struct{ Position, Total, Unannounced *int }
	for i, read := range redisconn.GetEach[fields](ctx, b.conn, lookUps) {
		if read.Err != nil {
			return read.Err
		}
		st, stored := &leaderboard.Standings{Board: b.board, Stretch: stretches[i]}, read.Value
		if stored.Position != nil {
			if err := b.row(ctx, st, *stored.Position); err != nil {
				return err
			}
		}
		if stored.Total != nil && (entered[i] || stored.Position != nil) {
			b.found = append(b.found, finalRecord(st, b.progress, *stored.Total, stored.Unannounced != nil))
		}
	}
	return nil
}

func (b *boardSearch) row(ctx context.Context, st *leaderboard.Standings, position int) error {
	text, err := redisconn.Get[*string](ctx, b.conn, "hget", b.keysOf(b.board).Standings(st.Name).Results, position)
	if text == nil {
		return err
	}
	return storedRow{Position: position, Text: *text}.emit(st, b.add)
}
