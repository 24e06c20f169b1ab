package histories

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

// A list with popularDays counts viewers in three steps, since a user and the counts are on different slots.
//
//  1. The script that records a view finds the windows that do not count that user for that item yet (popular_counted.go).
//  2. The server gathers those gains for a moment, and adds them to the counts (popular_write.go).
//  3. A read takes today's window (this file).
//
// A gain that is lost between the first two leaves a count too low. None is added twice.

// rankingsCacheBytes is room for some hundred lists' rankings.
const rankingsCacheBytes = 8 << 20

// Counting is what a server needs to count viewers.
type Counting struct {
	// Secrets key the digests of what each user has viewed, and must not be in the store.
	// The first is used for new ones. The others are recognised, so that one can replace another.
	Secrets []string
	// Details returns these items' details, in order.
	Details func(context.Context, []card.ItemID) []card.Lookup
}

// ServeCounts lets the store count viewers. Call it before any view is recorded, and then run KeepCounting.
func (s *Store) ServeCounts(counting Counting) {
	if len(counting.Secrets) == 0 {
		counting.Secrets = []string{""}
	}
	s.counting = counting
}

func (s *Store) countsOf(list history.List) keys.Counts {
	return s.keys.Counts(list.ID, list.Generation)
}

// Popular returns the most viewed items of a list with popularDays, best first, less the hidden ones. Some may have no details.
func (s *Store) Popular(ctx context.Context, list history.List) ([]history.Popularity, error) {
	ranked, err := s.ranking(ctx, list)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(ranked))
	for i, item := range ranked {
		ids[i] = item.ItemID
	}
	hidden, err := s.hiddenSet(ctx, list, ids)
	return slices.DeleteFunc(slices.Clone(ranked), func(item history.Popularity) bool { return hidden[item.ItemID] }), err
}

// ranking returns today's window. The caller must not change it.
func (s *Store) ranking(ctx context.Context, list history.List) ([]history.Popularity, error) {
	if ranked, good := s.rankings.Get(list.Generation, time.Now()); good {
		return ranked, nil
	}
	return s.rankingReads.get(ctx, list.Generation, func(ctx context.Context) ([]history.Popularity, error) {
		began := time.Now()
		ranked, err := s.readRanking(ctx, list)
		if err == nil {
			s.rankings.Put(list.Generation, ranked, bytesOf(ranked), began)
		}
		return ranked, err
	})
}

func bytesOf(ranked []history.Popularity) (bytes int) {
	const besidesID = 32
	for _, item := range ranked {
		bytes += besidesID + len(item.ItemID)
	}
	return bytes
}

// readRanking includes the items that had no details, which they may have by now.
func (s *Store) readRanking(ctx context.Context, list history.List) ([]history.Popularity, error) {
	now, err := s.conn.Now(ctx)
	if err != nil {
		return nil, err
	}
	window := s.countsOf(list).Window(int(history.DayOf(now)))
	read := redisconn.GetEach[redisconn.Members](ctx, s.conn, [][]any{
		{"zrange", window.Known, 0, -1, "withscores"}, {"zrange", window.Unknown, 0, -1, "withscores"},
	})
	members := slices.Concat(read[0].Value, read[1].Value)
	slices.SortFunc(members, func(a, b redisconn.Member) int {
		return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(a.Name, b.Name))
	})
	var ranked []history.Popularity
	seen := map[string]bool{}
	for _, member := range members {
		if !seen[member.Name] { // of an item that is in both, the higher count is the newer
			ranked, seen[member.Name] = append(ranked, history.Popularity{ItemID: member.Name, Viewers: int(-member.Score)}), true
		}
	}
	return ranked, cmp.Or(read[0].Err, read[1].Err)
}

// ViewersOf returns each item's viewers in a list with popularDays; 0 for a hidden item, or for too few to show.
func (s *Store) ViewersOf(ctx context.Context, list history.List, itemIDs []string) ([]int, error) {
	if err := valid.IDs("itemIds", itemIDs); err != nil || len(itemIDs) == 0 {
		return []int{}, err
	}
	hidden, err := s.hiddenSet(ctx, list, itemIDs)
	if err != nil {
		return nil, err
	}
	now, err := s.conn.Now(ctx)
	if err != nil {
		return nil, err
	}
	counts, names := s.countsOf(list), make([]string, len(itemIDs))
	for i, id := range itemIDs {
		names[i] = counts.Viewers(id)
	}
	records, err := s.conn.Strings(ctx, names)
	viewers := make([]int, len(records))
	for i, record := range records {
		if record == nil || hidden[itemIDs[i]] {
			continue
		}
		count, err := viewersIn(*record, history.DayOf(now))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", names[i], err)
		}
		if count >= history.FewestViewers {
			viewers[i] = count
		}
	}
	return viewers, err
}

// viewersIn reads an item's record, as count_viewers.lua describes it.
func viewersIn(record string, window history.Day) (viewers int, _ error) {
	for step := range strings.FieldsSeq(record) {
		dayText, byText, _ := strings.Cut(step, ":")
		day, dayErr := strconv.Atoi(dayText)
		by, byErr := strconv.Atoi(byText)
		if err := cmp.Or(dayErr, byErr); err != nil {
			return 0, err
		}
		if history.Day(day) >= window {
			viewers += by
		}
	}
	return viewers, nil
}

// hiddenSet returns those of some items that are hidden.
func (s *Store) hiddenSet(ctx context.Context, list history.List, itemIDs []string) (map[string]bool, error) {
	items, err := s.hiddenItems(ctx, list)
	if err != nil {
		return nil, err
	}
	ids, err := s.hiddenAmong(ctx, list, items, itemIDs)
	hidden := make(map[string]bool, len(ids))
	for _, id := range ids {
		hidden[id] = true
	}
	return hidden, err
}
