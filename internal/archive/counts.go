package archive

import (
	"strconv"
	"strings"
)

// kinds has a row for each field of Record.
var kinds = [...]struct {
	one, many string
	matches   func(Record) bool
}{
	{"leaderboard", "leaderboards", func(r Record) bool { return r.Leaderboard != nil }},
	{"entry", "entries", func(r Record) bool { return r.Entry != nil }},
	{"kept seat", "kept seats", func(r Record) bool { return r.Seat != nil }},
	{"cohort", "cohorts", func(r Record) bool { return r.Cohort != nil }},
	{"tier", "tiers", func(r Record) bool { return r.Tier != nil }},
	{"user's segments", "users' segments", func(r Record) bool { return r.Segments != nil }},
	{"team entry", "team entries", func(r Record) bool { return r.TeamEntry != nil }},
	{"ban", "bans", func(r Record) bool { return r.Ban != nil }},
	{"hiding", "hidings", func(r Record) bool { return r.Hiding != nil }},
	{"result", "results", func(r Record) bool { return r.Result != nil }},
	{"final mark", "final marks", func(r Record) bool { return r.Final != nil }},
	{"history list", "history lists", func(r Record) bool { return r.HistoryList != nil }},
	{"view", "views", func(r Record) bool { return r.View != nil }},
	{"clear mark", "clear marks", func(r Record) bool { return r.Cleared != nil }},
	{"removal mark", "removal marks", func(r Record) bool { return r.Removed != nil }},
	{"cleared span", "cleared spans", func(r Record) bool { return r.ClearedSpan != nil }},
	{"viewer record", "viewer records", func(r Record) bool { return r.Counted != nil }},
	{"pause", "pauses", func(r Record) bool { return r.Paused != nil }},
	{"claim", "claims", func(r Record) bool { return r.Claim != nil }},
	{"profile", "profiles", func(r Record) bool { return r.Profile != nil }},
	{"cached profile", "cached profiles", func(r Record) bool { return r.CachedProfile != nil }},
	{"team profile", "team profiles", func(r Record) bool { return r.TeamProfile != nil }},
	{"item", "items", func(r Record) bool { return r.Item != nil }},
	{"hidden item", "hidden items", func(r Record) bool { return r.HiddenItem != nil }},
}

// Counts is how many records there are of each kind.
type Counts [len(kinds)]int

// Add counts a record.
func (c *Counts) Add(r Record) {
	for i, kind := range kinds {
		if kind.matches(r) {
			c[i]++
		}
	}
}

// Total is how many there are in all.
func (c Counts) Total() (total int) {
	for _, n := range c {
		total += n
	}
	return total
}

// String lists the counts, as in "1 leaderboard, 20 entries".
func (c Counts) String() string {
	var parts []string
	for i, n := range c {
		if n > 0 {
			parts = append(parts, Plural(n, kinds[i].one, kinds[i].many))
		}
	}
	if parts == nil {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}

// Plural writes a number with its noun, as in "1 entry" or "2 entries".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
