package behaviour_test

import (
	"fmt"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

var dayPeriods = [][]string{
	{"ROLLING"}, {"ALL_TIME", "ROLLING"}, {"ROLLING", "DAILY", "ALL_TIME"}, {"WEEKLY", "ROLLING", "ALL_TIME"}, {"DAILY", "ALL_TIME"},
}

// dayRun applies each operation to a leaderboard and to a dayBoard.
type dayRun struct {
	modelPlayer
	model    dayBoard
	operator string
	// played is the day that writes go to, or just before; first and last bound the days that may have standings.
	played, first, last int
	// knowsNow is set where the store's clock stands still, so that the time of an undated score is known.
	knowsNow bool
	// turnedOn is the day on which an update last turned rankMovement on.
	turnedOn int
}

// newDayRun creates a leaderboard. Nine numbers in a row give each operator with each tie rule.
func newDayRun(t *rapid.T, client testkit.Client, calendar dayCalendar, number, day int) *dayRun {
	id := fmt.Sprint("b", number)
	r := &dayRun{operator: []string{"ADD", "BEST", "SET"}[number%3], played: day, first: day, last: day}
	r.users, r.rules = []string{id + "m", id + "z", id + "a", id + "}", id + "0"}, drawRules(t)
	r.rules.ties, r.hasTeams, r.segmented = boardTieRules[number/3%3], r.operator == "ADD", r.operator == "ADD" || number%2 == 0
	r.model = dayBoard{
		modelRules: r.rules, dayCalendar: calendar, periods: dayPeriods[number%len(dayPeriods)], movement: true,
		rollingDays: rapid.SampledFrom([]int{3, 7, 2}).Draw(t, "rolling days"), segments: map[string][]string{},
	}
	settings := r.settings(r.model.periods)
	settings["operator"], settings["rankMovement"] = r.operator, true
	settings["timeZone"], settings["dayStartsAtHour"] = calendar.zone.String(), calendar.hour
	if slices.Contains(r.model.periods, "ROLLING") {
		settings["rollingDays"] = r.model.rollingDays
	}
	if day == calendar.today() {
		// Neither ends within hours of noon, when a test on a real Redis runs.
		r.model.retention = rapid.SampledFrom([]time.Duration{0, 0, 48 * time.Hour, 3 * time.Hour}).Draw(t, "retention")
	}
	if r.model.retention > 0 {
		settings["retentionSeconds"] = int(r.model.retention.Seconds())
	}
	r.board = newBoard(client, id, settings)
	r.note("create %v", settings)
	return r
}

// play makes some writes, and reads after each.
func (r *dayRun) play(t *rapid.T, writes int) {
	actions := []func(*rapid.T){r.submit, r.hide, r.submit, r.correct, r.remove, r.submit, r.setSegments, r.hide, r.submit, r.switchMovement}
	for range writes {
		rapid.SampledFrom(actions).Draw(t, "write")(t)
		r.checkLists(t)
	}
}

// drawDay mostly gives the day that is played, and now and then one that its window no longer holds.
func (r *dayRun) drawDay(t *rapid.T) int {
	day := r.played - rapid.SampledFrom([]int{0, 0, 1, 0, r.model.rollingDays - 1, 0, r.model.rollingDays, 1, 0}).Draw(t, "days ago")
	r.first, r.last = min(r.first, day), max(r.last, day+r.model.rollingDays)
	return day
}

// drawKept picks standings that have not expired, with a day that picks them.
func (r *dayRun) drawKept(t *rapid.T) (dayStretch, int) {
	period, day := rapid.SampledFrom(r.model.periods).Draw(t, "period"), r.drawDay(t)
	if r.model.hasExpired(r.model.stretch(period, day)) {
		day = r.played
	}
	return r.model.stretch(period, day), day
}

// drawEntry dates an entry at either end of a day, unless that is still to come.
func (r *dayRun) drawEntry(t *rapid.T, day int) modelEntry {
	instants := []time.Time{r.model.start(day)}
	if day < r.model.today() {
		instants = append(instants, r.model.start(day+1).Add(-time.Millisecond))
	} else if r.knowsNow {
		instants = []time.Time{time.Now().UTC(), instants[0]}
	}
	entry := modelEntry{user: r.anyUser().Draw(t, "user"), result: r.drawResult(t), reachedAt: rapid.SampledFrom(instants).Draw(t, "at")}
	if r.segmented && rapid.Bool().Draw(t, "with segments") {
		entry.segments = r.drawOneTeam(t)
	}
	return entry
}

func (r *dayRun) drawOneTeam(t *rapid.T) []string {
	segments := r.drawSegments(t)
	if len(modelTeamsIn(segments)) > 1 {
		return segments[:len(segments)-1]
	}
	return segments
}

func (r *dayRun) submit(t *rapid.T) {
	type payload struct {
		Entry        *dayRow
		PreviousRank *int
		Changed      bool
		Overtaken    []dayRow
	}
	var inputs []any
	var want []payload
	overtaken := rapid.SampledFrom([]string{"", "overtaken " + dayRowFields}).Draw(t, "overtaken")
	for range rapid.SampledFrom([]int{4, 6, 1}).Draw(t, "scores") {
		entry, operator := r.drawEntry(t, r.drawDay(t)), rapid.SampledFrom([]string{"", "", "", "", "SET", "BEST", "ADD"}).Draw(t, "operator")
		entry.metadata = rapid.Ptr(rapid.SampledFrom([]string{"x", "y"}), true).Draw(t, "metadata")
		more := testkit.Vars{"metadata": entry.metadata}
		if !entry.reachedAt.Equal(time.Now()) {
			more["at"] = entry.reachedAt
		}
		if operator != "" {
			more["operator"] = operator
		} else if r.operator != "ADD" {
			operator = r.operator
		}
		inputs = append(inputs, r.input(entry, more)["in"])
		r.note("score %v", inputs[len(inputs)-1])
		outcome, described := r.model.submit(operator, entry)
		yesterday := r.model.yesterday(described)
		answer := payload{Entry: withArrow(outcome.Entry, yesterday), PreviousRank: outcome.PreviousRank, Changed: outcome.Changed}
		if overtaken != "" {
			answer.Overtaken = withArrows(outcome.Overtaken, yesterday)
		}
		want = append(want, answer)
	}
	reply := r.board.Must(`mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) { entry `+dayRowFields+` previousRank changed `+overtaken+` } }`,
		testkit.Vars{"in": inputs})
	r.agrees(r.model.periods[0], want, testkit.Get[[]payload](r.board.T, reply, "it"))
}

func (r *dayRun) pick(s dayStretch, day int) testkit.Vars {
	return testkit.Vars{"period": s.period, "at": r.model.start(day)}
}

func (r *dayRun) correct(t *rapid.T) {
	const query = `mutation($in: CorrectEntryInput!) { correctEntry(input: $in) { entry ` + dayRowFields + ` } }`
	s, day := r.drawKept(t)
	entry, more := r.drawEntry(t, day), r.pick(s, day)
	if r.model.standings(s).index(entry.user) < 0 {
		more["reachedAt"] = entry.reachedAt
	}
	input := r.input(entry, more)
	r.note("correct %v", input["in"])
	if s.period == "ROLLING" {
		r.board.Fails("BAD_USER_INPUT", "period", query, input)
		return
	}
	row := r.model.correct(s, entry).Entry
	r.agrees(s.period, withArrow(row, r.model.yesterday(s)), testkit.Get[*dayRow](r.board.T, r.board.Must(query, input), "correctEntry.entry"))
}

func (r *dayRun) remove(t *rapid.T) {
	user := r.anyUser().Draw(t, "user")
	switch rapid.SampledFrom([]string{"one standings", "all standings", "the user"}).Draw(t, "remove from") {
	case "one standings":
		picked, day := r.drawKept(t)
		r.note("remove %s from %v", user, picked)
		r.equal(r.removeFromModel(user, func(s dayStretch) bool {
			return s == picked || s.period == "ROLLING" && picked.period == "ROLLING" && s.until > picked.until
		}), r.board.removeFrom(user, r.pick(picked, day)))
	case "all standings":
		r.note("remove %s", user)
		r.equal(r.removeFromModel(user, anyStretch), r.board.remove(user))
	default:
		r.note("erase %s", user)
		r.model.erase(user)
		r.board.erase(user)
	}
}

// removeFromModel returns the removedCount.
func (r *dayRun) removeFromModel(user string, from func(dayStretch) bool) (count int) {
	for s := range r.begun() {
		if from(s) && r.model.standings(s).index(user) >= 0 {
			count++
		}
	}
	r.model.remove(user, from)
	return count
}

func (r *dayRun) hide(t *rapid.T) {
	user, hidden := r.anyUser().Draw(t, "user"), r.model.standings(r.model.stretch("ALL_TIME", 0)).hidden
	// Few stay hidden at once, or the lists would be empty.
	if i := slices.IndexFunc(r.users, func(user string) bool { return hidden[user] }); i >= 0 && rapid.Bool().Draw(t, "show") {
		user = r.users[i]
	}
	r.note("hide %s: %v", user, !hidden[user])
	r.model.setHidden(user, !hidden[user])
	r.board.setHidden(user, !hidden[user])
}

func (r *dayRun) setSegments(t *rapid.T) {
	user, segments := r.anyUser().Draw(t, "user"), []string{}
	if r.segmented {
		segments = r.drawOneTeam(t)
	}
	r.note("set the segments of %s to %v", user, segments)
	r.model.setSegments(user, segments)
	r.board.Must(`mutation($in: SetSegmentsInput!) { setSegments(input: $in) { segments } }`, r.board.userInput(user, testkit.Vars{"segments": segments}))
}

// switchMovement turns rankMovement off for one batch of scores.
func (r *dayRun) switchMovement(t *rapid.T) {
	r.note("turn rankMovement off")
	r.model.movement = false
	r.board.update(testkit.Vars{"rankMovement": false})
	r.submit(t)
	r.note("turn rankMovement on")
	r.model.movement, r.turnedOn = true, r.model.today()
	r.board.update(testkit.Vars{"rankMovement": true})
}
