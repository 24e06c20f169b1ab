package behaviour_test

import (
	"math"
	"time"
)

// modelCalendar counts weeks from its origin. Now is the middle of a week, so that none ends under a test.
type modelCalendar struct {
	origin                time.Time
	thisWeek, seasonWeeks int
}

func newModelCalendar(thisWeek, seasonWeeks int) modelCalendar {
	return modelCalendar{time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, -3-7*thisWeek), thisWeek, seasonWeeks}
}

func (c modelCalendar) start(week int) time.Time { return c.origin.AddDate(0, 0, 7*week) }

// weeksIn returns the length of a period.
func (c modelCalendar) weeksIn(period string) int {
	return map[string]int{"WEEKLY": 1, "SEASON": c.seasonWeeks, "ALL_TIME": math.MaxInt32}[period]
}

// modelStretch is the weeks from one up to, but not including, another.
type modelStretch struct {
	period      string
	from, until int
}

func (c modelCalendar) stretch(period string, week int) modelStretch {
	weeks := c.weeksIn(period)
	return modelStretch{period, week - week%weeks, week - week%weeks + weeks}
}

// number counts the stretches of a period from 0.
func (s modelStretch) number() int { return s.from / (s.until - s.from) }

// modelBoard is a leaderboard whose operator is ADD.
type modelBoard struct {
	modelRules
	modelCalendar
	periods []string
	league  *modelLeague
	// finalBefore is the first week that is not final. It is nil without finalAfterSeconds.
	finalBefore *int

	stretches map[modelStretch]*modelStandings
	hidden    map[string]bool
	// segments has what setSegments last set.
	segments map[string][]string
}

func (m *modelBoard) standings(s modelStretch) *modelStandings {
	if m.stretches[s] == nil {
		m.stretches[s] = &modelStandings{modelRules: m.modelRules, hidden: m.hidden, stamps: map[string]modelEntry{}}
		if m.isFinal(s) {
			m.stretches[s].finalize()
		}
	}
	return m.stretches[s]
}

// round returns nil outside a league's period.
func (m *modelBoard) round(s modelStretch) *modelRound {
	if m.league == nil || s.period != m.periods[0] {
		return nil
	}
	for next := len(m.league.rounds); next <= s.number(); next++ {
		standings := m.standings(m.stretch(s.period, next*m.weeksIn(s.period)))
		m.league.rounds = append(m.league.rounds, &modelRound{standings: standings, seats: map[string]*modelCohort{}})
	}
	return m.league.rounds[s.number()]
}

func (m *modelBoard) isFinal(s modelStretch) bool {
	return m.finalBefore != nil && s.until <= *m.finalBefore
}

func (m *modelBoard) isSettled(s modelStretch) bool {
	return m.round(s) != nil && s.number() < m.league.settled
}

// finalize makes final all that has ended when a week begins.
func (m *modelBoard) finalize(week int) {
	m.finalBefore = &week
	for s, standings := range m.stretches {
		if m.isFinal(s) {
			standings.finalize()
		}
	}
	if m.league != nil {
		m.league.settle(m.stretch(m.periods[0], week).number())
	}
}

// enter readies standings for a user's score or correction, which it returns with the segments that it then has.
func (m *modelBoard) enter(s modelStretch, entry modelEntry) modelEntry {
	if m.standings(s).index(entry.user) >= 0 {
		return entry
	}
	if m.round(s) != nil {
		if m.finalBefore == nil {
			m.league.settle(s.number())
		}
		m.league.settle(s.number() - 1)
		m.league.seat(s.number(), entry.user)
	}
	if entry.segments == nil {
		entry.segments = m.segments[entry.user]
	}
	return entry
}

func (m *modelBoard) reseat(cause string) {
	if m.league != nil {
		m.league.reseat(cause)
	}
}

func (m *modelBoard) refuses(segments []string) bool { return len(modelTeamsIn(segments)) > 1 }

// modelAnswer is a write's payload, or the code of its error.
type modelAnswer struct {
	scoreOutcome
	code string
}

func (m *modelBoard) submit(operator string, week int, score modelEntry) modelAnswer {
	if m.refuses(score.segments) {
		return modelAnswer{code: "BAD_USER_INPUT"}
	}
	defer m.reseat(score.user)
	answer := modelAnswer{code: "LEADERBOARD_CLOSED"}
	for _, period := range m.periods {
		s := m.stretch(period, week)
		if m.isFinal(s) || m.isSettled(s) {
			continue
		}
		if outcome := m.standings(s).submit(operator, m.enter(s, score)); period == m.periods[0] {
			answer = modelAnswer{scoreOutcome: outcome}
		} else if answer.code != "" {
			answer = modelAnswer{scoreOutcome: scoreOutcome{Overtaken: boardRows{}}}
		}
	}
	return answer
}

func (m *modelBoard) correct(s modelStretch, entry modelEntry) modelAnswer {
	switch {
	case m.refuses(entry.segments):
		return modelAnswer{code: "BAD_USER_INPUT"}
	case m.isFinal(s), m.isSettled(s) && m.standings(s).index(entry.user) < 0:
		return modelAnswer{code: "LEADERBOARD_CLOSED"}
	}
	defer m.reseat(entry.user)
	return modelAnswer{scoreOutcome: m.standings(s).correct(m.enter(s, entry), time.Now())}
}

func (m *modelBoard) setSegments(user string, segments []string) {
	m.segments[user] = segments
	for s, standings := range m.stretches {
		if i := standings.index(user); i >= 0 && s.until > m.thisWeek {
			standings.entries[i].segments = segments
		}
	}
}

func (m *modelBoard) setHidden(user string, hidden bool) {
	m.hidden[user] = hidden
	for _, standings := range m.stretches {
		if i := standings.index(user); i >= 0 {
			standings.stampNew(standings.entries[i])
		}
	}
	m.reseat(user)
}

func (m *modelBoard) removeFrom(s modelStretch, user string) int {
	defer m.reseat(user)
	return m.standings(s).remove(user)
}

func (m *modelBoard) remove(user string) (count int) {
	defer m.reseat(user)
	for _, standings := range m.stretches {
		count += standings.remove(user)
	}
	return count
}

func (m *modelBoard) erase(user string) {
	if m.league != nil {
		m.league.erase(user)
	}
	m.remove(user)
	delete(m.hidden, user)
	delete(m.segments, user)
}
