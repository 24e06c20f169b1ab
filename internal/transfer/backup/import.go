package backup

import (
	"cmp"
	"context"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/transfer"
)

// Tally is what an import wrote, and what it left out for having expired.
type Tally struct{ Imported, Expired archive.Counts }

// Check reads an export to its end, and writes nothing.
func (s Stores) Check(ctx context.Context, from io.Reader, meter *transfer.Meter) error {
	c, err := newChecker(ctx, s.Store)
	if err != nil {
		return err
	}
	meter.Start("Checking records")
	return archive.Read(from, func(r archive.Record) error {
		meter.Add(1)
		_, err := c.check(ctx, r)
		return cmp.Or(ctx.Err(), err)
	})
}

// Import writes each record of an export in place of its counterpart, and leaves
// all else. It stops at the first that is not valid; repeating it does no harm.
func (s Stores) Import(ctx context.Context, from io.Reader, meter *transfer.Meter) (tally Tally, err error) {
	c, err := newChecker(ctx, s.Store)
	if err != nil {
		return tally, err
	}
	writes, writing := errgroup.WithContext(ctx) // which ends with the first write that fails, or after the last
	writes.SetLimit(writeWidth)
	w := newWriter(s, c, writes)
	meter.Start("Importing records")
	err = archive.Read(from, func(r archive.Record) error {
		meter.Add(1)
		expired, err := c.check(writing, r)
		if err := cmp.Or(writing.Err(), err); err != nil {
			return err
		}
		if r.CachedProfile != nil || r.Counted != nil {
			return nil // the application is asked again, and the counts start afresh
		}
		if expired {
			tally.Expired.Add(r)
			return nil
		}
		tally.Imported.Add(r)
		return w.write(writing, r)
	})
	if err == nil {
		w.flushViews(writing)
		err = w.flushStandings(writing)
	}
	if err == nil {
		err = w.segments.flush(writing)
	}
	writeErr := writes.Wait()
	// A failed write comes first, since the reading then only saw its context end.
	if err := cmp.Or(writeErr, err); err != nil {
		return tally, err
	}
	return tally, w.finish(ctx)
}
