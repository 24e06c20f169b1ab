package behaviour_test

import (
	"math"
	"time"
)

const secondsInADay = 24 * 60 * 60

// dayCalendar numbers a leaderboard's days by their local dates, from 1 January 1970.
type dayCalendar struct {
	zone *time.Location
	hour int
}

func (c dayCalendar) dayOf(at time.Time) int {
	_, offset := at.In(c.zone).Zone()
	return (int(at.Unix()) + offset - 3600*c.hour) / secondsInADay
}

// start watches the local clock for a day's first instant.
func (c dayCalendar) start(day int) time.Time {
	at := time.Unix(int64(day-1)*secondsInADay, 0).UTC()
	for c.dayOf(at) < day {
		at = at.Add(15 * time.Minute)
	}
	return at
}

func (c dayCalendar) today() int { return c.dayOf(time.Now()) }

// dayStretch is the days from one up to, but not including, another.
type dayStretch struct {
	period      string
	from, until int
}

func (s dayStretch) holds(day int) bool { return s.from <= day && day < s.until }

// isDaily reports whether each day has its own standings of a period.
func isDaily(period string) bool { return period == "DAILY" || period == "ROLLING" }

// dayWrite is one write, and what it does to any standings.
type dayWrite struct {
	madeOn int
	// moderates is set for a hiding or a removal, which decides who is listed and changes no result.
	moderates bool
	apply     func(dayStretch, *modelStandings)
}

// dayBoard is a leaderboard that keeps only its writes, and replays them for each read.
type dayBoard struct {
	modelRules
	dayCalendar
	periods     []string
	rollingDays int
	// retention is 0 to keep everything.
	retention time.Duration
	movement  bool

	writes []dayWrite
	// segments has what setSegments last set.
	segments map[string][]string
}

// stretch returns the one that a day picks.
func (m *dayBoard) stretch(period string, day int) dayStretch {
	monday := day - (day+3)%7
	return map[string]dayStretch{
		"DAILY": {period, day, day + 1}, "ROLLING": {period, day + 1 - m.rollingDays, day + 1},
		"WEEKLY": {period, monday, monday + 7}, "ALL_TIME": {period, 0, math.MaxInt32},
	}[period]
}

func (m *dayBoard) hasExpired(s dayStretch) bool {
	return m.retention > 0 && s.period != "ALL_TIME" && !time.Now().Before(m.start(s.until).Add(m.retention))
}

func (m *dayBoard) write(moderates bool, apply func(dayStretch, *modelStandings)) {
	m.writes = append(m.writes, dayWrite{m.today(), moderates, apply})
}

// replay returns standings with the results that they had when a day began, less the users who have left since.
func (m *dayBoard) replay(s dayStretch, day int) *modelStandings {
	standings := &modelStandings{modelRules: m.modelRules, hidden: map[string]bool{}, stamps: map[string]modelEntry{}}
	for _, write := range m.writes {
		if (write.madeOn < day || write.moderates) && !m.hasExpired(s) {
			write.apply(s, standings)
		}
	}
	return standings
}

func (m *dayBoard) standings(s dayStretch) *modelStandings { return m.replay(s, math.MaxInt) }

// yesterday returns the ranking that rankYesterday comes from.
func (m *dayBoard) yesterday(s dayStretch) *modelStandings {
	switch today := m.today(); {
	case !m.movement || s.until <= today:
		return new(modelStandings)
	case isDaily(s.period):
		return m.standings(m.stretch(s.period, today-1))
	default:
		return m.replay(s, today)
	}
}

// entering returns a score or a correction as standings take it: a new entry that names no segments has its user's own.
func (m *dayBoard) entering(entry modelEntry) func(*modelStandings) modelEntry {
	own := m.segments[entry.user]
	return func(standings *modelStandings) modelEntry {
		taken := entry
		if standings.index(entry.user) < 0 && entry.segments == nil {
			taken.segments = own
		}
		return taken
	}
}

// submit returns the payload, and the stretch that it describes.
func (m *dayBoard) submit(operator string, score modelEntry) (scoreOutcome, dayStretch) {
	day, enter := m.dayOf(score.reachedAt), m.entering(score)
	described, outcome := m.stretch(m.periods[0], day), scoreOutcome{Overtaken: boardRows{}}
	if standings := m.standings(described); !m.hasExpired(described) {
		outcome = standings.submit(operator, enter(standings))
	}
	m.write(false, func(s dayStretch, standings *modelStandings) {
		if s.holds(day) {
			standings.submit(operator, enter(standings))
		}
	})
	return outcome, described
}

func (m *dayBoard) correct(picked dayStretch, entry modelEntry) scoreOutcome {
	enter, before, now := m.entering(entry), m.standings(picked), time.Now()
	m.write(false, func(s dayStretch, standings *modelStandings) {
		if s == picked {
			standings.correct(enter(standings), now)
		}
	})
	return before.correct(enter(before), now)
}

func (m *dayBoard) setSegments(user string, segments []string) {
	m.segments[user] = segments
	today := m.today()
	m.write(false, func(s dayStretch, standings *modelStandings) {
		if i := standings.index(user); i >= 0 && s.until > today {
			standings.entries[i].segments = segments
		}
	})
}

func (m *dayBoard) setHidden(user string, hidden bool) {
	m.write(true, func(_ dayStretch, standings *modelStandings) {
		standings.hidden[user] = hidden
		if i := standings.index(user); i >= 0 {
			standings.stampNew(standings.entries[i])
		}
	})
}

func (m *dayBoard) remove(user string, from func(dayStretch) bool) {
	m.write(true, func(s dayStretch, standings *modelStandings) {
		if from(s) {
			standings.remove(user)
		}
	})
}

func anyStretch(dayStretch) bool { return true }

func (m *dayBoard) erase(user string) {
	m.remove(user, anyStretch)
	m.setHidden(user, false)
	delete(m.segments, user)
}
