package profiles

import (
	"context"
	"slices"
	"time"

	"github.com/vikstrous/dataloadgen"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
)

const (
	cacheBytes    = 16 << 20
	cacheOverhead = 300 // bytes for a cache entry and a card, besides their text
	pagesPerBatch = 16
)

// page is the keys that one request still needs. It is the dataloader's unit: a
// request knows all its ids at once, so no batch has to wait for stragglers, and
// pages that arrive together still share one read.
type page struct{ keys []string }

// loader reads cards through a short-lived cache. It serves the whole process;
// the dataloaders' own caches, which never expire, are off.
type loader struct {
	conn *redisconn.Conn
	// Events have their own dataloader, so that no request joins their batches.
	forRequests, forEvents *dataloadgen.Loader[*page, []value]
	cache                  *redisconn.Cache[*value]
	stats                  *metrics.Cache
}

func newLoader(conn *redisconn.Conn, stats *metrics.Cache) *loader {
	l := &loader{conn: conn, stats: stats, cache: redisconn.NewCache[*value](cacheBytes)}
	options := []dataloadgen.Option{dataloadgen.WithWait(0), dataloadgen.WithBatchCapacity(pagesPerBatch), dataloadgen.WithoutCache()}
	l.forRequests, l.forEvents = dataloadgen.NewLoader(l.fetch, options...), dataloadgen.NewLoader(l.fetch, options...)
	return l
}

// load returns a value for each key. A failure is in the values it concerns.
func (l *loader) load(ctx context.Context, keys []string) []value {
	if redisconn.IsForEvents(ctx) {
		values, _ := read(ctx, l.forEvents, keys)
		return values
	}
	values, now := make([]value, len(keys)), time.Now()
	var missing []string
	var slots []int
	for i, key := range keys {
		if cached, good := l.cache.Get(key, now); good {
			values[i] = *cached
		} else {
			missing, slots = append(missing, key), append(slots, i)
		}
	}
	l.stats.Count(len(keys)-len(slots), len(slots))
	fetched, worked := read(ctx, l.forRequests, missing)
	for i := range fetched {
		values[slots[i]] = fetched[i]
		if worked {
			l.keep(missing[i], fetched[i], now)
		}
	}
	return values
}

// keep caches a value whose read began at the given time.
func (l *loader) keep(key string, v value, began time.Time) {
	l.cache.Put(key, &v, cacheOverhead+len(key)+2*v.size, began)
}

// read gets values from the store. If that does not work, each holds the error.
func read(ctx context.Context, pages *dataloadgen.Loader[*page, []value], keys []string) (values []value, worked bool) {
	if len(keys) == 0 {
		return nil, true
	}
	// The batch serves other requests too, so it must outlive this one.
	values, err := pages.Load(context.WithoutCancel(ctx), &page{keys: keys})
	if err != nil {
		return slices.Repeat([]value{{Result: card.Result{Err: err}}}, len(keys)), false
	}
	return values, true
}

func (l *loader) fetch(ctx context.Context, pages []*page) ([][]value, []error) {
	var keys []string
	for _, p := range pages {
		keys = append(keys, p.keys...)
	}
	texts, err := l.conn.Strings(ctx, keys)
	if err != nil {
		return nil, []error{err}
	}
	results := make([][]value, len(pages))
	for n, p := range pages {
		results[n] = make([]value, len(p.keys))
		for i, text := range texts[:len(p.keys)] {
			if text != nil {
				results[n][i] = parseValue(*text)
			}
		}
		texts = texts[len(p.keys):]
	}
	return results, nil
}
