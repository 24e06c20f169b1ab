package profiles

import (
	"context"
	"slices"
	"time"

	"github.com/vikstrous/dataloadgen"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
)

const (
	cacheBytes    = 16 << 20
	cacheOverhead = 300 // bytes for a cache entry and a card, besides their text
	pagesPerBatch = 16
)

// page is the cards that one request still needs. It is the dataloader's unit: a
// request knows all its ids at once, so no batch has to wait for stragglers, and
// pages that arrive together still share one read.
type page struct{ refs []ref }

type pageLoader = dataloadgen.Loader[*page, []*value]

// loader reads cards through a short-lived cache. It serves the whole process;
// the dataloaders' own caches, which never expire, are off.
type loader struct {
	conn *redisconn.Conn
	keys keys.Space
	// Events have their own dataloader, so that no request joins their batches.
	forRequests, forEvents *pageLoader
	cache                  *redisconn.Cache[ref, *value]
	stats                  *metrics.Cache
}

func newLoader(conn *redisconn.Conn, space keys.Space, stats *metrics.Cache) *loader {
	l := &loader{conn: conn, keys: space, stats: stats, cache: redisconn.NewCache[ref, *value](cacheBytes)}
	options := []dataloadgen.Option{dataloadgen.WithWait(0), dataloadgen.WithBatchCapacity(pagesPerBatch), dataloadgen.WithoutCache()}
	l.forRequests, l.forEvents = dataloadgen.NewLoader(l.fetch, options...), dataloadgen.NewLoader(l.fetch, options...)
	return l
}

// load returns a value for each card, which must not be changed. A failure is in the values it concerns.
func (l *loader) load(ctx context.Context, refs []ref) []*value {
	if redisconn.IsForEvents(ctx) {
		values, _ := read(ctx, l.forEvents, refs)
		return values
	}
	values, now := make([]*value, len(refs)), time.Now()
	var missing []ref
	for i, r := range refs {
		cached, good := l.cache.Get(r, now)
		if good {
			values[i] = cached
		} else {
			missing = append(slices.Grow(missing, len(refs)-i), r)
		}
	}
	l.stats.Count(len(refs)-len(missing), len(missing))
	fetched, worked := read(ctx, l.forRequests, missing)
	for i := 0; len(fetched) > 0; i++ {
		if values[i] != nil {
			continue
		}
		values[i], fetched = fetched[0], fetched[1:]
		if worked {
			l.keep(refs[i], values[i], now)
		}
	}
	return values
}

// keep caches a value whose read began at the given time.
func (l *loader) keep(r ref, v *value, began time.Time) {
	l.cache.Put(r, v, cacheOverhead+len(r.id)+2*v.size, began)
}

// read gets values from the store. If that does not work, each holds the error.
func read(ctx context.Context, pages *pageLoader, refs []ref) (values []*value, worked bool) {
	if len(refs) == 0 {
		return nil, true
	}
	// The batch serves other requests too, so it must outlive this one.
	values, err := pages.Load(context.WithoutCancel(ctx), &page{refs: refs})
	if err != nil {
		return slices.Repeat([]*value{{Result: card.Result{Err: err}}}, len(refs)), false
	}
	return values, true
}

func (l *loader) fetch(ctx context.Context, pages []*page) ([][]*value, []error) {
	var names []string
	for _, p := range pages {
		names = slices.Grow(names, len(p.refs))
		for _, r := range p.refs {
			names = append(names, r.key(l.keys))
		}
	}
	texts, err := l.conn.Strings(ctx, names)
	if err != nil {
		return nil, []error{err}
	}
	results := make([][]*value, len(pages))
	for n, p := range pages {
		results[n] = make([]*value, len(p.refs))
		for i, text := range texts[:len(p.refs)] {
			results[n][i] = parseValue(text)
		}
		texts = texts[len(p.refs):]
	}
	return results, nil
}
