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

// sieve keeps out what is newer than an export, if an import would refuse it.
type sieve struct {
	// additions says whether the file's version has them.
	additions bool
	lists     map[string]bool
	// skipping is set among the records of a leaderboard that is left out.
	skipping bool
}

// admits takes records as Store.Export orders them, each leaderboard's together. It may take an entry's segments away.
func (s *sieve) admits(r archive.Record) bool {
	switch {
	case r.HistoryList != nil:
		s.lists[r.HistoryList.ID] = true
	case r.Item != nil:
		return s.lists[r.Item.ListID]
	case r.Leaderboard != nil:
		s.skipping = !s.additions && r.Leaderboard.HasAdditions()
	case r.Entry != nil && !s.additions:
		r.Entry.Segments = nil
	}
	isOfLeaderboard := r.Leaderboard != nil || r.Entry != nil || r.Seat != nil || r.Cohort != nil || r.Tier != nil || r.Ban != nil
	return !s.skipping || !isOfLeaderboard
}
