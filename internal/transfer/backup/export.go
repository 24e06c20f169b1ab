// Package backup copies a whole store to and from the export format.
package backup

import (
	"context"
	"io"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/transfer"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
)

// Stores are all that a key prefix holds.
type Stores struct {
	Store    *redisstore.Store
	Profiles *profiles.Store
}

// Exported is what an export wrote.
type Exported struct {
	Counts archive.Counts
	// LeftOut, if not nil, names the leaderboards of which some or all is missing
	// from the file. The file is valid all the same.
	LeftOut error
}

// Export writes everything that users stored.
func (s Stores) Export(ctx context.Context, to io.Writer, meter *transfer.Meter) (result Exported, err error) {
	now, err := s.Store.Now(ctx)
	if err != nil {
		return result, err
	}
	additions, err := s.Store.HasAdditions(ctx)
	if err != nil {
		return result, err
	}
	meter.Start("Exporting records")
	result.Counts, err = archive.Write(to, now, additions, func(write func(archive.Record) error) error {
		file := sieve{additions: additions, lists: map[string]bool{}}
		emit := func(r archive.Record) error {
			if !file.admits(r) {
				return nil
			}
			meter.Add(1)
			return write(r)
		}
		if err := s.Store.Export(ctx, emit); fault.IsPartial(err) {
			result.LeftOut = err
		} else if err != nil {
			return err
		}
		return s.Profiles.Export(ctx, emit)
	})
	return result, err
}
