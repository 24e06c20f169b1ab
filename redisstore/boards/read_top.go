package boards

import (
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/metrics"
)

const (
	// cachedRows is the longest top list that is cached. Only a write that
	// touches these rows changes the version, so most writes keep the cache.
	cachedRows    = 100
	topCacheBytes = 16 << 20
	topCacheLife  = 10 * time.Second
)

// topCache holds the best rows of standings. They are used only if the script
// that reads the other rows finds them current, so a read is always of one moment.
type topCache struct {
	lists cache[topKey, cachedTop]
	stats *metrics.Cache
}

type topKey struct {
	revision, stretch string
	size              int
	// day is that of dayOfRanks.
	day int64
}

type cachedTop struct {
	version string
	entries []leaderboard.Entry
}

func newTopCache(stats *metrics.Cache) topCache {
	return topCache{stats: stats, lists: otter.Must(&otter.Options[topKey, cachedTop]{
		MaximumWeight:    topCacheBytes,
		ExpiryCalculator: otter.ExpiryWriting[topKey, cachedTop](topCacheLife),
		Weigher: func(_ topKey, top cachedTop) uint32 {
			const overhead = 200 // of a row, and of the cache entry itself
			size := overhead
			for _, entry := range top.entries {
				size += overhead + len(entry.UserID) + entry.Size()
			}
			return uint32(size)
		},
	})}
}

func topKeyOf(reading *leaderboard.Reading) topKey {
	board := reading.Standings.Board
	return topKey{revision: board.Revision, stretch: reading.Standings.Name, size: reading.Top, day: dayOfRanks(reading)}
}

// isCached leaves out a segment, whose best rows may lie anywhere in the whole, and so change with no new version.
func isCached(reading *leaderboard.Reading) bool {
	return reading.Top > 0 && reading.Top <= cachedRows && reading.Standings.Segment == "" &&
		!reading.Tiers // a score below the cached rows can change their moves, with no new version
}

// get returns the rows that may serve a reading. With none, the version is one that never holds.
func (c topCache) get(reading *leaderboard.Reading) cachedTop {
	if !isCached(reading) {
		return cachedTop{}
	}
	top, _ := c.lists.GetIfPresent(topKeyOf(reading))
	return top
}

// bestRows returns a reading's best rows: those that its script sent, or else the cached ones.
func (c topCache) bestRows(reading *leaderboard.Reading, cached cachedTop, reply readReply) ([]leaderboard.Entry, error) {
	if reading.Top == 0 {
		return nil, nil
	}
	if reply.Top == nil {
		c.stats.Count(1, 0)
		return cached.entries, nil
	}
	c.stats.Count(0, 1)
	entries, err := reply.Top.entries(reading.Standings.Board, rankingOf(reading.Standings))
	// Yesterday's ranks are wrong if the reading had guessed another day than the store's.
	if err == nil && isCached(reading) && (dayOfRanks(reading) == 0 || reading.Standings.Board.Today().IsCurrentAt(reply.Now)) {
		c.lists.Set(topKeyOf(reading), cachedTop{version: reply.TopVersion, entries: entries})
	}
	return entries, err
}
