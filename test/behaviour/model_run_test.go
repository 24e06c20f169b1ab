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

// modelPlayer draws the inputs for one leaderboard, and compares its answers with a model's.
type modelPlayer struct {
	board testBoard
	rules modelRules
	users []string
	// segmented is false for a leaderboard that never gets a segment.
	segmented, hasTeams bool
	// steps says what has been done, for a failure's message.
	steps []string
}

func drawRules(t *rapid.T) modelRules {
	return modelRules{
		orders: rapid.SliceOfN(rapid.SampledFrom(boardOrders), 1, rapid.SampledFrom([]int{1, 2, 4}).Draw(t, "numbers")).Draw(t, "orders"),
		ties:   rapid.SampledFrom(boardTieRules).Draw(t, "ties"),
	}
}

func (r *modelPlayer) settings(periods []string) testkit.Vars {
	settings := withTiebreakers(r.rules.orders[1:]...)
	settings["order"], settings["ties"], settings["periods"] = r.rules.orders[0], r.rules.ties, periods
	if r.hasTeams {
		settings["teamPrefix"] = modelTeamPrefix
	}
	return settings
}

// modelRun applies each operation to a leaderboard and to the model. Its exported methods are rapid's actions.
type modelRun struct {
	modelPlayer
	test  testing.TB
	model modelBoard
	// hides is false for a leaderboard that never hides a user.
	hides bool
	// latest is the latest week that has been played.
	latest int
}

// newModelRun draws a leaderboard and creates it.
func newModelRun(test testing.TB, t *rapid.T, client testkit.Client, id string, users []string) *modelRun {
	m := modelBoard{
		modelRules:    drawRules(t),
		modelCalendar: newModelCalendar(rapid.SampledFrom([]int{3, 1, 6, 100}).Draw(t, "this week"), rapid.IntRange(2, 3).Draw(t, "season weeks")),
		periods:       rapid.SampledFrom(modelPeriods).Draw(t, "periods"),
		stretches:     map[modelStretch]*modelStandings{}, hidden: map[string]bool{}, segments: map[string][]string{},
	}
	player := modelPlayer{rules: m.modelRules, users: users, hasTeams: rapid.Bool().Draw(t, "teams")}
	settings := player.settings(m.periods)
	settings["weekStartsOn"] = strings.ToUpper(m.origin.Weekday().String())
	if slices.Contains(m.periods, "SEASON") {
		settings["startsAt"], settings["seasonDays"] = m.origin, 7*m.seasonWeeks
	}
	if m.periods[0] != "ALL_TIME" && rapid.SampledFrom([]bool{true, true, false}).Draw(t, "league") {
		size := rapid.IntRange(2, 4).Draw(t, "size")
		promote := rapid.SampledFrom([]int{1, 2, 0}).Draw(t, "promote")
		demote := size - promote - rapid.IntRange(0, size-promote).Draw(t, "staying")
		m.league = &modelLeague{size: size, promote: promote, demote: demote}
		settings["league"] = withLeague(size, promote, demote, metals...)["league"]
	}
	player.board, player.segmented = newBoard(client, id, settings), player.hasTeams || rapid.Bool().Draw(t, "segmented")
	r := &modelRun{modelPlayer: player, test: test, model: m, hides: rapid.SampledFrom([]bool{true, true, false}).Draw(t, "hides")}
	r.note("create %v, whose week 0 begins on %s", settings, m.origin.Format(time.DateOnly))
	return r
}

// These are functions because parallel tests cannot share a generator: it writes its name on first use.

func (r *modelPlayer) anyUser() *rapid.Generator[string] { return rapid.SampledFrom(r.users) }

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

func (r *modelPlayer) note(format string, args ...any) {
	r.steps = append(r.steps, fmt.Sprintf(format, args...))
}

func (r *modelPlayer) equal(want, got any) {
	require.Equal(r.board.T, want, got, "after these steps:\n%s", strings.Join(r.steps, "\n"))
}

func (r *modelRun) Check(*rapid.T) {}
