package leaderboard

import "time"

// IsCacheable reports whether anyone's cache may keep what is read of the leaderboard.
func (s *Settings) IsCacheable() bool { return s.Visibility == Public && s.CacheSeconds != nil }

// MaxAge returns the seconds for which a cache may keep a reply that is sent some time after the leaderboard was read.
func (b *Board) MaxAge(sentAfter time.Duration) int {
	left := earliest(b.nextChange(), b.nextMovement()).Sub(b.Now) - sentAfter
	return int(max(0, min(left, seconds(*b.CacheSeconds))) / time.Second)
}

// nextChange returns when anything that can be read of the leaderboard, but for yesterday's ranks, next changes with no write:
// it starts, or some standings end, become final or expire.
func (b *Board) nextChange() time.Time {
	if b.Status() == Upcoming {
		return *b.StartsAt
	}
	return earliest(b.nextAfterEnd(b.Periods, new(0)), earliest(b.NextFinal(), b.nextAfterEnd(b.Periods, b.RetentionSeconds)))
}
