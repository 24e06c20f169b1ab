package backup

import (
	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
)

// sieve keeps out what is newer than an export, if an import would refuse it.
type sieve struct {
	// additions says whether the file's version has them.
	additions bool
	lists     map[string]bool
	// skipping is set among the records of a leaderboard that is left out.
	skipping bool
}

// admits takes records as Store.Export orders them, each leaderboard's together. It may take fields of theirs away.
func (s *sieve) admits(r archive.Record) bool {
	switch {
	case r.HistoryList != nil:
		s.lists[r.HistoryList.ID] = true
	case r.Item != nil:
		return s.lists[r.Item.ListID]
	}
	return s.additions || s.admitsInFirstVersion(r)
}

// admitsInFirstVersion undoes what was added since the export began. A leaderboard with any other addition was created since.
func (s *sieve) admitsInFirstVersion(r archive.Record) bool {
	switch {
	case r.Leaderboard != nil:
		r.Leaderboard.Limits, r.Leaderboard.FinalAfterSeconds, r.Leaderboard.AnnouncedUntil = nil, nil, nil
		s.skipping = r.Leaderboard.HasAdditions()
	case r.Entry != nil:
		r.Entry.Segments = nil
	case r.Ban != nil:
		r.Ban.Sanction = leaderboard.Sanction{}
	case r.Seat != nil, r.Cohort != nil, r.Tier != nil, r.Hiding != nil, r.Result != nil, r.Final != nil:
		return false
	default:
		return true
	}
	return !s.skipping
}
