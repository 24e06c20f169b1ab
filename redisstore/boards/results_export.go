package boards

import (
	"context"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// resultsSlice is how many positions one script exports: a few milliseconds' worth.
const resultsSlice = 500

var exportResultsScript = redisconn.NewScript[exportResultsArgs, exportResultsReply](lua, "lua/export_results.lua").ReadOnly()

type exportResultsArgs struct {
	Board     boardArg     `json:"board"`
	Standings standingsArg `json:"standings"`
	Offset    int          `json:"offset"`
	Size      int          `json:"size"`
}

type exportResultsReply struct {
	Final finalState
	Rows  resultsPage
}

// readyResults makes the results that are due, so that an export holds them.
func (s *Store) readyResults(ctx context.Context, board *leaderboard.Board) (announcing, error) {
	if !board.NeedsWholeImport() {
		return announcing{}, nil
	}
	if err := s.freezeDue(ctx, board); err != nil && fault.CodeOf(err) != fault.NotFound { // the export sees a deletion by itself
		return announcing{}, err
	}
	return s.announcingOf(ctx, board)
}

// exportResults emits the rows of any results, hidden users' too, and then their `final` record.
func (s *Store) exportResults(ctx context.Context, st *leaderboard.Standings, progress announcing, emit func(archive.Record) error) error {
	if !st.GetsResults() {
		return nil
	}
	board := s.boardArg(st.Board)
	args := exportResultsArgs{Board: board, Standings: newStandingsArg(st.Board, board.Keys, st.Name), Size: resultsSlice}
	for ; ; args.Offset += args.Size {
		page, err := exportResultsScript.Run(ctx, s.conn, args)
		if err != nil || page.Final.Total == nil {
			return err
		}
		if err := page.Rows.emit(st, emit); err != nil {
			return err
		}
		if total := *page.Final.Total; args.Offset+args.Size >= total {
			return emit(finalRecord(st, progress, total, page.Final.Unannounced))
		}
	}
}

func finalRecord(st *leaderboard.Standings, progress announcing, total int, unannounced bool) archive.Record {
	isWanted := progress.until != nil && st.FinalAt().After(*progress.until)
	return archive.Record{Final: &archive.Final{LeaderboardID: st.Board.ID, Stretch: st.Name, TotalCount: &total, Unannounced: isWanted && unannounced}}
}

func (p *resultsPage) emit(st *leaderboard.Standings, emit func(archive.Record) error) error {
	entries, err := p.rows(st.Board)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := emit(archive.Record{Result: &archive.Result{Entry: *archive.EntryOf(st, entry), Position: entry.Position, Rank: entry.Rank}}); err != nil {
			return err
		}
	}
	return nil
}
