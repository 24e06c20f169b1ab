package keys

import (
	"net/url"
	"strings"
)

// Part is which of a user's keys a name is.
type Part string

// The parts that hold what users stored. The metadata of views is read with them.
const (
	ProfilePart Part = "profile"
	PausedPart  Part = "paused"
	ViewsPart   Part = "views"
	ClearedPart Part = "cleared"
	RemovedPart Part = "removed"
	SpansPart   Part = "spans"
)

// CountedPart goes with the counts of viewers, which are in no backup.
const CountedPart Part = "counted"

// TaggedPattern is the SCAN pattern for the keys of every leaderboard, user, item and team.
func (s Space) TaggedPattern() string { return s.prefix + "{[buit]:*" }

// UserPattern is the SCAN pattern for every user's keys.
func (s Space) UserPattern() string { return s.prefix + "{u:*" }

// ListPattern is the SCAN pattern for the keys of every history in a list.
func (s Space) ListPattern(listID string) string { return s.UserPattern() + "}:*:" + escape(listID) }

// ItemMarksPattern is the SCAN pattern for the Items of every history's Marks.
func (s Space) ItemMarksPattern() string { return s.UserPattern() + "}:" + string(RemovedPart) + ":*" }

// SplitUser is the inverse of Profile, Paused, History and Marks, for a key that matches
// UserPattern. The list is "" for a key that belongs to none.
func (s Space) SplitUser(key string) (userID string, part Part, listID string) {
	user, rest, _ := strings.Cut(strings.TrimPrefix(key, s.prefix+"{u:"), "}:")
	name, list, _ := strings.Cut(rest, ":")
	return unescape(user), Part(name), unescape(list)
}

// ClaimPattern is the SCAN pattern for the record of every claim.
func (s Space) ClaimPattern() string { return s.Claim("*") }

// SplitClaim is the inverse of Claim.
func (s Space) SplitClaim(key string) (digest string) { return strings.TrimPrefix(key, s.Claim("")) }

// ItemOrTeamPattern is the SCAN pattern for every item's key, and every team's.
func (s Space) ItemOrTeamPattern() string { return s.prefix + "{[it]:*" }

// SplitItem is the inverse of Item.
func (s Space) SplitItem(key string) (listID, itemID string) {
	list, item, _ := strings.Cut(strings.TrimPrefix(key, s.prefix+"{i:"), ":")
	return unescape(list), unescape(strings.TrimSuffix(item, "}"))
}

// Owns reports whether a sorted set with this name is Topmost's.
func (s Space) Owns(key string) bool {
	return key == s.Boards() || strings.HasPrefix(key, s.prefix+"{")
}

// unescape returns "", which is no id, for text that escape did not write.
func unescape(text string) string {
	id, _ := url.QueryUnescape(text)
	return id
}
