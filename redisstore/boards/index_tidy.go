package boards

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
)

const (
	tidyInterval = time.Second
	// maxWatched bounds the memory for expiries. Any more are left to a listing, or the next start.
	maxWatched = 50_000
)

// Tidy takes leaderboards out of the index as they expire, until ctx ends. Redis removes
// their keys by itself, but not their ids. After one sweep, it asks Redis nothing until
// a leaderboard that this server has seen is due.
func (s *Store) Tidy(ctx context.Context) {
	swept := false
	for tick := time.Tick(tidyInterval); ; {
		if !swept {
			// Reading the index prunes it, and shows every expiry to this server.
			err := s.sweep(ctx, func([]*leaderboard.Board) ([]error, error) { return nil, nil })
			swept = fault.CodeOf(err) != fault.Unavailable || fault.IsPartial(err)
		}
		for ids := range slices.Chunk(s.expiries.takeDue(), leaderboard.SweepSize) {
			if fault.CodeOf(s.pruneExpired(ctx, ids)) == fault.Unavailable {
				s.expiries.set(time.Now(), ids...)
			}
		}
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Store) pruneExpired(ctx context.Context, ids []string) error {
	page, err := s.readListed(ctx, ids)
	for _, found := range page.listed {
		if found.board != nil {
			s.expiries.watch(found.board) // another server has moved its end
		}
	}
	return cmp.Or(err, page.pruneErr)
}

// expiries holds when leaderboards expire, by this server's clock. The zero value is ready.
type expiries struct {
	mu   sync.Mutex
	byID map[string]time.Time
	// soonest is no later than any of those.
	soonest time.Time
}

func (e *expiries) watch(board *leaderboard.Board) {
	if expiry := board.Expiry(); !expiry.Equal(leaderboard.Never) {
		e.set(time.Now().Add(expiry.Sub(board.Now)), board.ID)
	}
}

func (e *expiries) set(at time.Time, ids ...string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.byID == nil {
		e.byID = map[string]time.Time{}
	}
	for _, id := range ids {
		if _, known := e.byID[id]; known || len(e.byID) < maxWatched {
			e.byID[id] = at
		}
	}
	if at.Before(e.soonest) {
		e.soonest = at
	}
}

// takeDue returns the ids whose time has come, and forgets them.
func (e *expiries) takeDue() (ids []string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	now := time.Now()
	if now.Before(e.soonest) {
		return nil
	}
	e.soonest = leaderboard.Never
	for id, at := range e.byID {
		switch {
		case !at.After(now):
			ids = append(ids, id)
			delete(e.byID, id)
		case at.Before(e.soonest):
			e.soonest = at
		}
	}
	return ids
}
