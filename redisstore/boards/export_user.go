package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// userExportWidth is how many leaderboards are searched for a user at once.
const userExportWidth = 32

var exportUserScript = redisconn.NewScript[exportUserArgs, exportUserReply](lua, "lua/export_user.lua").ReadOnly()

type exportUserArgs struct {
	Board     boardArg       `json:"board"`
	Stretches []standingsArg `json:"stretches"`
	User      string         `json:"user"`
}

type exportUserReply struct {
	Found []userInStretch
	// Damaged says that some standings could not be read.
	Damaged bool
}

// userInStretch is what one standings holds about a user.
type userInStretch struct {
	// Index is the stretch's in the slice.
	Index int
	Own   exportedUsers
	Row   *resultsPage
	// Total is nil until the results are made. IsDue says that they should be by now.
	Total              *int
	Unannounced, IsDue bool
	// Note is nil unless the user's entry has changed today, and is not new.
	Note *string
}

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
	if b.board.NeedsWholeImport() {
		if b.progress, err = b.announcingOf(ctx, b.board); err != nil {
			return err
		}
	}
	record, err := b.boardRecord(ctx, b.board)
	if err != nil {
		return err
	}
	// Each part is read even if another is damaged.
	tierErr := b.tier(ctx, record.LatestPlayed)
	sanctionsErr := b.sanctions(ctx)
	segmentsErr := b.ownSegments(ctx)
	standingsErr := b.standings(ctx)
	if len(b.found) > 0 {
		b.found = slices.Insert(b.found, 0, archive.Record{Leaderboard: record})
	}
	return cmp.Or(tierErr, sanctionsErr, segmentsErr, standingsErr)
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

func (b *boardSearch) ownSegments(ctx context.Context) error {
	segments, err := b.SegmentsOf(ctx, b.board, b.userID)
	if len(segments) == 0 {
		return err
	}
	return b.add(archive.Record{Segments: &archive.OwnSegments{LeaderboardID: b.board.ID, UserID: b.userID, Segments: segments}})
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
	stretches, err := b.stretchesOf(ctx, b.board)
	for slice := range slices.Chunk(stretches, sliceSize) {
		reply, readErr := b.readWithResults(ctx, slice)
		if readErr != nil {
			return readErr
		}
		if reply.Damaged {
			err = redisconn.ErrDamaged
		}
		for _, found := range reply.Found {
			addErr := b.addStandings(&leaderboard.Standings{Board: b.board, Stretch: slice[found.Index]}, found)
			err = cmp.Or(err, addErr)
		}
	}
	return err
}

// readWithResults reads a slice of stretches. If any that the user is in lack their results, it makes them and reads again.
func (b *boardSearch) readWithResults(ctx context.Context, slice []leaderboard.Stretch) (exportUserReply, error) {
	args := exportUserArgs{Board: b.boardArg(b.board), Stretches: make([]standingsArg, len(slice)), User: b.userID}
	for i, stretch := range slice {
		args.Stretches[i] = newStandingsArg(b.board, args.Board.Keys, stretch.Name)
		args.Stretches[i].addMovement(b.board, args.Board.Keys, stretch)
	}
	reply, err := exportUserScript.Run(ctx, b.conn, args)
	var due []leaderboard.Stretch
	for _, found := range reply.Found {
		if found.IsDue {
			due = append(due, slice[found.Index])
		}
	}
	if err != nil || len(due) == 0 {
		return reply, err
	}
	err = b.changeGeneration(ctx, b.board, func(board *leaderboard.Board) error { return b.freezeFinal(ctx, board, due) })
	if err != nil && fault.CodeOf(err) != fault.NotFound { // the read sees a deletion by itself
		return exportUserReply{}, err
	}
	return exportUserScript.Run(ctx, b.conn, args)
}

// addStandings adds a `final` record too, if there are results, or an import would make new ones of this user alone.
func (b *boardSearch) addStandings(st *leaderboard.Standings, found userInStretch) error {
	err := found.Own.emit(st, func(record archive.Record) (err error) {
		if record.Entry != nil && found.Note != nil {
			record.Entry.Yesterday, err = decodeNote(b.board, *found.Note)
		}
		b.found = append(b.found, record)
		return err
	})
	if err != nil {
		return err
	}
	if found.Row != nil {
		if err := found.Row.emit(st, b.add); err != nil {
			return err
		}
	}
	if found.Total != nil {
		b.found = append(b.found, finalRecord(st, b.progress, *found.Total, found.Unannounced))
	}
	return nil
}
