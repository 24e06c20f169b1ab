package boards

import (
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// maxAttempts bounds the retries of work on a leaderboard that keeps changing.
const maxAttempts = 8

var errRestless = fault.Outage("the leaderboard is changing too often", nil)

// task is some work on one leaderboard.
type task[Work any] struct {
	id   string
	work Work
	// board may start as a guess. If it is nil, it is read first.
	board *leaderboard.Board
	// err is redisconn.ErrGone if there is no such leaderboard.
	err error
}

// perform has attempt do tasks, all at once. It repeats those that attempt finds
// stale, after reading their leaderboards again.
func perform[Work any](ctx context.Context, s *Store, tasks []*task[Work], attempt func([]*task[Work])) {
	for range maxAttempts {
		ready := withBoards(ctx, s, tasks)
		if len(ready) > 0 {
			attempt(ready)
		}
		tasks = nil
		for _, t := range ready {
			if errors.Is(t.err, redisconn.ErrStale) {
				t.board, t.err = nil, nil
				tasks = append(tasks, t)
			}
			t.err = blame(t.id, t.err)
		}
		if len(tasks) == 0 {
			return
		}
	}
	for _, t := range tasks {
		t.err = errRestless
	}
}

// withBoards reads the leaderboards that tasks lack, and returns the tasks that then have one.
func withBoards[Work any](ctx context.Context, s *Store, tasks []*task[Work]) []*task[Work] {
	var lacking []*task[Work]
	var ids []string
	for _, t := range tasks {
		if t.board == nil {
			lacking, ids = append(lacking, t), append(ids, t.id)
		}
	}
	if len(lacking) == 0 {
		return tasks
	}
	for i, found := range s.lookUp(ctx, ids...) {
		lacking[i].board, lacking[i].err = found.board, found.err
		if found.board == nil && found.err == nil {
			lacking[i].err = redisconn.ErrGone
		}
	}
	return slices.DeleteFunc(slices.Clone(tasks), func(t *task[Work]) bool { return t.board == nil })
}

// explain returns the task's error, for an id that came from field.
func (t *task[Work]) explain(field string) error {
	if errors.Is(t.err, redisconn.ErrGone) {
		return leaderboard.NotFound(field, t.id)
	}
	return t.err
}

// change is perform for one write to one leaderboard, whose id came from field.
// It returns the leaderboard that write last got.
func (s *Store) change(ctx context.Context, field, id string, write func(*leaderboard.Board) error) (*leaderboard.Board, error) {
	if err := valid.ID(field, id); err != nil {
		return nil, err
	}
	only := &task[struct{}]{id: id}
	perform(ctx, s, []*task[struct{}]{only}, func([]*task[struct{}]) { only.err = write(only.board) })
	return only.board, only.explain(field)
}

// retryStale repeats work that must also run where there is no leaderboard to read.
func retryStale(id string, attempt func() error) error {
	for range maxAttempts {
		if err := attempt(); !errors.Is(err, redisconn.ErrStale) {
			return blame(id, err)
		}
	}
	return errRestless
}
