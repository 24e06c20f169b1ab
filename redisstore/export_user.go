package redisstore

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// userExportWidth is how many leaderboards are searched for a user at once.
const userExportWidth = 32

// ExportUser emits all that EraseUser would remove, each list and leaderboard ahead of
// its records. A partial error names the leaderboards that it could not read whole.
func (s *Store) ExportUser(ctx context.Context, userID string, emit func(archive.Record) error) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	giveBack, err := borrowRows(ctx, history.MaxLists+sweepSize)
	if err != nil {
		return err
	}
	defer giveBack()
	if err := s.exportOwnHistories(ctx, userID, emit); err != nil {
		return err
	}
	return s.sweep(ctx, func(boards []*leaderboard.Board) (unusable []error, err error) {
		for chunk := range slices.Chunk(boards, userExportWidth) {
			for _, search := range s.searchBoards(ctx, chunk, userID) {
				if leaderboard.IsUnusable(search.err) {
					unusable = append(unusable, search.err)
				} else if search.err != nil {
					return nil, search.err
				}
				if err := emitAll(search.found, emit); err != nil {
					return nil, err
				}
			}
		}
		return unusable, nil
	})
}

func emitAll(records []archive.Record, emit func(archive.Record) error) error {
	for _, record := range records {
		if err := emit(record); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) exportOwnHistories(ctx context.Context, userID string, emit func(archive.Record) error) error {
	lists, err := s.readLists()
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
		for _, count := range [][]any{{"zcard", names.Views}, {"exists", names.Cleared}, {"zcard", marks.Items}, {"zcard", marks.Spans}} {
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
		if err := s.exportOwnKey(ctx, counts[i][1].(string), count.Value, unlimited, emit); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) exportOwnKey(ctx context.Context, key string, rows int, lists map[string]history.List, emit func(archive.Record) error) error {
	giveBack, err := borrowRows(ctx, rows)
	if err != nil {
		return err
	}
	defer giveBack()
	records, err := s.readUserKey(ctx, key, lists)
	if err != nil {
		return err
	}
	return emitAll(records, emit)
}
