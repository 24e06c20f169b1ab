package archive

import (
	"strconv"
	"strings"
)

// kinds names the fields of Record, in their order.
var kinds = [...]struct{ one, many string }{
	{"leaderboard", "leaderboards"}, {"entry", "entries"}, {"kept seat", "kept seats"}, {"cohort", "cohorts"}, {"tier", "tiers"}, {"ban", "bans"},
	{"hiding", "hidings"}, {"result", "results"}, {"final mark", "final marks"},
	{"history list", "history lists"}, {"view", "views"}, {"clear mark", "clear marks"}, {"removal mark", "removal marks"}, {"cleared span", "cleared spans"},
	{"pause", "pauses"}, {"claim", "claims"},
	{"profile", "profiles"}, {"cached profile", "cached profiles"}, {"item", "items"}, {"hidden item", "hidden items"},
}

// Counts is how many records there are of each kind.
type Counts [len(kinds)]int

// Add counts a record.
func (c *Counts) Add(r Record) {
	for i, set := range [len(kinds)]bool{
		r.Leaderboard != nil, r.Entry != nil, r.Seat != nil, r.Cohort != nil, r.Tier != nil, r.Ban != nil,
		r.Hiding != nil, r.Result != nil, r.Final != nil,
		r.HistoryList != nil, r.View != nil, r.Cleared != nil, r.Removed != nil, r.ClearedSpan != nil,
		r.Paused != nil, r.Claim != nil,
		r.Profile != nil, r.CachedProfile != nil, r.Item != nil, r.HiddenItem != nil,
	} {
		if set {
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
