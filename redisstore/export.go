package redisstore

import (
	"context"
	"encoding/binary"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
)

// exportWidth is how many histories an export reads, and holds, at once.
const exportWidth = 16

var (
	exportEntriesScript = script("export_entries", "standings", "read")
	exportViewsScript   = script("export_views", "common", "history")
)

// Export emits every leaderboard and history, each record after those that it
// names. What exists throughout comes at least once, whatever is written meanwhile.
func (s *Store) Export(ctx context.Context, emit func(archive.Record) error) error {
	err := s.eachBoard(ctx, func(board *leaderboard.Board) error {
		err := s.exportBoard(ctx, board, emit)
		if fault.CodeOf(err) == fault.NotFound {
			return nil // deleted meanwhile
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.exportHistories(ctx, emit)
}

func (s *Store) exportBoard(ctx context.Context, board *leaderboard.Board, emit func(archive.Record) error) error {
	if err := emit(archive.Record{Leaderboard: &archive.Leaderboard{Settings: *board.Settings, Generation: board.Generation}}); err != nil {
		return err
	}
	names, err := s.stretchNames(ctx, board)
	if err != nil {
		return err
	}
	for _, name := range names {
		stretch, err := board.StretchNamed(name)
		if err == nil && board.Keeps(stretch) {
			err = s.exportEntries(ctx, &leaderboard.Standings{Board: board, Stretch: stretch}, emit)
		}
		if err != nil {
			return err
		}
	}
	return s.conn.ScanMembers(ctx, s.generation(board).Bans(), func(userIDs []string) error {
		for _, id := range userIDs {
			if err := emit(archive.Record{Ban: &archive.Ban{LeaderboardID: board.ID, UserID: id}}); err != nil {
				return err
			}
		}
		return nil
	})
}

// exportEntries scans the users instead of paging through the ranking, where
// one who climbed past the cursor would be missed.
func (s *Store) exportEntries(ctx context.Context, st *leaderboard.Standings, emit func(archive.Record) error) error {
	stamps := s.generation(st.Board).Standings(st.Name)[1]
	// With no stamps there is nothing to scan, so this is what notices that they were evicted.
	if _, err := s.read(ctx, exportEntriesScript, st); err != nil {
		return err
	}
	return s.conn.ScanFields(ctx, stamps, func(userIDs []string) error {
		rows, err := s.read(ctx, exportEntriesScript, st, textArgs(userIDs)...)
		for _, row := range rows.List() {
			member := row.At(0).Text()
			reachedAt, userID := splitMember(member)
			if err := emit(archive.Record{Entry: &archive.Entry{
				LeaderboardID: st.Board.ID, Stretch: st.Name, UserID: userID, Score: new(st.Board.Order.Flip(row.At(1).Float())),
				ReachedAt: reachedAt, Sequence: sequenceOf(member), Metadata: row.At(2).OptionalText(),
			}}); err != nil {
				return err
			}
		}
		return err
	})
}

func sequenceOf(member string) int64 {
	return int64(binary.BigEndian.Uint64([]byte("\x00\x00" + member[stampSize/2:stampSize])))
}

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
		mark, err := s.conn.Do(ctx, "get", key)
		if mark.IsNil() {
			return nil, err
		}
		return []archive.Record{{Cleared: &archive.Cleared{ListID: listID, UserID: userID, At: mark.Time()}}}, nil
	case part == keys.ViewsPart && known:
		rows, err := s.runOnHistory(ctx, exportViewsScript, history.History{UserID: userID, List: list})
		records := make([]archive.Record, rows.Len())
		for i, row := range rows.List() {
			view := newView(row.At(0).Text(), row.At(1), row.At(2))
			records[i].View = &archive.View{
				ListID: listID, UserID: userID, ItemID: view.ItemID,
				ViewedAt: view.ViewedAt, Arrival: int(int64(view.Place.Score) % 1000), Metadata: view.Metadata,
			}
		}
		return records, err
	}
	return nil, nil
}
