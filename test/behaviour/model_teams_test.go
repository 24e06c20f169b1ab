package behaviour_test

import (
	"slices"
	"strings"
	"time"
)

const modelTeamPrefix = "g:"

var modelTeamIDs = []string{"g:z", "g:a", "g:}"}

// modelTeamsIn returns the teams among some segments.
func modelTeamsIn(segments []string) []string {
	return slices.DeleteFunc(modelSet(segments), func(segment string) bool { return !strings.HasPrefix(segment, modelTeamPrefix) })
}

// modelShare is what a user has given a team in one standings. Teams' totals are summed from these at each read.
type modelShare struct {
	user, team string
	amount     int64
}

// give adds to a user's share in their entry's team, which becomes their newest.
func (m *modelStandings) give(entry modelEntry, amount int64) {
	for _, team := range modelTeamsIn(entry.segments) {
		share := modelShare{entry.user, team, amount}
		if i := slices.IndexFunc(m.shares, func(s modelShare) bool { return s.user == entry.user && s.team == team }); i >= 0 {
			share.amount += m.shares[i].amount
			m.shares = slices.Delete(m.shares, i, i+1)
		}
		m.shares = append(m.shares, share)
	}
}

// override follows a correction, or a score with an operator. The entry had the score before, unless it is new.
// A fall comes out of the newest shares, then out of the points that no team has, and last out of the entry's team.
func (m *modelStandings) override(entry modelEntry, before int64, isNew bool) {
	change, teamless := entry.result[0]-before, before
	for i, share := range slices.Backward(m.shares) {
		if share.user == entry.user {
			taken := max(0, min(-change, share.amount))
			m.shares[i].amount -= taken
			change, teamless = change+taken, teamless-share.amount
		}
	}
	change += max(0, min(-change, teamless))
	if change != 0 || isNew {
		m.give(entry, change)
	}
}

// teamTotals has the listed teams.
func (m *modelStandings) teamTotals() map[string]int64 {
	totals := map[string]int64{}
	for _, share := range m.shares {
		if !m.hidden[share.user] {
			totals[share.team] += share.amount
		}
	}
	return totals
}

// stampChanged gives a score's time to the teams that it has changed or listed, unless theirs is later.
func (m *modelStandings) stampChanged(before map[string]int64, at time.Time) {
	m.arrivals++
	for team, total := range m.teamTotals() {
		if old, wasListed := before[team]; !wasListed || old != total {
			m.stamps[team] = modelEntry{reachedAt: slices.MaxFunc([]time.Time{at, m.stamps[team].reachedAt}, time.Time.Compare), arrival: m.arrivals}
		}
	}
}

// stampNew gives an entry's time to the teams that moderation has listed, if they have never had one.
func (m *modelStandings) stampNew(entry modelEntry) {
	for team := range m.teamTotals() {
		if _, has := m.stamps[team]; !has {
			m.stamps[team] = entry
		}
	}
}

type modelTeamRow struct {
	Rank, Position int
	Score          float64
	ReachedAt      time.Time
	Team           struct{ ID string }
}

func (m *modelStandings) teamRows() []modelTeamRow {
	if m.final != nil {
		return m.final.teams
	}
	ranking := modelStandings{modelRules: modelRules{orders: m.orders[:1], ties: m.ties}}
	for team, total := range m.teamTotals() {
		ranking.put(modelEntry{user: team, result: modelResult{total}, reachedAt: m.stamps[team].reachedAt, arrival: m.stamps[team].arrival})
	}
	rows := []modelTeamRow{}
	for _, row := range ranking.rows() {
		rows = append(rows, modelTeamRow{Rank: row.Rank, Position: row.Position, Score: row.Score, ReachedAt: row.ReachedAt, Team: row.User})
	}
	return rows
}
