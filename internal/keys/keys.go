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

// Migrating is a string that exists until a migration has ended. It is on the slot of Format.
func (s Space) Migrating() string { return s.prefix + "{" + s.Format() + "}:migrating" }

// Lists is a hash from history list id to settings, and the channel for its changes.
func (s Space) Lists() string { return s.prefix + "lists" }

// Merges is a sorted set that exists while an export runs: the exports, and the merges since.
func (s Space) Merges() string { return s.prefix + "merges" }

// MergeCount is a string that every merge increases. It is on the slot of Merges.
func (s Space) MergeCount() string { return s.prefix + "{" + s.Merges() + "}:count" }

// Heartbeat is a channel that servers subscribe to, to test their connection.
func (s Space) Heartbeat() string { return s.prefix + "heartbeat" }

// Profiles is the channel that carries the id of each user whose profile changes, and likewise a TeamMessage.
func (s Space) Profiles() string { return s.prefix + "profiles" }

// Demo is a string that exists once the sample data has been added.
func (s Space) Demo() string { return s.prefix + "demo" }
