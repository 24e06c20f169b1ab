package redisstore

import (
	"cmp"
	"context"
	"slices"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// stretchesPerTrip keeps a round trip of removals far below its time limit.
const stretchesPerTrip = 2500

var (
	removeEntryScript = redisconn.NewScript[removeEntryArgs, struct{ Removed int }](lua, "lua/remove_entry.lua")
	banScript         = redisconn.NewScript[banArgs, redisconn.Nothing](lua, "lua/ban.lua")
)

type removeEntryArgs struct {
	Board     keys.Leaderboard `json:"board"`
	Revision  string           `json:"revision"`
	Stretches []standingsArg   `json:"stretches"`
	User      string           `json:"user"`
	Erasure   bool             `json:"erasure"`
}

type banArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Revision    string           `json:"revision"`
	User        string           `json:"user"`
	Banned      bool             `json:"banned"`
	BoardExpiry *int64           `json:"boardExpiry,omitempty"`
}

// removal takes a user out of one leaderboard.
type removal struct {
	userID  string
	erasure bool
	// removed counts the standings that held an entry.
	removed int
}

// RemoveEntry removes a user from all kept standings, and returns how many held an entry.
func (s *Store) RemoveEntry(ctx context.Context, boardID, userID string) (removed int, board *leaderboard.Board, err error) {
	if err := cmp.Or(valid.ID("userId", userID), valid.ID("leaderboardId", boardID)); err != nil {
		return 0, nil, err
	}
	only := &task[removal]{id: boardID, work: removal{userID: userID}}
	s.removeEntries(ctx, []*task[removal]{only})
	return only.work.removed, only.board, only.explain("leaderboardId")
}

func (s *Store) removeEntries(ctx context.Context, tasks []*task[removal]) {
	perform(ctx, s, tasks, func(tasks []*task[removal]) {
		listings := make([][]any, len(tasks))
		for i, t := range tasks {
			listings[i] = listStretches(s.keysOf(t.board))
		}
		var trip removalTrip
		for i, listed := range redisconn.GetEach[[]string](ctx, s.conn, listings) {
			t := tasks[i]
			t.err = cmp.Or(t.board.CheckWritable(), listed.Err)
			if t.err == nil {
				s.queueRemoval(ctx, &trip, t, listed.Value)
			}
		}
		s.sendRemovals(ctx, &trip)
	})
}

// removalTrip is the scripts for one round trip, each with its task.
type removalTrip struct {
	tasks     []*task[removal]
	scripts   []removeEntryArgs
	stretches int
}

// queueRemoval adds a task's scripts to a trip, and sends the trip whenever it is full.
func (s *Store) queueRemoval(ctx context.Context, trip *removalTrip, t *task[removal], stretches []string) {
	parts := slices.Collect(slices.Chunk(stretches, sliceSize))
	if len(parts) == 0 {
		parts = [][]string{nil} // there may still be a ban
	}
	names := s.keysOf(t.board)
	for _, part := range parts {
		args := removeEntryArgs{
			Board: names, Revision: t.board.Revision, Stretches: make([]standingsArg, len(part)), User: t.work.userID, Erasure: t.work.erasure,
		}
		for i, stretch := range part {
			args.Stretches[i] = newStandingsArg(t.board, names, stretch)
		}
		trip.tasks, trip.scripts = append(trip.tasks, t), append(trip.scripts, args)
		trip.stretches += len(part)
		if trip.stretches >= stretchesPerTrip {
			s.sendRemovals(ctx, trip)
		}
	}
}

func (s *Store) sendRemovals(ctx context.Context, trip *removalTrip) {
	for i, outcome := range removeEntryScript.RunEach(ctx, s.conn, trip.scripts) {
		t := trip.tasks[i]
		t.work.removed += outcome.Value.Removed
		t.err = cmp.Or(t.err, outcome.Err)
	}
	*trip = removalTrip{}
}

// SetBanned makes a leaderboard refuse a user's scores, or take them again.
func (s *Store) SetBanned(ctx context.Context, boardID, userID string, banned bool) (board *leaderboard.Board, err error) {
	if err := valid.ID("userId", userID); err != nil {
		return nil, err
	}
	return s.change(ctx, "leaderboardId", boardID, func(board *leaderboard.Board) error {
		_, err := banScript.Run(ctx, s.conn, banArgs{
			Board: s.keysOf(board), Revision: board.Revision, User: userID, Banned: banned, BoardExpiry: expiryMillis(board.Expiry()),
		})
		return err
	})
}
