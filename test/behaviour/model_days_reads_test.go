package behaviour_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

const dayRowFields = `{ ... ` + boardRowFields + ` rankYesterday }`

type dayRow struct {
	boardRow
	RankYesterday *int
}

func withArrow(row *boardRow, yesterday *modelStandings) *dayRow {
	if row == nil {
		return nil
	}
	if old := yesterday.rowOf(row.User.ID); old != nil {
		return &dayRow{*row, &old.Rank}
	}
	return &dayRow{*row, nil}
}

func withArrows(rows boardRows, yesterday *modelStandings) []dayRow {
	all := []dayRow{}
	for _, row := range rows {
		all = append(all, *withArrow(&row, yesterday))
	}
	return all
}

var arrowInJSON = regexp.MustCompile(`"RankYesterday": \w+`)

// agrees is equal for what has rows of a period. On the day that rankMovement is turned on, a rankYesterday
// may also be null, unless it comes from the standings of the day before.
func (r *dayRun) agrees(period string, want, got any) {
	wanted, shown := r.json(want), r.json(got)
	mayBeNull := r.turnedOn == r.model.today() && !isDaily(period)
	if arrows := arrowInJSON.FindAllString(shown, -1); mayBeNull && len(arrows) == len(arrowInJSON.FindAllString(wanted, -1)) {
		wanted = arrowInJSON.ReplaceAllStringFunc(wanted, func(right string) string {
			arrow := arrows[0]
			if arrows = arrows[1:]; arrow == `"RankYesterday": null` {
				return arrow
			}
			return right
		})
	}
	r.equal(wanted, shown)
}

func (r *dayRun) json(value any) string {
	text, err := json.MarshalIndent(value, "", " ")
	require.NoError(r.board.T, err)
	return string(text)
}

// begun yields each stretch that may have entries and is not still to come, with the first day that picks it.
func (r *dayRun) begun() iter.Seq2[dayStretch, int] {
	return func(yield func(dayStretch, int) bool) {
		for _, period := range r.model.periods {
			for day := r.first; day <= min(r.last, r.model.today()); day++ {
				s := r.model.stretch(period, day)
				if (day == r.first || s != r.model.stretch(period, day-1)) && !yield(s, day) {
					return
				}
			}
		}
	}
}

// in picks a day's standings, by counting back from today where it can.
func (r *dayRun) in(s dayStretch, day int) testBoard {
	if r.played == r.model.today() && (day == r.played || s.period == "ROLLING") && day <= r.played {
		return r.board.in("period: %s, periodsAgo: %d", s.period, r.played-day)
	}
	return r.board.in("period: %s, at: %q", s.period, r.model.start(day+1).Add(-time.Millisecond).Format(time.RFC3339Nano))
}

// checkLists reads one standings, whole or of a segment, in every way.
func (r *dayRun) checkLists(t *rapid.T) {
	type page struct{ Nodes []dayRow }
	type reply struct {
		Top, Around, Among []dayRow
		Next, Last         page
		Entry, Ahead       *dayRow
		TotalCount         int
	}
	s, day := r.drawKept(t)
	board, standings, yesterday := r.in(s, day), r.model.standings(s).shown(), r.model.yesterday(s)
	if r.segmented && rapid.SampledFrom([]bool{false, false, true}).Draw(t, "in a segment") {
		segment := rapid.SampledFrom(slices.Concat(modelSegmentIDs, modelTeamIDs[:1])).Draw(t, "segment")
		board, yesterday = board.inSegment(segment), new(modelStandings)
		standings = standings.only(func(e modelEntry) bool { return slices.Contains(e.segments, segment) })
	}
	user, friends := r.anyUser().Draw(t, "user"), rapid.SliceOf(r.anyUser()).Draw(t, "friends")
	rows, own := withArrows(standings.rows(), yesterday), standings.index(user)
	count := len(rows)
	want := reply{
		Top: slices.Clone(rows[:min(2, count)]), Around: []dayRow{}, Next: page{rows[min(2, count):min(4, count)]}, Last: page{rows[max(0, count-2):]},
		Among: slices.DeleteFunc(slices.Clone(rows), func(row dayRow) bool { return !slices.Contains(friends, row.User.ID) }), TotalCount: count,
	}
	if own >= 0 {
		from := max(0, min(own-1, count-3))
		want.Entry, want.Around = &rows[own], rows[from:min(from+3, count)]
		if own >= 2 {
			want.Top = append(want.Top, rows[own])
		}
		want.Top[min(own, 2)].IsViewer = true
		for _, row := range rows[:own] {
			if row.Rank < rows[own].Rank {
				want.Ahead = &row
			}
		}
	}
	r.note("read %s for %s", board.stretch, user)
	r.agrees(s.period, want, modelRead[reply](board, `top(first: 2, viewerId: %[1]q) %[2]s around(userId: %[1]q, above: 1, below: 1) %[2]s
		among(userIds: %[3]q) %[2]s next: entries(first: 2, offset: 2) { nodes %[2]s } last: entries(last: 2) { nodes %[2]s }
		entry(userId: %[1]q) %[2]s ahead(userId: %[1]q) %[2]s totalCount`, user, dayRowFields, friends))
}

// checkWhole reads all rows of one standings, and their dates.
func (r *dayRun) checkWhole(s dayStretch, day int) {
	type reply struct {
		StartsAt, EndsAt *time.Time
		Top              []dayRow
		Teams            []modelTeamRow
	}
	var want *reply
	if standings := r.model.standings(s); !r.model.hasExpired(s) && day <= r.model.today() {
		want = &reply{Top: withArrows(standings.shown().rows(), r.model.yesterday(s))}
		if s.period != "ALL_TIME" {
			want.StartsAt, want.EndsAt = new(r.model.start(s.from)), new(r.model.start(s.until))
		}
		if r.hasTeams {
			want.Teams = standings.teamRows()
		}
	}
	board := r.in(s, day)
	r.note("read %s", board.stretch)
	query, variables := board.query(fmt.Sprint("startsAt endsAt top ", dayRowFields, " teams { rank position score reachedAt team { id } }"))
	r.agrees(s.period, want, testkit.Get[*reply](r.board.T, board.Must(query, variables), "leaderboard.standings"))
}

// checkToday reads the standings of the day that is played, and the next day's window.
func (r *dayRun) checkToday() {
	for _, period := range r.model.periods {
		r.checkWhole(r.model.stretch(period, r.played), r.played)
		if period == "ROLLING" {
			r.checkWhole(r.model.stretch(period, r.played+1), r.played+1)
		}
	}
}

func (r *dayRun) checkAll() {
	for s, day := range r.begun() {
		r.checkWhole(s, day)
	}
}
