package archive

import (
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
)

// isAddition reports whether the first version lacks the record, or any of its fields.
func (r Record) isAddition() bool {
	switch {
	case r.Leaderboard != nil:
		return r.Leaderboard.HasAdditions()
	case r.Entry != nil:
		return len(r.Entry.Segments) > 0
	case r.Ban != nil:
		return r.Ban.Sanction != leaderboard.Sanction{}
	case r.View != nil, r.Cleared != nil, r.Paused != nil:
		userID, _ := r.GuestOf()
		return history.IsGuest(userID)
	}
	return r.HistoryList == nil && r.Profile == nil && r.Item == nil
}

// sieve keeps out what is newer than an export, if an import would refuse it.
type sieve struct {
	// additions says whether the file's version has them.
	additions bool
	lists     map[string]bool
	// skipping is set among the records of a leaderboard that is left out.
	skipping bool
}

// admits takes each leaderboard's records together. It may take fields of theirs away.
func (s *sieve) admits(r Record) bool {
	switch {
	case r.HistoryList != nil:
		s.lists[r.HistoryList.ID] = true
	case r.Item != nil:
		return s.lists[r.Item.ListID]
	}
	return s.additions || s.admitsInFirstVersion(r)
}

// admitsInFirstVersion undoes what was added since the export began. A leaderboard with any other addition was created since.
func (s *sieve) admitsInFirstVersion(r Record) bool {
	switch {
	case r.Leaderboard != nil:
		r.Leaderboard.Limits, r.Leaderboard.FinalAfterSeconds, r.Leaderboard.AnnouncedUntil = nil, nil, nil
		s.skipping = r.isAddition()
	case r.Entry != nil:
		r.Entry.Segments = nil
	case r.Ban != nil:
		r.Ban.Sanction = leaderboard.Sanction{}
	default:
		return !r.isAddition()
	}
	return !s.skipping
}
