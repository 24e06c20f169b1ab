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

var modelUserIDs = []string{"m", "z", "a", "aa", "}", "é", "0"}

// These are functions because parallel tests cannot share a generator: it writes its name on first use.

func modelUsers() *rapid.Generator[string] { return rapid.SampledFrom(modelUserIDs) }

func modelSegments() *rapid.Generator[string] { return rapid.SampledFrom([]string{"a", "a:b", "1"}) }

func modelSizes() *rapid.Generator[int] { return rapid.IntRange(0, 4) }

// modelRun applies each operation to a leaderboard and to the model. Its exported methods are rapid's actions.
type modelRun struct {
	board testBoard
	model modelBoard
	// segmented is false for a leaderboard that never gets a segment.
	segmented bool
	// reviewed is false for one that never hides a user.
	reviewed bool
}

func newModelRun(t *rapid.T, client testkit.Client, id string) *modelRun {
	rules := modelRules{
		orders: rapid.SliceOfN(rapid.SampledFrom(boardOrders), 1, rapid.SampledFrom([]int{1, 2, 4}).Draw(t, "numbers")).Draw(t, "orders"),
		ties:   rapid.SampledFrom(boardTieRules).Draw(t, "ties"),
	}
	settings := []testkit.Vars{{"order": rules.orders[0], "ties": rules.ties}, withTiebreakers(rules.orders[1:]...)}
	model := modelBoard{allTime: &modelStandings{modelRules: rules, hidden: map[string]bool{}}, weeks: map[int]*modelStandings{}}
	if rapid.Bool().Draw(t, "league") {
		size := rapid.IntRange(2, 4).Draw(t, "size")
		promote := rapid.SampledFrom([]int{1, 2, 0}).Draw(t, "promote")
		demote := size - promote - rapid.IntRange(0, size-promote).Draw(t, "staying")
		model.league = &modelLeague{size: size, promote: promote, demote: demote, tiers: map[string]int{}, cohorts: map[int][]*modelCohort{}}
		settings = append(settings, withLeague(size, promote, demote, metals...), testkit.Vars{"periods": []string{"WEEKLY", "ALL_TIME"}})
	}
	return &modelRun{board: newBoard(client, id, settings...), model: model, segmented: rapid.Bool().Draw(t, "segmented"), reviewed: rapid.Bool().Draw(t, "reviewed")}
}

func (r *modelRun) drawResult(t *rapid.T) modelResult {
	result := modelResult{rapid.SampledFrom([]int64{0, 1e6, -1e6, 2e6, 1e5, 2e5, 3e5, 1, -1, 1e13, 1234567890123}).Draw(t, "score")}
	for range r.model.allTime.orders[1:] {
		result = append(result, rapid.SampledFrom([]int64{0, 1e6, -1e6, -1, 256e6}).Draw(t, "tiebreaker"))
	}
	return result
}

// drawWeek mostly stays in a league's open week, so that cohorts fill.
func (r *modelRun) drawWeek(t *rapid.T) int {
	if r.model.league == nil {
		return 0
	}
	return max(0, r.model.league.open+rapid.SampledFrom([]int{0, 0, 0, 0, 1, -1, 2, 0, 0, 0}).Draw(t, "weeks on"))
}

// drawStandings picks a ranking to read: of a week or all time, and whole or of a segment.
func (r *modelRun) drawStandings(t *rapid.T) (testBoard, *modelStandings) {
	board, standings := r.board.in("period: ALL_TIME"), r.model.allTime
	if r.model.league != nil && rapid.Bool().Draw(t, "weekly") {
		week := r.drawWeek(t)
		board, standings = r.board.week(week), r.model.week(week)
	}
	standings = standings.shown()
	if !r.segmented || rapid.Bool().Draw(t, "whole") {
		return board, standings
	}
	segment := modelSegments().Draw(t, "segment")
	return board.inSegment(segment), standings.only(func(e modelEntry) bool { return slices.Contains(e.segments, segment) })
}

func (r *modelRun) Submit(t *rapid.T) {
	first := rapid.SampledFrom([]int{10, 1, 0}).Draw(t, "overtaken")
	var inputs []any
	var want []scoreOutcome
	for range rapid.SampledFrom([]int{4, 6, 1, 2}).Draw(t, "scores") {
		operator, week := rapid.SampledFrom([]string{"ADD", "SET", "BEST"}).Draw(t, "operator"), r.drawWeek(t)
		entry := modelEntry{
			user: modelUsers().Draw(t, "user"), result: r.drawResult(t),
			// The lowest byte of the time wraps around among these three.
			reachedAt: weekStart(week).Add(time.Duration(rapid.IntRange(255, 257).Draw(t, "at")) * time.Millisecond),
			metadata:  rapid.Ptr(rapid.SampledFrom([]string{"", "x"}), true).Draw(t, "metadata"),
		}
		if r.segmented && rapid.Bool().Draw(t, "with segments") {
			entry.segments = append([]string{}, rapid.SliceOfN(modelSegments(), 0, 3).Draw(t, "segments")...)
		}
		score, tiebreakers := entry.result.numbers()
		inputs = append(inputs, r.board.scoreInput(entry.user, score, testkit.Vars{
			"operator": operator, "at": entry.reachedAt, "metadata": entry.metadata, "tiebreakers": tiebreakers, "segments": entry.segments,
		})["in"])
		outcome := r.model.submit(operator, week, entry)
		outcome.Overtaken = outcome.Overtaken[:min(first, len(outcome.Overtaken))]
		want = append(want, outcome)
	}
	require.Equal(t, want, r.board.overtake(first, inputs))
}

func (r *modelRun) Remove(t *rapid.T) {
	user := modelUsers().Draw(t, "user")
	count := r.model.remove(user)
	if rapid.Bool().Draw(t, "keep the user") {
		require.Equal(t, count, r.board.remove(user))
		return
	}
	r.board.erase(user)
	delete(r.model.allTime.hidden, user)
	if r.model.league != nil {
		r.model.league.erase(user)
	}
}

func (r *modelRun) Hide(t *rapid.T) {
	user := modelUsers().Draw(t, "user")
	hidden := r.reviewed && !r.model.allTime.hidden[user]
	r.model.allTime.hidden[user] = hidden
	r.board.setHidden(user, hidden)
}

// Amend corrects or removes an entry in one standings.
func (r *modelRun) Amend(t *rapid.T) {
	user, pick, standings := modelUsers().Draw(t, "user"), testkit.Vars{"period": "ALL_TIME"}, r.model.allTime
	if r.model.league != nil && rapid.Bool().Draw(t, "weekly") {
		week := r.drawWeek(t)
		pick, standings = ofWeek(week), r.model.week(week)
	}
	if standings.index(user) < 0 || rapid.IntRange(0, 3).Draw(t, "removal") == 3 {
		require.Equal(t, standings.remove(user), r.board.removeFrom(user, pick))
		return
	}
	result := r.drawResult(t)
	score, tiebreakers := result.numbers()
	require.Equal(t, standings.correct(user, result), r.board.correct(user, score, pick, testkit.Vars{"tiebreakers": tiebreakers}))
}

func (r *modelRun) Top(t *rapid.T) {
	board, standings := r.drawStandings(t)
	first, viewer := modelSizes().Draw(t, "first"), modelUsers().Draw(t, "viewer")
	want := boardRows{}
	for i, row := range standings.rows() {
		row.IsViewer = row.User.ID == viewer
		if i < first || row.IsViewer {
			want = append(want, row)
		}
	}
	require.Equal(t, want, board.list("top(first: %d, viewerId: %q)", first, viewer))
}

func (r *modelRun) Around(t *rapid.T) {
	board, standings := r.drawStandings(t)
	user, above, below := modelUsers().Draw(t, "user"), modelSizes().Draw(t, "above"), modelSizes().Draw(t, "below")
	want, i := standings.rows(), standings.index(user)
	if i < 0 {
		want = boardRows{}
	}
	for len(want) > above+1+below {
		if i > above {
			want, i = want[1:], i-1
		} else {
			want = want[:len(want)-1]
		}
	}
	require.Equal(t, want, board.list("around(userId: %q, above: %d, below: %d)", user, above, below))
}

func (r *modelRun) Among(t *rapid.T) {
	board, standings := r.drawStandings(t)
	users := rapid.SliceOf(modelUsers()).Draw(t, "users")
	want := slices.DeleteFunc(standings.rows(), func(row boardRow) bool { return !slices.Contains(users, row.User.ID) })
	require.Equal(t, want, board.list("among(userIds: %q)", users))
}

func (r *modelRun) Page(t *rapid.T) {
	board, standings := r.drawStandings(t)
	rows := standings.rows()
	if len(rows) == 0 {
		require.Zero(t, board.count())
		return
	}
	i, size := rapid.IntRange(0, len(rows)-1).Draw(t, "offset"), modelSizes().Draw(t, "size")
	cursor := board.page("first: 1, offset: %d", i).PageInfo.EndCursor
	require.Equal(t, rows[i+1:min(len(rows), i+1+size)], board.page("first: %d, after: %q", size, cursor).Nodes)
	require.Equal(t, rows[max(0, i-size):i], board.page("last: %d, before: %q", size, cursor).Nodes)
}

func (r *modelRun) Rivals(t *rapid.T) {
	board, standings := r.drawStandings(t)
	user, result := modelUsers().Draw(t, "user"), r.drawResult(t)
	var ahead *boardRow
	rows, i := standings.rows(), standings.index(user)
	for _, row := range rows[:max(i, 0)] {
		if row.Rank < rows[i].Rank {
			ahead = &row
		}
	}
	require.Equal(t, ahead, board.ahead(user))

	noWorse := standings.only(func(e modelEntry) bool { return standings.compare(e.result, result) <= 0 })
	score, tiebreakers := result.numbers()
	require.Equal(t, standings.rank(result, noWorse.entries), board.rankOf(score, tiebreakers...))
}

func (r *modelRun) League(t *rapid.T) {
	league := r.model.league
	if league == nil {
		return
	}
	week, user := r.drawWeek(t), modelUsers().Draw(t, "user")
	cohorts := league.cohortsOf(week, r.model.week(week))
	require.Equal(t, cohorts, r.board.week(week).cohorts(20, 0))
	var own *testCohort
	for _, cohort := range cohorts {
		if slices.ContainsFunc(cohort.Entries, func(row boardRow) bool { return row.User.ID == user }) {
			own = &cohort
		}
	}
	require.Equal(t, own, r.board.week(week).cohort(user))

	var want []string
	tiers := league.tiersAfter(r.model.week(league.open))
	for _, user := range modelUserIDs {
		want = append(want, metals[tiers[user]])
	}
	require.Equal(t, strings.Join(want, " "), r.board.tiers(strings.Join(modelUserIDs, " ")))
}

func (r *modelRun) Check(*rapid.T) {}

func TestLeaderboardsAgreeWithASortedSlice(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		boards := 0
		rapid.Check(t, func(t *rapid.T) {
			boards++
			client.T = t
			run := newModelRun(t, client, fmt.Sprint(boards))
			defer run.board.delete() // an erasure visits every leaderboard
			run.Submit(t)
			t.Repeat(rapid.StateMachineActions(run))
			require.Equal(t, run.model.allTime.shown().rows(), run.board.allTime().list("top"))
			run.League(t)

			run.board.finalize()
			for user := range run.model.allTime.hidden {
				run.board.show(user)
			}
			require.Equal(t, run.model.allTime.rows(), run.board.allTime().list("top"))
			for week, standings := range run.model.weeks {
				require.Equal(t, standings.shown().rows(), run.board.week(week).list("results"))
				require.Equal(t, standings.rows(), run.board.week(week).list("top"))
			}
		})
	})
}
