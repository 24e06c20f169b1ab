package behaviour_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

var (
	modelUserIDs    = []string{"m", "z", "a", "aa", "}", "é", "0"}
	modelSegmentIDs = []string{"a", "a:b", "1"}
	modelPeriods    = [][]string{{"WEEKLY", "SEASON"}, {"ALL_TIME"}, {"WEEKLY", "ALL_TIME"}, {"SEASON", "WEEKLY", "ALL_TIME"}, {"WEEKLY"}}
)

// modelRun applies each operation to a leaderboard and to the model. Its exported methods are rapid's actions.
type modelRun struct {
	test  testing.TB
	board testBoard
	model modelBoard
	users []string
	// segmented is false for a leaderboard that never gets a segment, and hides for one that never hides a user.
	segmented, hides bool
	// latest is the latest week that has been played.
	latest int
	// steps says what has been done, for a failure's message.
	steps []string
}

// newModelRun draws a leaderboard and creates it.
func newModelRun(test testing.TB, t *rapid.T, client testkit.Client, id string, users []string) *modelRun {
	m := modelBoard{
		modelRules: modelRules{
			orders: rapid.SliceOfN(rapid.SampledFrom(boardOrders), 1, rapid.SampledFrom([]int{1, 2, 4}).Draw(t, "numbers")).Draw(t, "orders"),
			ties:   rapid.SampledFrom(boardTieRules).Draw(t, "ties"),
		},
		modelCalendar: newModelCalendar(rapid.SampledFrom([]int{3, 1, 6, 100}).Draw(t, "this week"), rapid.IntRange(2, 3).Draw(t, "season weeks")),
		periods:       rapid.SampledFrom(modelPeriods).Draw(t, "periods"),
		hasTeams:      rapid.Bool().Draw(t, "teams"),
		stretches:     map[modelStretch]*modelStandings{}, hidden: map[string]bool{}, segments: map[string][]string{},
	}
	settings := withTiebreakers(m.orders[1:]...)
	settings["order"], settings["ties"], settings["periods"] = m.orders[0], m.ties, m.periods
	settings["weekStartsOn"] = strings.ToUpper(m.origin.Weekday().String())
	if slices.Contains(m.periods, "SEASON") {
		settings["startsAt"], settings["seasonDays"] = m.origin, 7*m.seasonWeeks
	}
	if m.hasTeams {
		settings["teamPrefix"] = modelTeamPrefix
	}
	if m.periods[0] != "ALL_TIME" && rapid.SampledFrom([]bool{true, true, false}).Draw(t, "league") {
		size := rapid.IntRange(2, 4).Draw(t, "size")
		promote := rapid.SampledFrom([]int{1, 2, 0}).Draw(t, "promote")
		demote := size - promote - rapid.IntRange(0, size-promote).Draw(t, "staying")
		m.league = &modelLeague{size: size, promote: promote, demote: demote}
		settings["league"] = withLeague(size, promote, demote, metals...)["league"]
	}
	r := &modelRun{
		test: test, board: newBoard(client, id, settings), model: m, users: users,
		segmented: m.hasTeams || rapid.Bool().Draw(t, "segmented"), hides: rapid.SampledFrom([]bool{true, true, false}).Draw(t, "hides"),
	}
	r.note("create %v, whose week 0 begins on %s", settings, m.origin.Format(time.DateOnly))
	return r
}

// These are functions because parallel tests cannot share a generator: it writes its name on first use.

func (r *modelRun) anyUser() *rapid.Generator[string] { return rapid.SampledFrom(r.users) }

func modelSizes() *rapid.Generator[int] { return rapid.IntRange(0, 4) }

// drawWeek mostly stays in the latest two weeks, so that cohorts fill and a review changes them.
func (r *modelRun) drawWeek(t *rapid.T) int {
	if r.model.periods[0] == "ALL_TIME" {
		return 0
	}
	week := r.latest + rapid.SampledFrom([]int{0, 0, -1, 0, -1, 0, 0, 1, 0, -1, 0, 0, 1, -2, 2, 0, 0}).Draw(t, "weeks on")
	return min(max(0, week), r.model.thisWeek)
}

func (r *modelRun) drawStretch(t *rapid.T) modelStretch {
	return r.model.stretch(rapid.SampledFrom(r.model.periods).Draw(t, "period"), r.drawWeek(t))
}

// in picks standings for a read, and pick for a correction or a removal.
func (r *modelRun) in(s modelStretch) testBoard {
	return r.board.in("period: %s, at: %q", s.period, r.model.start(s.from).Format(time.RFC3339))
}

func (r *modelRun) pick(s modelStretch) testkit.Vars {
	return testkit.Vars{"period": s.period, "at": r.model.start(s.from)}
}

func (r *modelRun) note(format string, args ...any) {
	r.steps = append(r.steps, fmt.Sprintf(format, args...))
}

func (r *modelRun) equal(want, got any) {
	require.Equal(r.board.T, want, got, "after these steps:\n%s", strings.Join(r.steps, "\n"))
}

func (r *modelRun) Check(*rapid.T) {}
