package redisstore

import (
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// Visit reads leaderboards, and answers the inquiries into their standings. For
// leaderboards that this server has read before, all that is one round trip.
// The ids must be valid.
func (s *Store) Visit(ctx context.Context, visits ...*leaderboard.Visit) {
	tasks := make([]*task[visiting], len(visits))
	for i, visit := range visits {
		guess := s.guess(visit.ID)
		tasks[i] = &task[visiting]{id: visit.ID, board: guess, work: visiting{ask: visit.Ask, guess: guess}}
	}
	perform(ctx, s, tasks, func(tasks []*task[visiting]) { s.visit(ctx, tasks) })
	for i, t := range tasks {
		if t.err == nil {
			visits[i].Board = t.board
		} else if !errors.Is(t.err, redisconn.ErrGone) {
			visits[i].Err = t.err
		}
	}
}

type visiting struct {
	ask func(*leaderboard.Board) []*leaderboard.Inquiry
	// guess is the board that the task started with, if that was not read.
	guess     *leaderboard.Board
	inquiries []*leaderboard.Inquiry
}

func (s *Store) visit(ctx context.Context, tasks []*task[visiting]) {
	var all []*leaderboard.Inquiry
	for _, t := range tasks {
		t.work.inquiries = t.work.ask(t.board)
		all = append(all, t.work.inquiries...)
	}
	found := s.inquire(ctx, all)
	for _, t := range tasks {
		own := found[:len(t.work.inquiries)]
		found = found[len(own):]
		switch {
		case slices.ContainsFunc(own, func(read redisconn.Outcome[readResult]) bool { return errors.Is(read.Err, redisconn.ErrGone) }):
			t.err = redisconn.ErrStale
		case t.board == t.work.guess:
			t.err = s.confirmGuess(t.board, own)
		default:
			s.addFirstSegments(ctx, t.work.inquiries, own)
		}
	}
}

// confirmGuess checks a board against what the reads of its standings found, and
// sets its clock by them. If none has seen the leaderboard, it must be read.
func (s *Store) confirmGuess(board *leaderboard.Board, found []redisconn.Outcome[readResult]) error {
	for _, read := range found {
		if fault.CodeOf(read.Err) == fault.Unavailable {
			return read.Err
		}
		if read.Err == nil && read.Value.Revision == board.Revision && board.Plan(nil).HoldsAt(read.Value.Now) {
			board.Now = read.Value.Now
			s.remember(board)
			return nil
		}
	}
	return redisconn.ErrStale
}
