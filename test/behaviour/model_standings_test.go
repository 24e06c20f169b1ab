package behaviour_test

import (
	"cmp"
	"slices"
	"time"
)

// modelRules are the settings that order and rank entries.
type modelRules struct {
	// orders has the score's order, and then each tiebreaker's.
	orders []string
	ties   string
}

// modelResult is a score and its tiebreakers, in whole millionths, so that sums are exact.
type modelResult []int64

func (r modelResult) numbers() (score float64, tiebreakers []float64) {
	numbers := make([]float64, len(r))
	for i, millionths := range r {
		numbers[i] = float64(millionths) / 1e6
	}
	return numbers[0], numbers[1:]
}

// compare is negative if a is the better result.
func (m modelRules) compare(a, b modelResult) int {
	for i, order := range m.orders {
		if a[i] == b[i] {
			continue
		}
		if order == highestFirst {
			return cmp.Compare(b[i], a[i])
		}
		return cmp.Compare(a[i], b[i])
	}
	return 0
}

type modelEntry struct {
	user      string
	result    modelResult
	reachedAt time.Time
	// setAt is the time of the latest correction, or SET that left the result as it was.
	setAt    time.Time
	metadata *string
	// segments is nil in a score that omits them.
	segments []string
	arrival  int
}

func (e *modelEntry) ignores(operator string, score modelEntry) bool {
	return operator == "SET" && (score.reachedAt.Before(e.reachedAt) || score.reachedAt.Before(e.setAt))
}

// modelStandings is standings as a plain slice, best first.
type modelStandings struct {
	modelRules
	entries []modelEntry
	// hidden is shared by all standings of a leaderboard. Only shown leaves those users out.
	hidden   map[string]bool
	arrivals int
	// shares has the newest last, and stamps the time and arrival of each team that has ever been listed.
	shares []modelShare
	stamps map[string]modelEntry
	// final is nil until the standings are.
	final *modelFinal
}

func (m *modelStandings) index(user string) int {
	return slices.IndexFunc(m.entries, func(e modelEntry) bool { return e.user == user })
}

func (m *modelStandings) remove(user string) int {
	i := m.index(user)
	if i < 0 {
		return 0
	}
	m.entries = slices.Delete(m.entries, i, i+1)
	m.shares = slices.DeleteFunc(m.shares, func(s modelShare) bool { return s.user == user })
	if m.final != nil {
		m.final.rows = slices.DeleteFunc(m.final.rows, func(row boardRow) bool { return row.User.ID == user })
	}
	return 1
}

// only returns a ranking of some of the entries.
func (m *modelStandings) only(keep func(modelEntry) bool) *modelStandings {
	return &modelStandings{modelRules: m.modelRules, entries: slices.DeleteFunc(slices.Clone(m.entries), func(e modelEntry) bool { return !keep(e) })}
}

func (m *modelStandings) shown() *modelStandings {
	return m.only(func(e modelEntry) bool { return !m.hidden[e.user] })
}

// put replaces a user's entry. One with no arrival is the latest to arrive.
func (m *modelStandings) put(entry modelEntry) {
	m.arrivals++
	entry.arrival = cmp.Or(entry.arrival, m.arrivals)
	m.entries = append(slices.DeleteFunc(m.entries, func(e modelEntry) bool { return e.user == entry.user }), entry)
	slices.SortFunc(m.entries, func(a, b modelEntry) int {
		return cmp.Or(m.compare(a.result, b.result), a.reachedAt.Compare(b.reachedAt), cmp.Compare(a.arrival, b.arrival), cmp.Compare(a.user, b.user))
	})
}

// rowOf returns nil for a user who is hidden or has no entry.
func (m *modelStandings) rowOf(user string) *boardRow {
	shown := m.shown()
	if i := shown.index(user); i >= 0 {
		return &shown.rows()[i]
	}
	return nil
}

// scoreOf returns nil for a user who has no entry.
func (m *modelStandings) scoreOf(user string) *float64 {
	if i := m.index(user); i >= 0 {
		score, _ := m.entries[i].result.numbers()
		return &score
	}
	return nil
}

// submit applies a score. Its operator is "" for the leaderboard's own, ADD.
func (m *modelStandings) submit(operator string, score modelEntry) scoreOutcome {
	next, before, applies := score, int64(0), true
	outcome := scoreOutcome{Changed: true, PreviousScore: m.scoreOf(next.user), Overtaken: boardRows{}}
	var above boardRows
	if old := m.rowOf(next.user); old != nil {
		outcome.PreviousRank, above = &old.Rank, m.shown().rows()[:old.Position-1]
	}
	if i := m.index(next.user); i >= 0 {
		old := &m.entries[i]
		before, applies = old.result[0], !old.ignores(operator, score)
		if outcome.Changed = applies; applies {
			next, outcome.Changed = m.take(cmp.Or(operator, "ADD"), old, score)
		}
	}
	if outcome.Changed {
		m.put(next)
	}
	totals := m.teamTotals()
	if operator == "" {
		m.give(next, score.result[0])
	} else if applies {
		m.override(next, before, outcome.PreviousScore == nil)
	}
	m.stampChanged(totals, score.reachedAt)
	outcome.Entry = m.rowOf(next.user)
	if outcome.Entry == nil {
		return outcome
	}
	for _, row := range m.shown().rows()[outcome.Entry.Position:] {
		if slices.ContainsFunc(above, func(earlier boardRow) bool { return earlier.User == row.User }) {
			outcome.Overtaken = append(outcome.Overtaken, row)
		}
	}
	return outcome
}

// take returns the entry that a score makes of an old one, and whether that replaces it. It updates one that stays.
func (m *modelStandings) take(operator string, old *modelEntry, score modelEntry) (modelEntry, bool) {
	if score.segments != nil {
		old.segments = score.segments
	}
	isEqual := slices.Equal(score.result, old.result)
	if operator == "SET" && isEqual {
		old.setAt = score.reachedAt
	}
	next := m.combine(operator, *old, score)
	return next, !slices.Equal(next.result, old.result) || operator == "BEST" && isEqual && score.reachedAt.Before(old.reachedAt)
}

// correct sets an entry. One that exists keeps all but its result, and any segments that are given.
func (m *modelStandings) correct(given modelEntry, now time.Time) scoreOutcome {
	previous, entry, before := m.scoreOf(given.user), given, int64(0)
	if i := m.index(given.user); i >= 0 {
		entry, before = m.entries[i], m.entries[i].result[0]
		entry.result = given.result
		if given.segments != nil {
			entry.segments = given.segments
		}
	}
	entry.setAt = now
	m.put(entry)
	m.override(entry, before, previous == nil)
	m.stampNew(m.entries[m.index(entry.user)])
	return scoreOutcome{Entry: m.rowOf(entry.user), PreviousScore: previous}
}

// combine returns the entry that a score would make of an old one.
func (m *modelStandings) combine(operator string, old, next modelEntry) modelEntry {
	next.segments, next.setAt = old.segments, old.setAt
	if operator == "ADD" {
		next.result = slices.Clone(next.result)
		for i := range next.result {
			next.result[i] += old.result[i]
		}
	}
	if operator == "BEST" && m.compare(old.result, next.result) < 0 {
		next.result = old.result
	}
	if operator != "BEST" && old.reachedAt.After(next.reachedAt) {
		next.reachedAt = old.reachedAt
	}
	return next
}

// rank returns the rank of a result that is listed after these entries.
func (m modelRules) rank(result modelResult, above []modelEntry) int {
	better, distinct := 0, 0
	for i, other := range above {
		if m.compare(other.result, result) < 0 {
			better++
			if i == 0 || !slices.Equal(above[i-1].result, other.result) {
				distinct++
			}
		}
	}
	return 1 + map[string]int{"FIRST_TO_REACH": len(above), "SHARED": better, "DENSE": distinct}[m.ties]
}

func (m *modelStandings) rows() boardRows {
	rows := boardRows{}
	for i, entry := range m.entries {
		row := boardRow{Rank: m.rank(entry.result, m.entries[:i]), Position: i + 1, ReachedAt: entry.reachedAt, Metadata: entry.metadata}
		row.Score, row.Tiebreakers = entry.result.numbers()
		row.Segments = modelSet(entry.segments)
		row.User.ID = entry.user
		rows = append(rows, row)
	}
	return rows
}

// modelSet returns segments as the API lists them.
func modelSet(segments []string) []string {
	set := append([]string{}, segments...)
	slices.Sort(set)
	return slices.Compact(set)
}

// modelFinal is what standings held when they became final.
type modelFinal struct {
	// rows lacks the users who have been removed since.
	rows  boardRows
	count int
	teams []modelTeamRow
}

func (m *modelStandings) finalize() {
	if m.final == nil {
		rows := m.shown().rows()
		m.final = &modelFinal{rows: rows, count: len(rows), teams: m.teamRows()}
	}
}

// results is nil until the standings are final.
func (m *modelStandings) results(keep func(boardRow) bool) boardRows {
	if m.final == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.final.rows), func(row boardRow) bool { return m.hidden[row.User.ID] || !keep(row) })
}
