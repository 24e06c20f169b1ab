// Package keys builds the name of every Redis key and channel. The names are a
// stored format, described in docs/formats.md.
//
// The keys of a leaderboard share one hash tag, and so do those of a user, so
// that a score or a view is one script on one Cluster slot.
package keys

import (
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

// BoardsPending is a hash of the ids that are just being added to Boards or taken out of it.
// Its hash tag is that key's whole name, which puts it on the same slot.
func (s Space) BoardsPending() string { return s.prefix + "{" + s.Boards() + "}:pending" }

// Lists is a hash from history list id to settings, and the channel for its changes.
func (s Space) Lists() string { return s.prefix + "lists" }

// Merges is a sorted set that exists while an export runs: the exports, and the merges since.
func (s Space) Merges() string { return s.prefix + "merges" }

// Heartbeat is a channel that servers subscribe to, to test their connection.
func (s Space) Heartbeat() string { return s.prefix + "heartbeat" }

// Profiles is the channel that carries the id of each user whose profile changes.
func (s Space) Profiles() string { return s.prefix + "profiles" }

// Board is a hash of a leaderboard's settings and counters, and the channel for its changes.
func (s Space) Board(id string) string { return s.prefix + "{b:" + escape(id) + "}" }

// Leaderboard is the keys that belong to one generation of a leaderboard as a
// whole. Scripts see this and the types below under their JSON names.
type Leaderboard struct {
	// Hash is the key that Space.Board names.
	Hash string `json:"hash" script:"key"`
	// Bans is a set of user ids.
	Bans string `json:"bans" script:"key"`
	// Stretches is a sorted set of the stretches with standings, scored by their end.
	Stretches string `json:"stretches" script:"key"`
	// Hidden and Reasons are hashes from user id to the sanction of their hiding, and of their ban
	// if that has one. They are "" unless Extended has named them.
	Hidden  string `json:"hidden,omitempty" script:"key"`
	Reasons string `json:"reasons,omitempty" script:"key"`
	// Tiers is a hash from user id to their tier. It is "" unless WithLeague has named it.
	Tiers string `json:"tiers,omitempty" script:"key"`

	prefix string
}

// Leaderboard returns the keys of one generation.
func (s Space) Leaderboard(id, generation string) Leaderboard {
	hash := s.Board(id)
	prefix := hash + ":" + generation + ":"
	return Leaderboard{Hash: hash, Bans: prefix + "bans", Stretches: prefix + "stretches", prefix: prefix}
}

// Receipt is a string that records the use of an idempotency key.
func (l Leaderboard) Receipt(digest string) string { return l.prefix + "receipt:" + digest }

// ReceiptCount is a string that counts the receipts of one user's token, and names them by a digest.
func (l Leaderboard) ReceiptCount(digest string) string { return l.prefix + "receipts:" + digest }

// Pace is a string that counts one user's scores in a minute, and names them by a digest.
func (l Leaderboard) Pace(digest string) string { return l.prefix + "pace:" + digest }

// Standings is the keys of one stretch's standings. In Lua, standings.keys lists them.
type Standings struct {
	// Entries is the ranking: a sorted set of members.
	Entries string `json:"entries" script:"key"`
	// Stamps is a hash from user id to the stamp that starts their member.
	Stamps string `json:"stamps" script:"key"`
	// Metadata is a hash from user id to metadata.
	Metadata string `json:"metadata" script:"key"`
	// Scores is a sorted set of the distinct scores, which only DENSE ranks need.
	Scores string `json:"scores" script:"key"`
}

// Standings returns the keys of the named stretch.
func (l Leaderboard) Standings(stretch string) Standings {
	base := l.prefix + stretch
	return Standings{Entries: base + ":entries", Stamps: base + ":stamps", Metadata: base + ":metadata", Scores: base + ":scores"}
}

// Groups is the keys that rank the segments and cohorts of one stretch. Only a leaderboard in format 2 has them.
type Groups struct {
	// Entries is a sorted set of the members of all groups.
	Entries string `json:"entries" script:"key"`
	// Scores is a sorted set of each group's distinct results, which only DENSE ranks need.
	Scores string `json:"scores" script:"key"`
	// Segments is a hash from user id to the segments of their entry.
	Segments string `json:"segments" script:"key"`
}

// Groups returns the keys of the named stretch.
func (l Leaderboard) Groups(stretch string) *Groups {
	base := l.prefix + stretch
	return &Groups{Entries: base + ":groups", Scores: base + ":groupscores", Segments: base + ":segments"}
}

// Extended adds the keys that only a leaderboard in format 2 has.
func (l Leaderboard) Extended() Leaderboard {
	l.Hidden, l.Reasons = l.prefix+"hidden", l.prefix+"reasons"
	return l
}

// Unranked is a hash from each hidden user with an entry in the named stretch to its score and segments.
func (l Leaderboard) Unranked(stretch string) string { return l.prefix + stretch + ":unranked" }

// Results is a hash of the best rows of the named stretch, once that is final.
func (l Leaderboard) Results(stretch string) string { return l.prefix + stretch + ":results" }

// WithLeague adds the key that only a league has.
func (l Leaderboard) WithLeague() Leaderboard {
	l.Tiers = l.prefix + "tiers"
	return l
}

// League is the keys that a league uses in one stretch.
type League struct {
	// Seats is a hash from user id to the number of their cohort.
	Seats string `json:"seats" script:"key"`
	// Cohorts is a hash of each cohort's tier and taken seats.
	Cohorts string `json:"cohorts" script:"key"`
	// Tiers is that of Leaderboard, which all stretches share.
	Tiers string `json:"tiers" script:"key"`
}

// League returns the keys of the named stretch.
func (l Leaderboard) League(stretch string) League {
	base := l.prefix + stretch
	return League{Seats: base + ":seats", Cohorts: base + ":cohorts", Tiers: l.Tiers}
}

// Demo is a string that exists once the sample data has been added.
func (s Space) Demo() string { return s.prefix + "demo" }
