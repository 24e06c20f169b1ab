package boards

import (
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// Found is what ReadByID found under one id.
type Found struct {
	// Board is nil if there is no such leaderboard, or it could not be read.
	Board *leaderboard.Board
	// Readings are those that were chosen for Board. Each has its own error.
	Readings []*leaderboard.Reading
	Err      error
}

// ReadByID reads leaderboards, each with the readings that choose returns for it. For
// leaderboards that this server has read before, all that is one round trip. It calls
// choose with the id's index, and again if the board was out of date. The ids must be valid.
func (s *Store) ReadByID(ctx context.Context, ids []string, choose func(i int, board *leaderboard.Board) []*leaderboard.Reading) []Found {
	tasks := make([]*task[chosen], len(ids))
	for i, id := range ids {
		guess := s.guess(id)
		tasks[i] = &task[chosen]{id: id, board: guess, work: chosen{index: i, guess: guess}}
	}
	perform(ctx, s, tasks, func(tasks []*task[chosen]) {
		for _, t := range tasks {
			t.work.readings = choose(t.work.index, t.board)
		}
		s.readChosen(ctx, tasks)
	})
	found := make([]Found, len(ids))
	for i, t := range tasks {
		if t.err == nil {
			found[i] = Found{Board: t.board, Readings: t.work.readings}
		} else if !errors.Is(t.err, redisconn.ErrGone) {
			found[i].Err = t.err
		}
	}
	return found
}

// chosen is the readings for one of the ids.
type chosen struct {
	index int
	// guess is the board that the task started with, if that was not read.
	guess    *leaderboard.Board
	readings []*leaderboard.Reading
}

func (s *Store) readChosen(ctx context.Context, tasks []*task[chosen]) {
	var all []*leaderboard.Reading
	for _, t := range tasks {
		all = append(all, t.work.readings...)
	}
	replies := s.read(ctx, all)
	for _, t := range tasks {
		own := replies[:len(t.work.readings)]
		replies = replies[len(own):]
		switch {
		case slices.ContainsFunc(own, func(reply redisconn.Outcome[readReply]) bool { return errors.Is(reply.Err, redisconn.ErrGone) }):
			t.err = redisconn.ErrStale
		case t.board == t.work.guess:
			t.err = s.confirmGuess(t.board, own)
		}
	}
}

// confirmGuess checks a board against the replies about its standings, and
// sets its clock by them. If none has seen the leaderboard, it must be read.
func (s *Store) confirmGuess(board *leaderboard.Board, replies []redisconn.Outcome[readReply]) error {
	for _, reply := range replies {
		if fault.CodeOf(reply.Err) == fault.Unavailable {
			return reply.Err
		}
		if reply.Err == nil && reply.Value.Revision == board.Revision && board.Plan(nil).HoldsAt(reply.Value.Now) {
			board.Now = reply.Value.Now
			s.remember(board)
			return nil
		}
	}
	return redisconn.ErrStale
}
