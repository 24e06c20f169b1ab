package redisstore

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

// exportWidth is how many histories an export reads, and holds, at once.
const exportWidth = 16

var exportViewsScript = redisconn.NewScript[historyArgs, viewRows](lua, "lua/export_views.lua")

func (s *Store) exportHistories(ctx context.Context, emit func(archive.Record) error) error {
	all, err := s.readLists(ctx)
	if err != nil {
		return err
	}
	lists := map[string]history.List{}
	for _, list := range all {
		lists[list.ID] = list
		if err := emit(archive.Record{HistoryList: &list}); err != nil {
			return err
		}
	}
	return s.conn.Scan(ctx, s.keys.UserPattern(), func(names []string) error {
		for chunk := range slices.Chunk(names, exportWidth) {
			found := make([][]archive.Record, len(chunk))
			var group errgroup.Group
			for i, key := range chunk {
				group.Go(func() (err error) {
					found[i], err = s.exportUserKey(ctx, key, lists)
					return err
				})
			}
			if err := group.Wait(); err != nil {
				return err
			}
			for _, record := range slices.Concat(found...) {
				if err := emit(record); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (s *Store) exportUserKey(ctx context.Context, key string, lists map[string]history.List) ([]archive.Record, error) {
	userID, part, listID := s.keys.SplitUser(key)
	list, known := lists[listID] // one made since the export began is left out whole
	switch {
	case part == keys.PausedPart:
		return []archive.Record{{Paused: &archive.Paused{UserID: userID}}}, nil
	case part == keys.ClearedPart && known:
		mark, err := redisconn.Get[*time.Time](ctx, s.conn, "get", key)
		if err != nil || mark == nil {
			return nil, err
		}
		return []archive.Record{{Cleared: &archive.Cleared{ListID: listID, UserID: userID, At: *mark}}}, nil
	case part == keys.ViewsPart && known:
		return s.exportViews(ctx, history.History{UserID: userID, List: list})
	}
	return nil, nil
}

func (s *Store) exportViews(ctx context.Context, h history.History) ([]archive.Record, error) {
	rows, err := exportViewsScript.Run(ctx, s.conn, historyArgs{History: s.historyArg(h)})
	if err != nil {
		return nil, err
	}
	views, err := rows.views()
	records := make([]archive.Record, len(views))
	for i, view := range views {
		records[i].View = &archive.View{
			ListID: h.List.ID, UserID: h.UserID, ItemID: view.ItemID,
			ViewedAt: view.ViewedAt, Arrival: int(int64(view.Place.Score) % arrivals), Metadata: view.Metadata,
		}
	}
	return records, err
}
