package leaderboard

import "time"

// IsDaily reports whether the period has other standings each day.
func (p Period) IsDaily() bool { return p == Daily || p == Rolling }

// Today is the leaderboard's day when it was read.
func (b *Board) Today() Stretch { return b.StretchAt(Daily, b.Now, 0) }

// NotesChangesIn reports whether yesterday's ranks in a stretch come from notes of today's changes.
// Those are kept past endsAt too, since the leaderboard may be extended.
func (b *Board) NotesChangesIn(stretch Stretch) bool {
	return b.RankMovement && !stretch.Period.IsDaily() && stretch.IsCurrentAt(b.Now)
}

// DayBefore returns the standings before the current ones of a daily period, or nil if there are none.
func (b *Board) DayBefore(period Period) *Standings {
	before, _ := b.Standings(&period, nil, new(1)) // only arguments can be wrong
	return before
}

// HasMovement reports whether entries of the standings can have a RankYesterday.
func (s *Standings) HasMovement() bool {
	b := s.Board
	if !b.RankMovement || s.Segment != "" || b.Status() == Ended || !s.IsCurrentAt(b.Now) {
		return false
	}
	return !s.Period.IsDaily() || b.DayBefore(s.Period) != nil
}

// movementTimes returns the times, past or to come, between which yesterday's ranks change only by a write:
// the bounds of today, the leaderboard's end, and the expiry of the standings that ended as today began.
func (b *Board) movementTimes() []time.Time {
	if !b.RankMovement {
		return nil
	}
	today := b.Today()
	_, end := b.dates()
	return []time.Time{today.Start, today.End, end, b.ExpiryOf(Stretch{End: today.Start})}
}

// nextMovement returns when yesterday's ranks next change with no write, or Never.
func (b *Board) nextMovement() time.Time {
	next := Never
	for _, t := range b.movementTimes() {
		if t.After(b.Now) && b.Status() != Ended {
			next = earliest(next, t)
		}
	}
	return next
}

// NextChange returns when what a reading of the current standings shows next changes with no write.
func (r *Reading) NextChange() time.Time {
	if !r.Yesterday {
		return r.Standings.NextChange()
	}
	return earliest(r.Standings.NextChange(), r.Standings.Board.nextMovement())
}
