package redisstore

import (
	"context"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// putSlice is how many entries or views one script stores: a few milliseconds' worth.
const putSlice = 500

var (
	putGenerationScript = script("put_generation")
	putEntriesScript    = script("put_entries", "common", "standings", "entries")
	putViewsScript      = script("put_views", "common", "history")
	putClearedScript    = script("put_cleared", "common", "history")
)

// PutLeaderboard is CreateLeaderboard, except that a new leaderboard takes the
// record's generation, if it has one, so that the exported one's cursors hold.
func (s *Store) PutLeaderboard(ctx context.Context, record *archive.Leaderboard) (*leaderboard.Board, error) {
	existing, err := s.Leaderboard(ctx, record.ID)
	if err != nil {
		return nil, err
	}
	board, err := s.CreateLeaderboard(ctx, &record.Settings)
	if err != nil || existing != nil || record.Generation == "" {
		return board, err
	}
	if _, err := s.conn.Run(ctx, putGenerationScript, s.boardKeys(board), board.Revision, record.Generation, newToken()); err != nil {
		return nil, err
	}
	return s.CreateLeaderboard(ctx, &record.Settings) // reads it as it now is
}

// PutEntries sets entries of one ranking, in order, which the caller has validated.
// It returns how many changed, and how many it left out for a ban.
//
// An entry with a Sequence is stored exactly. One without is a new score, which
// a ban refuses; if it has no ReachedAt either, that is st.Board.Now.
func (s *Store) PutEntries(ctx context.Context, st *leaderboard.Standings, entries []archive.Entry) (changed, banned int, err error) {
	for slice := range slices.Chunk(entries, putSlice) {
		rows := entryArgs(st.Board.Order, slice)
		err := s.withBoard(ctx, "leaderboardId", st.Board.ID, func(board *leaderboard.Board) error {
			if board.Generation != st.Board.Generation {
				return fault.New(fault.NotFound, "leaderboardId", "%q was deleted meanwhile", board.ID)
			}
			args := append([]any{
				board.Revision, string(board.Ties), st.Name, st.End.UnixMilli(),
				expiryArg(board.ExpiryOf(st.Stretch)), expiryArg(board.Expiry()), st.Board.Now.UnixMilli(),
			}, rows...)
			counts, err := s.runChecked(ctx, putEntriesScript, s.withStandings(s.boardKeys(board), board, st.Name), args...)
			changed, banned = changed+counts.At(0).Int(), banned+counts.At(1).Int()
			return err
		})
		if err != nil {
			return changed, banned, err
		}
	}
	return changed, banned, nil
}

func entryArgs(order leaderboard.Order, entries []archive.Entry) []any {
	args := make([]any, 0, 5*len(entries))
	for _, entry := range entries {
		var reachedAt, sequence any = "", ""
		if !entry.ReachedAt.IsZero() {
			reachedAt = entry.ReachedAt.UnixMilli()
		}
		if entry.Sequence > 0 {
			sequence = entry.Sequence
		}
		score := scoreArg(order.Flip(leaderboard.Round(*entry.Score)))
		args = append(args, entry.UserID, score, reachedAt, sequence, redisconn.Optional(entry.Metadata))
	}
	return args
}

// PutViews stores views that the caller has validated, with their exact order.
// If they are late, a pause, a clearing or a newer view keeps them out, as in Record.
func (s *Store) PutViews(ctx context.Context, h history.History, views []archive.View, late bool) error {
	for slice := range slices.Chunk(views, putSlice) {
		args := append(make([]any, 0, 1+3*len(slice)), late)
		for _, view := range slice {
			args = append(args, view.ItemID, view.ViewedAt.UnixMilli()*1000+int64(view.Arrival), redisconn.Optional(view.Metadata))
		}
		if _, err := s.runOnHistory(ctx, putViewsScript, h, args...); err != nil {
			return err
		}
	}
	return nil
}

// PutCleared makes a history ignore late views from before a time. It removes none.
func (s *Store) PutCleared(ctx context.Context, h history.History, at time.Time) error {
	_, err := s.runOnHistory(ctx, putClearedScript, h, at.UnixMilli())
	return err
}
