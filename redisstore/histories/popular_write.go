package histories

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

const (
	// gatherFor is how long gains wait for others, so that a much viewed item is written once for all of them.
	gatherFor = 250 * time.Millisecond
	// mostGathered is how many gains may wait. A view then waits for room, but only for roomWait, after which its gain is lost.
	mostGathered = 20_000
	roomWait     = time.Second

	// detailsSlice is how many items' details are read at once, and countSlice how many items one script takes.
	detailsSlice = 1000
	countSlice   = 50

	// A write that fails is repeated for retryFor. Its receipt outlasts that, so it is added once.
	retryFor   = time.Minute
	receiptFor = 2 * retryFor
	mostUnsent = 1000
)

var errOverflow = errors.New("views came faster than they could be counted")

var countViewersScript = redisconn.NewScript[countViewersArgs, redisconn.Nothing](lua, "lua/count_viewers.lua")

type countViewersArgs struct {
	Receipt       string      `json:"receipt" script:"key"`
	ReceiptMillis int64       `json:"receiptMillis"`
	Gains         []itemGains `json:"gains"`
	// Windows are all that the gains can change.
	Windows     []windowArg `json:"windows"`
	Ranked      int         `json:"ranked"`
	Fewest      int         `json:"fewest"`
	MostUnknown int         `json:"mostUnknown"`
}

type itemGains struct {
	ID      string    `json:"id"`
	Key     string    `json:"key" script:"key"`
	IsKnown bool      `json:"isKnown"`
	Steps   []stepArg `json:"steps"`
}

// stepArg changes the viewers of one window, and of all before it.
type stepArg struct {
	Day int `json:"day"`
	By  int `json:"by"`
}

type windowArg struct {
	keys.Window
	Day int `json:"day"`
}

// listGains is the steps that the items of one list have gained, by item and day.
type listGains struct {
	list  history.List
	items map[string]map[int]int
}

// countWrite is one run of the script, which may be repeated until a deadline.
type countWrite struct {
	args     countViewersArgs
	deadline time.Time
}

// tally holds the gains that a server has not written yet.
type tally struct {
	room  *semaphore.Weighted
	added sleep.Bell
	// overflowed says that gains have found no room.
	overflowed atomic.Bool

	mu sync.Mutex
	// gathered is by the lists' generations, and holds size gains.
	gathered map[string]listGains
	size     int64
	unsent   []countWrite
}

func newTally() *tally {
	return &tally{room: semaphore.NewWeighted(mostGathered), added: sleep.NewBell(), gathered: map[string]listGains{}}
}

// gain is one more viewer of an item, in some windows.
type gain struct {
	in      *history.Recording
	windows windowRange
}

func (t *tally) add(ctx context.Context, gains []gain) {
	waiting, cancel := context.WithTimeout(context.WithoutCancel(ctx), roomWait)
	defer cancel()
	if t.room.Acquire(waiting, int64(len(gains))) != nil {
		t.overflowed.Store(true)
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, g := range gains {
		list, itemID := g.in.History.List, g.in.Visit.ItemID
		if t.gathered[list.Generation].items == nil {
			t.gathered[list.Generation] = listGains{list: list, items: map[string]map[int]int{}}
		}
		items := t.gathered[list.Generation].items
		if items[itemID] == nil {
			items[strings.Clone(itemID)] = map[int]int{} // the id may be part of a long request
		}
		items[itemID][g.windows.Last]++
		if g.windows.After > 0 {
			items[itemID][g.windows.After]--
		}
	}
	t.size += int64(len(gains))
	t.added.Ring()
}

func (t *tally) take() (gathered map[string]listGains, unsent []countWrite) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.room.Release(t.size)
	gathered, unsent = t.gathered, t.unsent
	t.gathered, t.size, t.unsent = map[string]listGains{}, 0, nil
	return gathered, unsent
}

func (t *tally) retry(writes []countWrite) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.unsent = append(t.unsent, writes[:min(len(writes), mostUnsent-len(t.unsent))]...)
	t.added.Ring()
}

// KeepCounting writes the gains of recorded views until ctx ends, and then those that are left.
func (s *Store) KeepCounting(ctx context.Context, log *slog.Logger) {
	logged := rate.Sometimes{Interval: retryFor}
	for isLast := false; !isLast; {
		select {
		case <-s.tally.added:
		case <-ctx.Done():
		}
		isLast = !sleep.For(ctx, gatherFor)
		if err := s.WriteCounts(context.WithoutCancel(ctx)); err != nil {
			logged.Do(func() { log.Warn("cannot add to the counts of popular items, which may stay too low", "error", err) })
		}
	}
}

// WriteCounts writes the gains that have gathered. What fails is kept for the next call.
func (s *Store) WriteCounts(ctx context.Context) error {
	gathered, unsent := s.tally.take()
	var writers errgroup.Group
	writers.Go(func() error { return s.writeInTurn(ctx, unsent) })
	for _, gains := range gathered {
		for itemIDs := range slices.Chunk(slices.Collect(maps.Keys(gains.items)), detailsSlice) {
			writers.Go(func() error { return s.writeInTurn(ctx, s.planWrites(ctx, gains, itemIDs)) })
		}
	}
	if err := writers.Wait(); err != nil || !s.tally.overflowed.Swap(false) {
		return err
	}
	return errOverflow
}

// writeInTurn sends one script at a time, so that requests get their turn between them.
func (s *Store) writeInTurn(ctx context.Context, writes []countWrite) error {
	for i, write := range writes {
		if time.Now().After(write.deadline) {
			continue
		}
		if _, err := countViewersScript.Run(ctx, s.conn, write.args); err != nil {
			s.tally.retry(writes[i:])
			return err
		}
	}
	return nil
}

// planWrites takes an item whose details cannot be read for one that has none.
func (s *Store) planWrites(ctx context.Context, gains listGains, itemIDs []string) (writes []countWrite) {
	items := make([]card.ItemID, len(itemIDs))
	for i, id := range itemIDs {
		items[i] = card.ItemID{ListID: gains.list.ID, ID: id}
	}
	counts, all := s.countsOf(gains.list), make([]itemGains, len(items))
	for i, details := range s.counting.Details(ctx, items) {
		all[i] = itemGains{ID: itemIDs[i], Key: counts.Viewers(itemIDs[i]), IsKnown: details.Card != nil}
		for day, by := range gains.items[itemIDs[i]] {
			all[i].Steps = append(all[i].Steps, stepArg{Day: day, By: by})
		}
	}
	for slice := range slices.Chunk(all, countSlice) {
		writes = append(writes, countWrite{deadline: time.Now().Add(retryFor), args: countViewersArgs{
			Receipt: counts.Receipt(rand.Text()), ReceiptMillis: receiptFor.Milliseconds(),
			Gains: slice, Windows: windowsOf(counts, slice, gains.list.WindowDays()),
			Ranked: history.MostPopular, Fewest: history.FewestViewers, MostUnknown: history.MostUnknownItems,
		}})
	}
	return writes
}

// windowsOf needs no clock: a window that is more days before the last one gained has ended.
func windowsOf(counts keys.Counts, gains []itemGains, days int) []windowArg {
	last := 0
	for _, item := range gains {
		last = max(last, slices.MaxFunc(item.Steps, func(a, b stepArg) int { return cmp.Compare(a.Day, b.Day) }).Day)
	}
	windows := make([]windowArg, days)
	for i := range windows {
		windows[i] = windowArg{Window: counts.Window(last - i), Day: last - i}
	}
	return windows
}
