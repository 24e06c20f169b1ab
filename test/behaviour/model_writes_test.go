package behaviour_test

import (
	"fmt"
	"time"

	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

func (r *modelPlayer) drawResult(t *rapid.T) modelResult {
	result := modelResult{rapid.SampledFrom([]int64{0, 1e6, -1e6, 2e6, 1e5, 2e5, 3e5, 1, -1, 1e13, 1234567890123}).Draw(t, "score")}
	for range r.rules.orders[1:] {
		result = append(result, rapid.SampledFrom([]int64{0, 1e6, -1e6, -1, 256e6}).Draw(t, "tiebreaker"))
	}
	return result
}

// drawSegments now and then names two teams, which is refused.
func (r *modelPlayer) drawSegments(t *rapid.T) []string {
	segments := append([]string{}, rapid.SliceOfN(rapid.SampledFrom(modelSegmentIDs), 0, 2).Draw(t, "segments")...)
	if r.hasTeams {
		for range rapid.SampledFrom([]int{1, 1, 1, 1, 1, 1, 0, 2}).Draw(t, "teams") {
			segments = append(segments, rapid.SampledFrom(modelTeamIDs).Draw(t, "team"))
		}
	}
	return segments
}

func (r *modelRun) drawEntry(t *rapid.T, week int) modelEntry {
	entry := modelEntry{
		user: r.anyUser().Draw(t, "user"), result: r.drawResult(t),
		// The lowest byte of the time wraps around among these three.
		reachedAt: r.model.start(week).Add(time.Duration(rapid.IntRange(255, 257).Draw(t, "at")) * time.Millisecond),
	}
	if r.segmented && rapid.Bool().Draw(t, "with segments") {
		entry.segments = r.drawSegments(t)
	}
	return entry
}

func (r *modelPlayer) input(entry modelEntry, more testkit.Vars) testkit.Vars {
	score, tiebreakers := entry.result.numbers()
	return r.board.scoreInput(entry.user, score, testkit.Vars{"tiebreakers": tiebreakers, "segments": entry.segments}, more)
}

func (r *modelRun) Submit(t *rapid.T) {
	first := rapid.SampledFrom([]int{10, 1, 0}).Draw(t, "overtaken")
	var inputs []any
	var want []modelAnswer
	for range rapid.SampledFrom([]int{4, 6, 1, 2}).Draw(t, "scores") {
		operator, week := rapid.SampledFrom([]string{"", "SET", "BEST", "ADD"}).Draw(t, "operator"), r.drawWeek(t)
		entry := r.drawEntry(t, week)
		entry.metadata = rapid.Ptr(rapid.SampledFrom([]string{"", "x"}), true).Draw(t, "metadata")
		more := testkit.Vars{"at": entry.reachedAt, "metadata": entry.metadata}
		if operator != "" {
			more["operator"] = operator
		}
		inputs = append(inputs, r.input(entry, more)["in"])
		r.note("score %v", inputs[len(inputs)-1])
		r.latest = max(r.latest, week)
		answer := r.model.submit(operator, week, entry)
		answer.Overtaken = answer.Overtaken[:min(first, len(answer.Overtaken))]
		want = append(want, answer)
	}
	// Scores whose payload does not ask for overtaken can be written together.
	overtaken := ""
	if first > 0 {
		overtaken = fmt.Sprintf("overtaken(first: %d) %s", first, boardRowFields)
	}
	reply := r.board.Post(`mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) { ... `+scoreFields+overtaken+` } }`, testkit.Vars{"in": inputs})
	got := testkit.Get[[]modelAnswer](r.board.T, reply, "it")
	for _, failure := range reply.Errors {
		got[int(failure.Path[1].(float64))].code = failure.Extensions.Code
	}
	for i := range want {
		if first == 0 {
			want[i].Overtaken = nil
		}
	}
	r.equal(want, got)
}

func (r *modelRun) Correct(t *rapid.T) {
	s := r.drawStretch(t)
	entry, more := r.drawEntry(t, s.from), r.pick(s)
	if r.model.standings(s).index(entry.user) < 0 {
		more["reachedAt"] = entry.reachedAt
	}
	input := r.input(entry, more)
	r.note("correct %v", input["in"])
	r.latest = max(r.latest, s.from)
	reply := r.board.Post(correctQuery, input)
	got := testkit.Get[modelAnswer](r.board.T, reply, "it")
	for _, failure := range reply.Errors {
		got.code = failure.Extensions.Code
	}
	r.equal(r.model.correct(s, entry), got)
}

func (r *modelRun) Remove(t *rapid.T) {
	user := r.anyUser().Draw(t, "user")
	switch rapid.SampledFrom([]string{"one standings", "all standings", "the user"}).Draw(t, "remove from") {
	case "one standings":
		s := r.drawStretch(t)
		r.note("remove %s from %v", user, s)
		r.equal(r.model.removeFrom(s, user), r.board.removeFrom(user, r.pick(s)))
	case "all standings":
		r.note("remove %s", user)
		r.equal(r.model.remove(user), r.board.remove(user))
	default:
		r.note("erase %s", user)
		r.model.erase(user)
		r.board.erase(user)
	}
}

func (r *modelRun) Hide(t *rapid.T) {
	user := r.anyUser().Draw(t, "user")
	r.setHidden(user, r.hides && !r.model.hidden[user])
}

func (r *modelRun) setHidden(user string, hidden bool) {
	r.note("hide %s: %v", user, hidden)
	r.model.setHidden(user, hidden)
	r.board.setHidden(user, hidden)
}

func (r *modelRun) SetSegments(t *rapid.T) {
	const query = `mutation($in: SetSegmentsInput!) { setSegments(input: $in) { segments } }`
	user, segments := r.anyUser().Draw(t, "user"), []string{}
	if r.segmented {
		segments = r.drawSegments(t)
	}
	r.note("set the segments of %s to %v", user, segments)
	input := r.board.userInput(user, testkit.Vars{"segments": segments})
	if r.model.refuses(segments) {
		r.board.Fails("BAD_USER_INPUT", "segments", query, input)
		return
	}
	r.model.setSegments(user, segments)
	r.equal(modelSet(segments), testkit.Get[[]string](r.board.T, r.board.Must(query, input), "setSegments.segments"))
}

// Finalize sets finalAfterSeconds in mid-play, if it is not set: the weeks before one are final at once, and later ones get a review.
func (r *modelRun) Finalize(t *rapid.T) {
	if week := r.drawWeek(t); r.model.finalBefore == nil && week > 1 {
		r.finalize(week)
	}
}

func (r *modelRun) finalize(week int) {
	r.note("make the weeks before %d final", week)
	r.model.finalize(week)
	r.board.update(testkit.Vars{"finalAfterSeconds": r.secondsFrom(week, time.Now().Add(-24*time.Hour))})
}

// secondsFrom returns the finalAfterSeconds with which the weeks before one become final at a time, or within a second after it.
func (r *modelRun) secondsFrom(week int, final time.Time) int {
	return int(final.Sub(r.model.start(week))/time.Second) + 1
}
