// Package keys builds the name of every Redis key and channel. The names are a
// stored format, described in docs/formats.md.
//
// The keys of a leaderboard share one hash tag, and so do those of a user, so
// that a score or a view is one script on one Cluster slot.
package keys

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"regexp"
)

// Space is the set of names under one --key-prefix.
type Space struct{ prefix string }

// A brace in the prefix would take over the hash tag, and a wildcard would break SCAN.
var prefixPattern = regexp.MustCompile(`^[A-Za-z0-9_.:-]{1,64}$`)

// New returns the names that start with prefix.
func New(prefix string) (Space, error) {
	if !prefixPattern.MatchString(prefix) {
		return Space{}, fmt.Errorf("%q must be 1 to 64 letters, digits or any of _ . : -", prefix)
	}
	return Space{prefix + ":"}, nil
}

// escape is one-to-one, and leaves no brace, colon or wildcard.
func escape(id string) string { return url.QueryEscape(id) }

// Format is a string: the version of this layout.
func (s Space) Format() string { return s.prefix + "format" }

// Boards is a sorted set of leaderboard ids, all scored 0.
func (s Space) Boards() string { return s.prefix + "boards" }

// Lists is a hash from history list id to settings, and the channel for its changes.
func (s Space) Lists() string { return s.prefix + "lists" }

// Heartbeat is a channel that servers subscribe to, to test their connection.
func (s Space) Heartbeat() string { return s.prefix + "heartbeat" }

// Board is a hash of a leaderboard's settings and counters, and the channel for its changes.
func (s Space) Board(id string) string { return s.prefix + "{b:" + escape(id) + "}" }

// Generation is the set of names that belong to one life of a leaderboard.
type Generation struct{ prefix string }

// Generation returns the names that one life of a leaderboard owns.
func (s Space) Generation(boardID, generation string) Generation {
	return Generation{s.Board(boardID) + ":" + generation + ":"}
}

// Stretches is a sorted set of the stretches with standings, scored by their end.
func (g Generation) Stretches() string { return g.prefix + "stretches" }

// Bans is a set of user ids.
func (g Generation) Bans() string { return g.prefix + "bans" }

// Receipt is a string that records the use of an idempotency key.
func (g Generation) Receipt(digest string) string { return g.prefix + "receipt:" + digest }

// Standings returns a stretch's four keys: the sorted set of entries, the hash
// from user id to stamp, the hash from user id to metadata, and the sorted set
// of distinct scores that DENSE ranks need.
func (g Generation) Standings(stretch string) []string {
	base := g.prefix + stretch
	return []string{base + ":entries", base + ":stamps", base + ":metadata", base + ":scores"}
}

// User is the channel for changes to a user's histories, and starts their keys.
func (s Space) User(id string) string { return s.prefix + "{u:" + escape(id) + "}" }

// Profile is a string: the card set by updateProfile.
func (s Space) Profile(userID string) string { return s.User(userID) + ":profile" }

// Sourced is a string: the profile source's last answer about a user.
func (s Space) Sourced(userID string) string { return s.User(userID) + ":sourced" }

// Paused is a string that exists while a user's histories are paused.
func (s Space) Paused(userID string) string { return s.User(userID) + ":paused" }

// Views is a sorted set: a history's item ids, by the time of their last view.
func (s Space) Views(userID, listID string) string {
	return s.User(userID) + ":views:" + escape(listID)
}

// History returns a history's four keys: Views, the hash from item id to
// metadata, the time it was last cleared, and Paused.
func (s Space) History(userID, listID string) []string {
	user, list := s.User(userID), escape(listID)
	return []string{s.Views(userID, listID), user + ":metadata:" + list, user + ":cleared:" + list, s.Paused(userID)}
}

// Item is a string: the card set by updateItems.
func (s Space) Item(listID, itemID string) string {
	return s.prefix + "{i:" + escape(listID) + ":" + escape(itemID) + "}"
}

// Erased is a string that exists for some seconds after a user is erased, so
// that a late answer of the profile source is not kept. It must not name them.
func (s Space) Erased(userID string) string {
	return fmt.Sprintf("%serased:%.8x", s.prefix, sha256.Sum256([]byte(userID)))
}

// Demo is a string that exists once the sample data has been added.
func (s Space) Demo() string { return s.prefix + "demo" }
