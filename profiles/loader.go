package profiles

import (
	"context"
	"slices"
	"time"

	"github.com/maypok86/otter/v2"
	"github.com/vikstrous/dataloadgen"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fresh"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
)

const (
	cacheBytes    = 16 << 20
	cacheOverhead = 300 // bytes for a cache entry and a card, besides their text
	pagesPerBatch = 16
)

// page is the keys that one list still needs. It is the dataloader's unit: a
// list knows all its ids at once, so no batch has to wait for stragglers, and
// pages that arrive together still share one read.
type page struct {
	keys  []string
	cache bool // whether to keep what is read
}

// loader reads cards through a short-lived cache. It serves the whole process;
// the dataloader's own cache, which never expires, is off.
type loader struct {
	conn    *redisconn.Conn
	pages   *dataloadgen.Loader[*page, []value]
	cache   *otter.Cache[string, value]
	horizon fresh.Horizon
	stats   *metrics.Cache
}

func newLoader(conn *redisconn.Conn, stats *metrics.Cache) *loader {
	l := &loader{conn: conn, stats: stats}
	l.pages = dataloadgen.NewLoader(l.fetch,
		dataloadgen.WithWait(0), dataloadgen.WithBatchCapacity(pagesPerBatch), dataloadgen.WithoutCache())
	l.cache = otter.Must(&otter.Options[string, value]{
		MaximumWeight:    cacheBytes,
		Weigher:          func(key string, v value) uint32 { return uint32(cacheOverhead + len(key) + 2*v.size) },
		ExpiryCalculator: otter.ExpiryWriting[string, value](fresh.MaxAge),
	})
	return l
}

// load returns a value for each key. A failure is in the values it concerns.
func (l *loader) load(ctx context.Context, keys []string) []value {
	if fresh.IsUncached(ctx) {
		return l.read(ctx, &page{keys: keys})
	}
	values, cutoff, missing := make([]value, len(keys)), l.horizon.Cutoff(ctx), &page{cache: true}
	var slots []int
	for i, key := range keys {
		if cached, ok := l.cache.GetIfPresent(key); ok && cached.readAt.After(cutoff) {
			values[i] = cached
		} else {
			missing.keys, slots = append(missing.keys, key), append(slots, i)
		}
	}
	l.stats.Count(len(keys)-len(slots), len(slots))
	for i, fetched := range l.read(ctx, missing) {
		values[slots[i]] = fetched
	}
	return values
}

func (l *loader) read(ctx context.Context, p *page) []value {
	if len(p.keys) == 0 {
		return nil
	}
	// The batch serves other requests too, so it must outlive this one.
	values, err := l.pages.Load(context.WithoutCancel(ctx), p)
	if err != nil {
		return slices.Repeat([]value{{Result: card.Result{Err: err}}}, len(p.keys))
	}
	return values
}

func (l *loader) fetch(ctx context.Context, pages []*page) ([][]value, []error) {
	var keys []string
	for _, p := range pages {
		keys = append(keys, p.keys...)
	}
	readAt := time.Now()
	replies, err := l.conn.GetAll(ctx, keys)
	if err != nil {
		return nil, []error{err}
	}
	results := make([][]value, len(pages))
	for n, p := range pages {
		results[n] = make([]value, len(p.keys))
		for i, key := range p.keys {
			if results[n][i] = parseValue(replies[i].Text(), readAt); p.cache {
				l.cache.Set(key, results[n][i])
			}
		}
		replies = replies[len(p.keys):]
	}
	return results, nil
}
