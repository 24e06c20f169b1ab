package profiles

import (
	"context"
	"slices"
	"time"

	"github.com/vikstrous/dataloadgen"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/redisconn"
)

const (
	cacheBytes    = 16 << 20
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
		values, _ := l.read(ctx, l.forEvents, refs)
		return values
	}
	now := time.Now()
	values := l.cache.GetEach(refs, now)
	var missing []ref
	cachedBytes := 0
	for i, r := range refs {
		if values[i] != nil {
			cachedBytes += values[i].bytes()
		} else {
			missing = append(slices.Grow(missing, len(refs)-i), r)
		}
	}
	l.stats.Count(len(refs)-len(missing), len(missing))
	if err := quota.From(ctx).Take(cachedBytes); err != nil {
		return failed(refs, err)
	}
	fetched, worked := l.read(ctx, l.forRequests, missing)
	if worked && len(missing) > 0 {
		l.cache.PutEach(missing, fetched, entryBytes, now)
	}
	for i := 0; len(fetched) > 0; i++ {
		if values[i] == nil {
			values[i], fetched = fetched[0], fetched[1:]
		}
	}
	return values
}

func entryBytes(r ref, v *value) int { return len(r.listID) + len(r.id) + v.bytes() }

func failed(refs []ref, err error) []*value {
	return slices.Repeat([]*value{{Lookup: card.Lookup{Err: err}}}, len(refs))
}

// read gets values from the store. If that does not work, each holds the error.
func (l *loader) read(ctx context.Context, pages *pageLoader, refs []ref) (values []*value, worked bool) {
	if len(refs) == 0 {
		return nil, true
	}
	values, err := readUsual(ctx, pages, refs)
	for err == nil && slices.Contains(values, nil) { // more than once only if a card is growing
		err = l.readLong(ctx, refs, values)
	}
	if err != nil {
		return failed(refs, err), false
	}
	return values, true
}

// readUsual returns the cards of a usual length, and nil for each other one. A card can be
// as long as maxCardBytes, but few are, so it reads only the first quota.CardBytes of each.
func readUsual(ctx context.Context, pages *pageLoader, refs []ref) ([]*value, error) {
	reservation, room := quota.From(ctx), len(refs)*quota.CardBytes
	if err := reservation.Take(room); err != nil {
		return nil, err
	}
	// The batch serves other requests too, so it must outlive this one.
	values, err := pages.Load(context.WithoutCancel(ctx), &page{refs: refs})
	reservation.Return(room)
	if err != nil {
		return nil, err
	}
	bytes := 0
	for _, v := range values {
		if v != nil {
			bytes += v.bytes()
		}
	}
	return values, reservation.Take(bytes)
}

// readLong fills in the values that are nil. It asks for their lengths, reserves that much, and reads no more.
func (l *loader) readLong(ctx context.Context, refs []ref, values []*value) error {
	var long []int
	var lengthReads, reads [][]any
	for i, v := range values {
		if v == nil {
			long, lengthReads = append(long, i), append(lengthReads, []any{"strlen", refs[i].key(l.keys)})
		}
	}
	lengths := redisconn.GetEach[int](ctx, l.conn, lengthReads)
	for n, length := range lengths {
		if length.Err != nil {
			return length.Err
		}
		if err := quota.From(ctx).Take(footprint(length.Value)); err != nil {
			return err
		}
		// The end is inclusive, so a card that has grown shows by one byte more.
		reads = append(reads, []any{"getrange", refs[long[n]].key(l.keys), 0, length.Value})
	}
	for n, text := range redisconn.GetEach[string](ctx, l.conn, reads) {
		if text.Err != nil {
			return text.Err
		}
		if len(text.Value) <= lengths[n].Value {
			values[long[n]] = parseValue(text.Value)
		}
	}
	return nil
}

func (l *loader) fetch(ctx context.Context, pages []*page) ([][]*value, []error) {
	var names []string
	for _, p := range pages {
		names = slices.Grow(names, len(p.refs))
		for _, r := range p.refs {
			names = append(names, r.key(l.keys))
		}
	}
	heads, err := l.conn.Heads(ctx, names, quota.CardBytes)
	if err != nil {
		return nil, []error{err}
	}
	values := make([][]*value, len(pages))
	for n, p := range pages {
		values[n] = make([]*value, len(p.refs))
		for i, head := range heads[:len(p.refs)] {
			if len(head) < quota.CardBytes {
				values[n][i] = parseValue(head)
			}
		}
		heads = heads[len(p.refs):]
	}
	return values, nil
}
