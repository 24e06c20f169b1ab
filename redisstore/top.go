package redisstore

import (
	"context"
	"slices"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/leaderboard"
)

const (
	// cachedRows is the longest top list that is cached. Only a write that
	// touches these rows changes the version, so most writes keep the cache.
	cachedRows    = 100
	topCacheBytes = 16 << 20
	topCacheLife  = 10 * time.Second
)

var topScript = script("top", "standings", "read")

type topKey struct {
	revision, stretch string
	first             int
}

type cachedTop struct {
	version string
	entries []leaderboard.Entry
}

func newTopCache() *otter.Cache[topKey, cachedTop] {
	return otter.Must(&otter.Options[topKey, cachedTop]{
		MaximumWeight:    topCacheBytes,
		ExpiryCalculator: otter.ExpiryWriting[topKey, cachedTop](topCacheLife),
		Weigher: func(_ topKey, top cachedTop) uint32 {
			const overhead = 200 // of a row, and of the cache entry itself
			size := overhead
			for _, entry := range top.entries {
				size += overhead + len(entry.UserID)
				if entry.Metadata != nil {
					size += len(*entry.Metadata)
				}
			}
			return uint32(size)
		},
	})
}

// Top returns the best entries, with the viewer's appended if it is further
// down. The caller must not change them.
//
// Cached rows are used only if the script that reads the viewer's row finds
// them current, so the list is always of one moment.
func (s *Store) Top(ctx context.Context, st *leaderboard.Standings, first int, viewerID string) ([]leaderboard.Entry, error) {
	key := topKey{revision: st.Board.Revision, stretch: st.Name, first: first}
	top, _ := s.tops.GetIfPresent(key)
	reply, err := s.read(ctx, topScript, st, first, viewerID, top.version)
	if err != nil {
		return nil, err
	}
	if run := reply.At(1); run.IsNil() {
		s.topStats.Count(1, 0)
	} else {
		s.topStats.Count(0, 1)
		top = cachedTop{version: reply.At(0).Text(), entries: appendRun(nil, st.Board, run)}
		if first <= cachedRows {
			s.tops.Set(key, top)
		}
	}
	return appendRun(slices.Clip(top.entries), st.Board, reply.At(2)), nil
}
