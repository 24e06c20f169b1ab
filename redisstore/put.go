package redisstore

import (
	"context"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// putSlice is how many entries or views one script stores: a few milliseconds' worth.
const putSlice = 500

var (
	putGenerationScript = redisconn.NewScript[putGenerationArgs, redisconn.Nothing](lua, "lua/put_generation.lua")
	putEntriesScript    = redisconn.NewScript[putEntriesArgs, struct{ Changed, Banned int }](lua, "lua/put_entries.lua")
	putViewsScript      = redisconn.NewScript[putViewsArgs, redisconn.Nothing](lua, "lua/put_views.lua")
	putClearedScript    = redisconn.NewScript[putClearedArgs, redisconn.Nothing](lua, "lua/put_cleared.lua")
)

type putGenerationArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Revision    string           `json:"revision"`
	Generation  string           `json:"generation"`
	NewRevision string           `json:"newRevision"`
}

type putEntriesArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Revision    string           `json:"revision"`
	Stretch     stretchArg       `json:"stretch"`
	BoardExpiry *int64           `json:"boardExpiry,omitempty"`
	DefaultTime int64            `json:"defaultTime"`
	Entries     []givenEntry     `json:"entries"`
}

type givenEntry struct {
	User      string              `json:"user"`
	Score     float64             `json:"score"`
	ReachedAt *int64              `json:"reachedAt,omitempty"`
	Sequence  int64               `json:"sequence,omitempty"`
	Details   leaderboard.Details `json:"details,omitzero"`
}

type putViewsArgs struct {
	History historyArg  `json:"history"`
	Late    bool        `json:"late"`
	Views   []givenView `json:"views"`
}

type givenView struct {
	ID       string  `json:"id"`
	Score    int64   `json:"score"`
	Metadata *string `json:"metadata,omitempty"`
}

type putClearedArgs struct {
	History historyArg `json:"history"`
	At      int64      `json:"at"`
}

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
	_, err = putGenerationScript.Run(ctx, s.conn, putGenerationArgs{
		Board: s.keysOf(board), Revision: board.Revision, Generation: record.Generation, NewRevision: newToken(),
	})
	if err != nil {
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
		given := givenEntries(st.Board.Order, slice)
		_, err := s.change(ctx, "leaderboardId", st.Board.ID, func(board *leaderboard.Board) error {
			if board.Generation != st.Board.Generation {
				return fault.New(fault.NotFound, "leaderboardId", "%q was deleted meanwhile", board.ID)
			}
			names := s.keysOf(board)
			counts, err := putEntriesScript.Run(ctx, s.conn, putEntriesArgs{
				Board: names, Revision: board.Revision, Stretch: newStretchArg(board, names, st.Stretch),
				BoardExpiry: expiryMillis(board.Expiry()), DefaultTime: st.Board.Now.UnixMilli(), Entries: given,
			})
			changed, banned = changed+counts.Changed, banned+counts.Banned
			return err
		})
		if err != nil {
			return changed, banned, err
		}
	}
	return changed, banned, nil
}

func givenEntries(order leaderboard.Order, entries []archive.Entry) []givenEntry {
	given := make([]givenEntry, len(entries))
	for i, entry := range entries {
		given[i] = givenEntry{User: entry.UserID, Score: order.Flip(leaderboard.Round(*entry.Score)), Sequence: entry.Sequence, Details: entry.Details}
		if !entry.ReachedAt.IsZero() {
			given[i].ReachedAt = optionalMillis(&entry.ReachedAt)
		}
	}
	return given
}

// PutViews stores views that the caller has validated, with their exact order.
// If they are late, a pause, a clearing or a newer view keeps them out, as in Record.
func (s *Store) PutViews(ctx context.Context, h history.History, views []archive.View, late bool) error {
	for slice := range slices.Chunk(views, putSlice) {
		args := putViewsArgs{History: s.historyArg(h), Late: late, Views: make([]givenView, len(slice))}
		for i, view := range slice {
			args.Views[i] = givenView{ID: view.ItemID, Score: view.ViewedAt.UnixMilli()*arrivals + int64(view.Arrival), Metadata: view.Metadata}
		}
		if _, err := putViewsScript.Run(ctx, s.conn, args); err != nil {
			return err
		}
	}
	return nil
}

// PutCleared makes a history ignore late views from before a time. It removes none.
func (s *Store) PutCleared(ctx context.Context, h history.History, at time.Time) error {
	_, err := putClearedScript.Run(ctx, s.conn, putClearedArgs{History: s.historyArg(h), At: at.UnixMilli()})
	return err
}
