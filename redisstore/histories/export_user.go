package histories

import (
	"context"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/redisconn"
)

// ExportUser emits all that EraseUser would remove, each list ahead of its records.
func (s *Store) ExportUser(ctx context.Context, userID string, emit func(archive.Record) error) error {
	lists, err := s.readLists(ctx)
	if err != nil {
		return err
	}
	// Each command counts the records of one key.
	counts := [][]any{{"exists", s.keys.Paused(userID)}}
	owners := []*history.List{nil}
	// Views that new settings hide are still stored, and so are read too.
	unlimited := map[string]history.List{}
	for _, list := range lists {
		names, marks := s.keys.History(userID, list.ID), s.keys.Marks(userID, list.ID)
		for _, count := range [][]any{
			{"zcard", names.Views}, {"exists", names.Cleared}, {"zcard", marks.Items}, {"zcard", marks.Spans}, {"zcard", s.keys.Counted(userID, list.ID)},
		} {
			counts, owners = append(counts, count), append(owners, &list)
		}
		unlimited[list.ID] = history.List{ID: list.ID, Capacity: history.MaxCapacity}
	}
	var named *history.List
	for i, count := range redisconn.GetEach[int](ctx, s.conn, counts) {
		if count.Err != nil {
			return count.Err
		}
		if count.Value == 0 {
			continue
		}
		if owners[i] != named {
			named = owners[i]
			if err := emit(archive.Record{HistoryList: named}); err != nil {
				return err
			}
		}
		if err := s.exportUserKey(ctx, counts[i][1].(string), count.Value, unlimited, emit); err != nil {
			return err
		}
	}
	return nil
}

// exportUserKey reserves a key's rows while it holds them, since no price can know how many there are.
func (s *Store) exportUserKey(ctx context.Context, key string, rows int, lists map[string]history.List, emit func(archive.Record) error) error {
	reservation := quota.From(ctx)
	if err := reservation.Take(rows * quota.RowBytes); err != nil {
		return err
	}
	defer reservation.Return(rows * quota.RowBytes)
	records, err := s.readOwnKey(ctx, key, lists)
	if err != nil {
		return err
	}
	return archive.EmitAll(records, emit)
}

// readOwnKey is readUserKey with what a backup leaves out.
func (s *Store) readOwnKey(ctx context.Context, key string, lists map[string]history.List) ([]archive.Record, error) {
	if userID, part, listID := s.keys.SplitUser(key); part == keys.CountedPart {
		return s.exportCounted(ctx, userID, listID)
	}
	return s.readUserKey(ctx, key, lists)
}

// exportCounted says how many items count a user. Their digests would tell the user nothing.
func (s *Store) exportCounted(ctx context.Context, userID, listID string) ([]archive.Record, error) {
	members, err := redisconn.Get[redisconn.Members](ctx, s.conn, "zrange", s.keys.Counted(userID, listID), 1, -1, "withscores") // past the generation
	if len(members) == 0 {
		return nil, err
	}
	last := history.Day(members[len(members)-1].Score)
	return []archive.Record{{Counted: &archive.Counted{ListID: listID, UserID: userID, Items: len(members), Until: last.End()}}}, nil
}
