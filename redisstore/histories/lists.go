package histories

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

const generationLength = 8

var configureListScript = redisconn.NewScript[configureListArgs, redisconn.Nothing](lua, "lua/configure_list.lua")

type configureListArgs struct {
	Lists     string `json:"lists" script:"key"`
	ID        string `json:"id"`
	Before    string `json:"before"`
	Settings  string `json:"settings"`
	DefaultID string `json:"defaultId"`
	Most      int    `json:"most"`
}

// listRecord is a list as it is stored.
type listRecord struct {
	history.List
	StoredGeneration string `json:"generation,omitempty"`
}

// decodeList fills in the settings that a record has.
func decodeList(stored string, list *history.List) error {
	record := listRecord{List: *list}
	err := json.Unmarshal([]byte(stored), &record)
	*list = record.List
	list.Generation = record.StoredGeneration
	return err
}

// generationAfter keeps a list's counts for as long as its popularDays stays the same.
func generationAfter(before, after history.List) string {
	switch after.WindowDays() {
	case 0:
		return ""
	case before.WindowDays():
		return before.Generation
	}
	return rand.Text()[:generationLength]
}

// allLists is the one key in the cache of lists. Their number is bounded, so their size is not counted.
type allLists struct{}

// Lists returns the history lists, ordered by id. The caller must not change them.
func (s *Store) Lists(ctx context.Context) ([]history.List, error) {
	if lists, good := s.lists.Get(allLists{}, time.Now()); good && !redisconn.IsForEvents(ctx) {
		return lists, nil
	}
	return s.readLists(ctx)
}

// readLists returns the lists as they are now. Callers share reads, since
// each copy of a thousand lists would take memory that no price counts.
func (s *Store) readLists(ctx context.Context) ([]history.List, error) {
	return s.listReads.get(ctx, "", s.fetchLists)
}

func (s *Store) fetchLists(ctx context.Context) ([]history.List, error) {
	began := time.Now()
	read := redisconn.GetEach[[]string](ctx, s.conn, [][]any{{"hvals", s.keys.Lists()}, {"smembers", s.keys.Hiding()}})
	if err := cmp.Or(read[0].Err, read[1].Err); err != nil {
		return nil, err
	}
	texts, hiding := read[0].Value, read[1].Value
	lists := make([]history.List, len(texts))
	for i, stored := range texts {
		if err := decodeList(stored, &lists[i]); err != nil {
			return nil, fmt.Errorf("a stored history list is not valid: %w", err)
		}
	}
	if !slices.ContainsFunc(lists, func(l history.List) bool { return l.ID == history.DefaultListID }) {
		lists = append(lists, history.NewList(history.DefaultListID))
	}
	slices.SortFunc(lists, func(a, b history.List) int { return cmp.Compare(a.ID, b.ID) })
	for _, id := range hiding {
		if i, found := slices.BinarySearchFunc(lists, id, byID); found {
			lists[i].Hides = true
		}
	}
	s.lists.Put(allLists{}, lists, 0, began)
	return lists, nil
}

func byID(l history.List, id string) int { return cmp.Compare(l.ID, id) }

// List returns one history list, or NOT_FOUND.
func (s *Store) List(ctx context.Context, id string) (history.List, error) {
	if err := valid.ID("listId", id); err != nil {
		return history.List{}, err
	}
	lists, err := s.Lists(ctx)
	i, found := slices.BinarySearchFunc(lists, id, byID)
	if err == nil && !found { // another server may have just made it
		lists, err = s.readLists(ctx)
		i, found = slices.BinarySearchFunc(lists, id, byID)
	}
	if !found {
		return history.List{}, cmp.Or(err, fault.New(fault.NotFound, "listId", "there is no history list %q", id))
	}
	return lists[i], nil
}

// ConfigureList changes a history list's settings, or the defaults if it is new, and returns the list. It calls
// change again if another caller changed them meanwhile. A new retention reaches the stored histories in the background.
func (s *Store) ConfigureList(ctx context.Context, id string, change func(*history.List)) (history.List, error) {
	return s.configureList(ctx, id, change, s.retentionChore.Later)
}

// ConfigureListAndWait waits for a new retention to reach the stored histories. It is for commands, as no server may be running.
func (s *Store) ConfigureListAndWait(ctx context.Context, id string, change func(*history.List)) error {
	pass := func(_ context.Context, change retentionChange) (err error) {
		if s.conn.IsPrivate() { // nobody else writes
			err = s.retimeAll(ctx, change, func() bool { return true })
		} else {
			err = s.applyRetention(ctx, change)
		}
		if err != nil && ctx.Err() != nil {
			return fault.Outage("interrupted", err) // which leaves the chore to a server
		}
		return err
	}
	_, err := s.configureList(ctx, id, change, pass)
	return err
}

func (s *Store) configureList(ctx context.Context, id string, change func(*history.List), pass retentionPass) (history.List, error) {
	if err := valid.ID("id", id); err != nil {
		return history.List{}, err
	}
	for {
		stored, list, err := s.storedList(ctx, id)
		if err != nil {
			return list, err
		}
		before := list
		change(&list)
		if err := list.Validate(); err != nil {
			return list, err
		}
		list.Generation = generationAfter(before, list)
		write := func(ctx context.Context) error { return s.replaceList(ctx, stored, list) }
		if isNew := stored == "" && id != history.DefaultListID; isNew || list.HasRetention(before.RetentionSeconds) {
			err = write(ctx)
		} else {
			err = s.changeRetention(ctx, list, write, pass)
		}
		if !errors.Is(err, redisconn.ErrStale) {
			return list, err
		}
	}
}

// storedList returns a list's settings as they are stored now, and decoded. If it has none, those are "" and the defaults.
func (s *Store) storedList(ctx context.Context, id string) (string, history.List, error) {
	list := history.NewList(id)
	stored, err := redisconn.Get[*string](ctx, s.conn, "hget", s.keys.Lists(), id)
	if stored == nil {
		return "", list, err
	}
	_ = decodeList(*stored, &list) // so that configuring a damaged list mends it
	return *stored, list, err
}

// replaceList returns redisconn.ErrStale unless the list is still stored as before.
func (s *Store) replaceList(ctx context.Context, before string, list history.List) error {
	settings, _ := json.Marshal(listRecord{List: list, StoredGeneration: list.Generation}) // text and numbers always encode
	defer s.lists.Wrote(allLists{})
	_, err := configureListScript.Run(ctx, s.conn, configureListArgs{
		Lists: s.keys.Lists(), ID: list.ID, Before: before, Settings: string(settings), DefaultID: history.DefaultListID, Most: history.MaxLists,
	})
	if errors.Is(err, redisconn.Refusal("full")) {
		return fault.BadInput("id", "there are already %d history lists, which is the most", history.MaxLists)
	}
	return err
}
