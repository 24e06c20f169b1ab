package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// stretchesPerTrip keeps a round trip of removals far below its time limit.
const stretchesPerTrip = 2500

var removeEntryScript = redisconn.NewScript[removeEntryArgs, removeEntryReply](lua, "lua/remove_entry.lua")

type removeEntryArgs struct {
	Board     boardArg     `json:"board"`
	Stretches []stretchArg `json:"stretches"`
	User      string       `json:"user"`
	Erasure   bool         `json:"erasure"`
}

type removeEntryReply struct {
	// Removed names the standings that held an entry.
	Removed []string
	// Unfrozen names the standings that were left alone, because their results must be made first.
	Unfrozen []string
	// Damaged says that an erasure passed over some standings.
	Damaged bool
}

// removal takes a user out of one leaderboard.
type removal struct {
	userID  string
	erasure bool
	// only names the picked standings, and is "" for all that are kept.
	only string
	// unfrozen names the standings that the last attempt had to leave alone.
	unfrozen []string
	// removed counts the standings that held an entry.
	removed int
}

// RemoveEntry removes a user from the picked standings, or with no pick from all that are kept. It returns how many held an entry.
func (s *Store) RemoveEntry(ctx context.Context, boardID, userID string, pick *leaderboard.Pick) (int, *leaderboard.Board, error) {
	if err := cmp.Or(valid.ID("userId", userID), valid.ID("leaderboardId", boardID)); err != nil {
		return 0, nil, err
	}
	t := &task[removal]{id: boardID, work: removal{userID: userID}}
	if len(withBoards(ctx, s, []*task[removal]{t})) == 0 {
		return 0, nil, t.explain("leaderboardId")
	}
	if pick != nil {
		first, err := pick.FirstRemoved(t.board)
		if first == "" {
			return 0, t.board, err
		}
		t.work.only = first
	}
	remove := func(ctx context.Context) error {
		s.removeEntries(ctx, []*task[removal]{t})
		return t.explain("leaderboardId")
	}
	if t.work.takesOneStretch() { // one script does it
		err := remove(ctx)
		return t.work.removed, t.board, err
	}
	chore := entryRemoval{LeaderboardID: boardID, Generation: t.board.Generation, Life: t.board.Life, UserID: userID, Only: t.work.only}
	err := s.removalChore.Do(ctx, chore, remove)
	return t.work.removed, t.board, err
}

// entryRemoval is the chore of removing a user from standings. Finishing it removes them
// again, so it has no token: a repeat that succeeds is the same chore, and ends it.
type entryRemoval struct {
	LeaderboardID string `json:"leaderboardId"`
	Generation    string `json:"generation"`
	Life          string `json:"life,omitempty"`
	UserID        string `json:"userId"`
	Only          string `json:"only,omitempty"`
}

func (s *Store) finishRemoval(ctx context.Context, chore entryRemoval) error {
	board, err := s.Leaderboard(ctx, chore.LeaderboardID)
	if board == nil || board.Generation != chore.Generation || board.Life != chore.Life {
		return err
	}
	t := &task[removal]{id: board.ID, board: board, work: removal{userID: chore.UserID, only: chore.Only}}
	s.removeEntries(ctx, []*task[removal]{t})
	return unlessGone(t.explain("leaderboardId"))
}

// EraseUser removes the entries, results and sanctions of a user, whose id must be
// valid. A partial error names the leaderboards that it could not change.
func (s *Store) EraseUser(ctx context.Context, userID string) error {
	return s.sweep(ctx, func(boards []*leaderboard.Board) (unusable []error, err error) {
		tasks := make([]*task[removal], len(boards))
		for i, board := range boards {
			tasks[i] = &task[removal]{id: board.ID, board: board, work: removal{userID: userID, erasure: true}}
		}
		s.removeEntries(ctx, tasks)
		for _, t := range tasks {
			switch {
			case errors.Is(t.err, redisconn.ErrGone): // it was deleted meanwhile, and the user's entries with it
			case leaderboard.IsUnusable(t.err):
				unusable = append(unusable, t.err)
			case t.err != nil:
				return nil, t.err
			}
		}
		return unusable, nil
	})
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
			if t.err = listed.Err; t.err == nil {
				s.queueRemoval(ctx, &trip, t, t.work.choose(t.board, listed.Value))
			}
		}
		s.sendRemovals(ctx, &trip)
		s.freezeForRemovals(ctx, tasks)
	})
}

func (r *removal) takesOneStretch() bool { return r.only != "" && !leaderboard.NamesWindow(r.only) }

// choose returns the stretches that the removal is for, given those that are listed. The windows that take scores now
// come first, listed or not, and so share a script. A score that came between two of them would stay in only one.
func (r *removal) choose(board *leaderboard.Board, listed []string) []string {
	if r.takesOneStretch() {
		return []string{r.only}
	}
	var current []string
	for _, window := range board.WindowsHolding(board.Now) {
		if board.Keeps(window) {
			current = append(current, window.Name)
		}
	}
	chosen := slices.Concat(current, slices.DeleteFunc(listed, func(name string) bool { return slices.Contains(current, name) }))
	if r.only == "" {
		return chosen
	}
	// The later windows go too, or the points would be back the next day.
	return slices.DeleteFunc(chosen, func(name string) bool { return !leaderboard.NamesWindow(name) || name < r.only })
}

// count notes standings that held an entry. Windows to come are nobody's standings
// yet, and the keys of expired ones may linger for a moment after a last score.
func (r *removal) count(board *leaderboard.Board, names []string) {
	for _, name := range names {
		if stretch, err := board.StretchNamed(name); err != nil || !board.IsWindowToCome(stretch) && board.Keeps(stretch) {
			r.removed++
		}
	}
}

// freezeForRemovals makes the results that tasks were waiting for, and has those tried again.
func (s *Store) freezeForRemovals(ctx context.Context, tasks []*task[removal]) {
	var owners []*task[removal]
	var waiting []*leaderboard.Standings
	for _, t := range tasks {
		found, err := standingsNamed(t.board, t.work.unfrozen)
		t.err, t.work.unfrozen = cmp.Or(t.err, err), nil
		for _, st := range found {
			owners, waiting = append(owners, t), append(waiting, st)
		}
	}
	for i, err := range s.freeze(ctx, waiting) {
		if t := owners[i]; t.err == nil || errors.Is(t.err, redisconn.ErrDamaged) { // an erasure goes on past damage
			t.err = cmp.Or(err, redisconn.ErrStale)
		}
	}
}

// removalTrip is the scripts for one round trip, each with its task.
type removalTrip struct {
	tasks     []*task[removal]
	scripts   []removeEntryArgs
	stretches int
}

// queueRemoval adds a task's scripts to a trip, and sends the trip whenever it is full.
func (s *Store) queueRemoval(ctx context.Context, trip *removalTrip, t *task[removal], stretches []string) {
	parts := slices.Collect(slices.Chunk(stretches, moderatedSlice(t.board)))
	if len(parts) == 0 {
		parts = [][]string{nil} // there may still be a ban
	}
	board := s.boardArg(t.board)
	for _, part := range parts {
		args := removeEntryArgs{
			Board: board, Stretches: make([]stretchArg, len(part)), User: t.work.userID, Erasure: t.work.erasure,
		}
		for i, stretch := range part {
			args.Stretches[i] = newRemovalArg(t.board, board.Keys, stretch)
		}
		trip.tasks, trip.scripts = append(trip.tasks, t), append(trip.scripts, args)
		trip.stretches += len(part)
		if trip.stretches >= stretchesPerTrip {
			s.sendRemovals(ctx, trip)
		}
	}
}

// newRemovalArg takes a stretch's name, so that a user can be removed from one whose name is damaged.
func newRemovalArg(board *leaderboard.Board, names keys.Leaderboard, name string) stretchArg {
	if board.League != nil || board.RankMovement {
		if stretch, err := board.StretchNamed(name); err == nil {
			return newStretchArg(board, names, stretch)
		}
	}
	return stretchArg{standingsArg: newStandingsArg(board, names, name)}
}

func (s *Store) sendRemovals(ctx context.Context, trip *removalTrip) {
	for i, outcome := range removeEntryScript.RunEach(ctx, s.conn, trip.scripts) {
		t := trip.tasks[i]
		t.work.count(t.board, outcome.Value.Removed)
		t.work.unfrozen = append(t.work.unfrozen, outcome.Value.Unfrozen...)
		if outcome.Value.Damaged {
			outcome.Err = redisconn.ErrDamaged
		}
		t.err = cmp.Or(t.err, outcome.Err)
	}
	*trip = removalTrip{}
}
