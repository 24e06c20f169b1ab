package redisstore

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fresh"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/valid"
)

var configureListScript = script("configure_list")

// listCache holds all history lists, which are few. They are on another slot
// than any history, so scripts cannot check them as they do a leaderboard's settings.
type listCache struct {
	horizon fresh.Horizon
	latest  atomic.Pointer[cachedLists]
}

type cachedLists struct {
	lists  []history.List
	readAt time.Time
}

// Lists returns the history lists, ordered by id. The caller must not change them.
func (s *Store) Lists(ctx context.Context) ([]history.List, error) {
	if cached := s.lists.latest.Load(); cached != nil && cached.readAt.After(s.lists.horizon.Cutoff(ctx)) {
		return cached.lists, nil
	}
	return s.readLists(ctx)
}

func (s *Store) readLists(ctx context.Context) ([]history.List, error) {
	readAt := time.Now()
	reply, err := s.conn.Do(ctx, "hvals", s.keys.Lists())
	if err != nil {
		return nil, err
	}
	lists := make([]history.List, reply.Len())
	for i, stored := range reply.Texts() {
		if err := json.Unmarshal([]byte(stored), &lists[i]); err != nil {
			return nil, fmt.Errorf("a stored history list is not valid: %w", err)
		}
	}
	if !slices.ContainsFunc(lists, func(l history.List) bool { return l.ID == history.DefaultListID }) {
		lists = append(lists, history.List{ID: history.DefaultListID, Capacity: history.DefaultCapacity})
	}
	slices.SortFunc(lists, func(a, b history.List) int { return cmp.Compare(a.ID, b.ID) })
	s.lists.latest.Store(&cachedLists{lists: lists, readAt: readAt})
	return lists, nil
}

// List returns one history list, or NOT_FOUND.
func (s *Store) List(ctx context.Context, id string) (history.List, error) {
	if err := valid.ID("listId", id); err != nil {
		return history.List{}, err
	}
	// Another server may have just made the list, so a miss is checked in Redis.
	for _, read := range []func(context.Context) ([]history.List, error){s.Lists, s.readLists} {
		lists, err := read(ctx)
		if err != nil {
			return history.List{}, err
		}
		if i, found := slices.BinarySearchFunc(lists, id, func(l history.List, id string) int { return cmp.Compare(l.ID, id) }); found {
			return lists[i], nil
		}
	}
	return history.List{}, fault.New(fault.NotFound, "listId", "there is no history list %q", id)
}

// ConfigureList creates a history list or replaces its settings.
func (s *Store) ConfigureList(ctx context.Context, list history.List) error {
	if err := list.Validate(); err != nil {
		return err
	}
	stored, _ := json.Marshal(list) // text and numbers always encode
	defer s.lists.horizon.Wrote()
	reply, err := s.conn.Run(ctx, configureListScript, []string{s.keys.Lists()}, list.ID, stored, history.DefaultListID, history.MaxLists)
	if err == nil && reply.IsNil() {
		err = fault.BadInput("id", "there are already %d history lists, which is the most", history.MaxLists)
	}
	return err
}
