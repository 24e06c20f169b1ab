package behaviour_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

// drawRanking picks standings to read, whole or of a segment.
func (r *modelRun) drawRanking(t *rapid.T) (testBoard, *modelStandings) {
	s := r.drawStretch(t)
	board, standings := r.in(s), r.model.standings(s).shown()
	if !r.segmented || rapid.Bool().Draw(t, "whole") {
		return board, standings
	}
	segment := rapid.SampledFrom(slices.Concat(modelSegmentIDs, modelTeamIDs[:1])).Draw(t, "segment")
	return board.inSegment(segment), standings.only(func(e modelEntry) bool { return slices.Contains(e.segments, segment) })
}

func (r *modelRun) Top(t *rapid.T) {
	board, standings := r.drawRanking(t)
	first, viewer := modelSizes().Draw(t, "first"), r.anyUser().Draw(t, "viewer")
	want := boardRows{}
	for i, row := range standings.rows() {
		row.IsViewer = row.User.ID == viewer
		if i < first || row.IsViewer {
			want = append(want, row)
		}
	}
	r.equal(want, board.list("top(first: %d, viewerId: %q)", first, viewer))
}

func (r *modelRun) Around(t *rapid.T) {
	board, standings := r.drawRanking(t)
	user, above, below := r.anyUser().Draw(t, "user"), modelSizes().Draw(t, "above"), modelSizes().Draw(t, "below")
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
	r.equal(want, board.list("around(userId: %q, above: %d, below: %d)", user, above, below))
}

func (r *modelRun) Among(t *rapid.T) {
	board, standings := r.drawRanking(t)
	users := rapid.SliceOf(r.anyUser()).Draw(t, "users")
	want := slices.DeleteFunc(standings.rows(), func(row boardRow) bool { return !slices.Contains(users, row.User.ID) })
	r.equal(want, board.list("among(userIds: %q)", users))
}

func (r *modelRun) Page(t *rapid.T) {
	board, standings := r.drawRanking(t)
	rows := standings.rows()
	if len(rows) == 0 {
		r.equal(0, board.count())
		return
	}
	i, size := rapid.IntRange(0, len(rows)-1).Draw(t, "offset"), modelSizes().Draw(t, "size")
	cursor := board.page("first: 1, offset: %d", i).PageInfo.EndCursor
	r.equal(rows[i+1:min(len(rows), i+1+size)], board.page("first: %d, after: %q", size, cursor).Nodes)
	r.equal(rows[max(0, i-size):i], board.page("last: %d, before: %q", size, cursor).Nodes)
}

func (r *modelRun) Rivals(t *rapid.T) {
	board, standings := r.drawRanking(t)
	user, result := r.anyUser().Draw(t, "user"), r.drawResult(t)
	var ahead *boardRow
	rows, i := standings.rows(), standings.index(user)
	for _, row := range rows[:max(i, 0)] {
		if row.Rank < rows[i].Rank {
			ahead = &row
		}
	}
	r.equal(ahead, board.ahead(user))

	noWorse := standings.only(func(e modelEntry) bool { return standings.compare(e.result, result) <= 0 })
	score, tiebreakers := result.numbers()
	r.equal(standings.rank(result, noWorse.entries), board.rankOf(score, tiebreakers...))
}

// Season reads all that a season adds to one standings.
func (r *modelRun) Season(t *rapid.T) {
	s, user := r.drawStretch(t), r.anyUser().Draw(t, "user")
	first, offset := modelSizes().Draw(t, "first"), modelSizes().Draw(t, "offset")
	r.note("read %v", s)
	r.checkResults(s, first, offset, user)
	r.checkTeams(s, first, offset, rapid.SampledFrom(modelTeamIDs).Draw(t, "team"))
	r.checkOwnTeam(s, user)
	r.checkLeague(s, user)
	r.checkUsers()
}

// checkAll reads every standings whole.
func (r *modelRun) checkAll() {
	for _, period := range r.model.periods {
		for week := 0; week <= r.latest; week += r.model.weeksIn(period) {
			s := r.model.stretch(period, week)
			r.note("read %v", s)
			r.equal(r.model.standings(s).shown().rows(), r.in(s).list("top"))
			r.checkResults(s, len(r.users), 0, r.users[0])
			r.checkTeams(s, len(modelTeamIDs), 0, modelTeamIDs[0])
			r.checkLeague(s, r.users[0])
		}
	}
	r.checkUsers()
}

func (r *modelRun) checkResults(s modelStretch, first, offset int, user string) {
	if r.model.finalBefore == nil {
		return
	}
	type reply struct {
		Results    boardRows
		Result     *boardRow
		FinalCount *int
	}
	standings := r.model.standings(s)
	want := reply{Results: standings.results(func(row boardRow) bool { return offset < row.Position && row.Position <= offset+first })}
	for _, row := range standings.results(func(row boardRow) bool { return row.User.ID == user }) {
		want.Result = &row
	}
	if standings.final != nil {
		want.FinalCount = &standings.final.count
	}
	r.equal(want, modelRead[reply](r.in(s), "results(first: %d, offset: %d) %s result(userId: %q) %[3]s finalCount", first, offset, boardRowFields, user))
}

func (r *modelRun) checkTeams(s modelStretch, first, offset int, team string) {
	if !r.hasTeams {
		return
	}
	type reply struct {
		Teams     []modelTeamRow
		Team      *modelTeamRow
		TeamCount int
	}
	rows := r.model.standings(s).teamRows()
	want := reply{Teams: rows[min(offset, len(rows)):min(offset+first, len(rows))], TeamCount: len(rows)}
	if i := slices.IndexFunc(rows, func(row modelTeamRow) bool { return row.Team.ID == team }); i >= 0 {
		want.Team = &rows[i]
	}
	const fields = "{ rank position score reachedAt team { id } }"
	r.equal(want, modelRead[reply](r.in(s), "teams(first: %d, offset: %d) %s team(id: %q) %[3]s teamCount", first, offset, fields, team))
}

// checkOwnTeam reads with a user's token.
func (r *modelRun) checkOwnTeam(s modelStretch, user string) {
	if !r.hasTeams {
		return
	}
	type row struct {
		Position int
		IsViewer bool
	}
	type reply struct {
		Teams []row
		Team  *row
	}
	standings, segments := r.model.standings(s), r.model.segments[user]
	if i := standings.index(user); i >= 0 {
		segments = slices.Concat(standings.entries[i].segments, segments)
	}
	own := slices.IndexFunc(segments, func(segment string) bool { return strings.HasPrefix(segment, modelTeamPrefix) })
	want := reply{Teams: []row{}}
	for _, team := range standings.teamRows() {
		isOwn := own >= 0 && segments[own] == team.Team.ID
		if want.Teams = append(want.Teams, row{team.Position, isOwn}); isOwn {
			want.Team = &row{team.Position, true}
		}
	}
	r.note("read as %s", user)
	r.equal(want, modelRead[reply](r.in(s).via(r.board.As(r.test, user)), "teams { position isViewer } team { position isViewer }"))
}

func (r *modelRun) checkLeague(s modelStretch, user string) {
	round, league := r.model.round(s), r.model.league
	if round == nil {
		return
	}
	type move struct{ Tier, NextTier string }
	type reply struct {
		Cohorts      []testCohort
		Cohort       *testCohort
		Top, Results []move
	}
	moves := func(rows boardRows) []move {
		if rows == nil {
			return nil
		}
		all := []move{}
		for _, row := range rows {
			all = append(all, move{metals[round.seats[row.User.ID].tier], metals[league.nextTier(round, row.User.ID)]})
		}
		return all
	}
	want := reply{Cohorts: []testCohort{}, Top: moves(round.standings.shown().rows()), Results: moves(round.standings.results(func(boardRow) bool { return true }))}
	for _, cohort := range round.cohorts {
		want.Cohorts = append(want.Cohorts, league.describe(round, cohort))
	}
	want.Cohorts = want.Cohorts[:min(20, len(want.Cohorts))]
	if round.standings.rowOf(user) != nil {
		want.Cohort = new(league.describe(round, round.seats[user]))
	}
	r.equal(want, modelRead[reply](r.in(s), "cohorts(first: 20) %s cohort(userId: %q) %[1]s top { tier nextTier } results { tier nextTier }", cohortFields, user))
}

// checkUsers reads what the leaderboard keeps for each user outside its standings.
func (r *modelRun) checkUsers() {
	var fields strings.Builder
	want := map[string]any{}
	for i, user := range r.users {
		fmt.Fprintf(&fields, "s%d: segments(userId: %q) t%[1]d: tier(userId: %[2]q) ", i, user)
		segments, tier := []any{}, any(nil)
		for _, segment := range modelSet(r.model.segments[user]) {
			segments = append(segments, segment)
		}
		if league := r.model.league; league != nil {
			tier = metals[league.tierIn(r.model.stretch(r.model.periods[0], r.model.thisWeek).number(), user)]
		}
		want[fmt.Sprint("s", i)], want[fmt.Sprint("t", i)] = segments, tier
	}
	reply := r.board.Must(`query($id: ID!) { leaderboard(id: $id) { `+fields.String()+`} }`, testkit.Vars{"id": r.board.id})
	r.equal(want, testkit.Get[map[string]any](r.board.T, reply, "leaderboard"))
}

// modelRead reads fields of standings into one value.
func modelRead[T any](board testBoard, format string, args ...any) T {
	return testkit.Get[T](board.T, board.Must(board.query(fmt.Sprintf(format, args...))), "leaderboard.standings")
}
