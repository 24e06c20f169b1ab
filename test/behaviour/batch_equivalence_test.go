package behaviour_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// batchTwins are servers of two stores. One gets inputs as a batch, and the other one by one.
type batchTwins struct {
	t               *testing.T
	batched, single testkit.Client
	random          *rand.Rand
}

func eachBatchTwins(t *testing.T, test func(*testing.T, batchTwins)) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		open := testkit.SharedRedis
		if store.Client == nil {
			open = testkit.Embedded
		}
		test(t, batchTwins{t: t, batched: store.Serve(t).Client, single: open(t).Serve(t).Client, random: rand.New(rand.NewPCG(1, 2))})
	})
}

func (w batchTwins) pick(choices ...any) any { return choices[w.random.IntN(len(choices))] }

// sometimes gives a field to one input in n.
func (w batchTwins) sometimes(n int, input testkit.Vars, field string, choices ...any) {
	if w.random.IntN(n) == 0 {
		input[field] = w.pick(choices...)
	}
}

// agreeOn sends an operation to both, and requires one answer.
func (w batchTwins) agreeOn(query string, variables testkit.Vars) {
	w.t.Helper()
	require.JSONEq(w.t, string(w.single.Must(query, variables).Data), string(w.batched.Must(query, variables).Data), variables)
}

// agreeOnEach requires the same payload or error for each input. Both mutations
// name their field "it". It returns the payloads, and the error codes that occurred.
func (w batchTwins) agreeOnEach(batchMutation string, sendOne func(testkit.Vars) (payload string, errs []testkit.Error), inputs []testkit.Vars) (payloads string, codes []string) {
	w.t.Helper()
	reply := w.batched.Post(batchMutation, testkit.Vars{"in": inputs})
	results := testkit.Get[[]json.RawMessage](w.t, reply, "it")
	require.Len(w.t, results, len(inputs), reply.Errors)
	errorsAt, seen := map[string][]testkit.Error{}, map[string]bool{}
	for _, err := range reply.Errors {
		path := fmt.Sprint(err.Path)
		errorsAt[path] = append(errorsAt[path], err)
		seen[err.Extensions.Code] = true
	}
	for i, input := range inputs {
		payload, errs := sendOne(input)
		path := fmt.Sprintf("[it %d]", i)
		require.Equal(w.t, codesAndMessages(errs), codesAndMessages(errorsAt[path]), "input %d: %v", i, input)
		require.JSONEq(w.t, payload, string(results[i]), "input %d: %v", i, input)
		delete(errorsAt, path)
	}
	require.Empty(w.t, errorsAt, "errors of no input")
	return reply.At("it"), slices.Sorted(maps.Keys(seen))
}

// alone returns a function that sends an input by itself, and finds its payload at path.
func (w batchTwins) alone(mutation, path string) func(testkit.Vars) (string, []testkit.Error) {
	return func(input testkit.Vars) (string, []testkit.Error) {
		reply := w.single.Post(mutation, testkit.Vars{"in": input})
		return reply.At(path), reply.Errors
	}
}

func codesAndMessages(errs []testkit.Error) (texts []string) {
	for _, err := range errs {
		texts = append(texts, err.Extensions.Code+" "+err.Message)
	}
	return texts
}

func TestABatchOfScoresIsTheSameAsOneByOne(t *testing.T) {
	eachBatchTwins(t, func(t *testing.T, w batchTwins) {
		noon := boardNoon(t)
		days := []any{noon.Add(-time.Hour), noon.Add(-2 * time.Hour), noon.AddDate(0, 0, -1), noon.AddDate(0, 0, -9)}
		for _, client := range []testkit.Client{w.batched, w.single} {
			newBoard(client, "sum", testkit.Vars{"ties": "DENSE"}).ban("cheat", true)
			newBoard(client, "best", testkit.Vars{"operator": "BEST", "order": "LOWEST_FIRST", "ties": "SHARED"})
			newBoard(client, "dated", testkit.Vars{"periods": []string{"DAILY", "ALL_TIME"}, "timeZone": noon.Location().String()})
			newBoard(client, "ended", testkit.Vars{"endsAt": "2020-01-01T00:00:00Z"})
		}
		inputs := make([]testkit.Vars, 400)
		for i := range inputs {
			// More than 250 are for one leaderboard, which may take several script calls.
			input := testkit.Vars{"leaderboardId": "sum", "userId": w.pick("a", "b", "c", "d", "e", "cheat"), "score": w.pick(-1, 0, 1, 1, 2, 0.5)}
			w.sometimes(3, input, "leaderboardId", "best", "best", "dated", "dated", "dated", "ended", "missing")
			w.sometimes(10, input, "operator", "SET", "BEST", "ADD")
			w.sometimes(4, input, "metadata", fmt.Sprint("note ", i))
			w.sometimes(50, input, "metadata", strings.Repeat("x", 2000))
			w.sometimes(4, input, "idempotencyKey", "k1", "k2")
			if w.random.IntN(25) == 0 {
				input["userId"], input["score"] = "giant", maxScore-1
			}
			// Dated and undated scores stay apart, or their order would depend on which share a millisecond.
			if input["leaderboardId"] == "dated" {
				input["at"] = w.pick(days...)
			}
			inputs[i] = input
		}

		const payload = `{ entry { rank position score metadata user { id } } previousRank previousScore changed replayed leaderboard { id } }`
		payloads, codes := w.agreeOnEach(`mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) `+payload+` }`,
			w.alone(`mutation($in: SubmitScoreInput!) { it: submitScore(input: $in) `+payload+` }`, "it"), inputs)
		require.Equal(t, []string{"BAD_USER_INPUT", "CONFLICT", "FORBIDDEN", "LEADERBOARD_CLOSED", "NOT_FOUND"}, codes)
		require.Contains(t, payloads, `"replayed":true`)

		w.agreeOn(`{ leaderboards { nodes { standings { top { rank score metadata user { id } } } } } }`, nil)
		for _, at := range days {
			w.agreeOn(`query($at: DateTime) { leaderboard(id: "dated") {
				day: standings(at: $at) { top { rank score reachedAt metadata user { id } } }
				all: standings(period: ALL_TIME) { top { rank score reachedAt metadata user { id } } }
			} }`, testkit.Vars{"at": at})
		}
	})
}

func TestABatchOfViewsIsTheSameAsOneByOne(t *testing.T) {
	eachBatchTwins(t, func(t *testing.T, w batchTwins) {
		w.agreeOn(`mutation {
			configureHistoryList(input: {id: "short", capacity: 3}) { __typename }
			setHistoryPaused(input: {userId: "paused", paused: true}) { __typename }
		}`, nil)
		inputs := make([]testkit.Vars, 260)
		for i := range inputs {
			input := testkit.Vars{"userId": w.pick("live", "live", "late", "late", "paused"), "listId": "short", "itemId": w.pick("a", "b", "c", "d", "e", "f")}
			w.sometimes(5, input, "listId", "default", "default", "missing")
			w.sometimes(2, input, "metadata", fmt.Sprint("note ", i))
			w.sometimes(40, input, "itemId", "")
			if input["userId"] == "late" {
				// Times drift forward, so that views are sometimes newer, older or equal.
				input["viewedAt"] = viewTime(i/20 + w.random.IntN(4))
			}
			inputs[i] = input
		}

		const payload = `{ view { itemId metadata } history { list { id } } }`
		payloads, codes := w.agreeOnEach(`mutation($in: [RecordViewInput!]!) { it: recordViews(inputs: $in) `+payload+` }`,
			w.alone(`mutation($in: RecordViewInput!) { it: recordView(input: $in) `+payload+` }`, "it"), inputs)
		require.Equal(t, []string{"BAD_USER_INPUT", "NOT_FOUND"}, codes)
		require.Contains(t, payloads, `"view":null`)

		for _, list := range []string{"short", "default"} {
			w.agreeOn(`query($list: ID) {
				live: history(userId: "live", listId: $list) { views { nodes { itemId metadata } } }
				late: history(userId: "late", listId: $list) { views { nodes { itemId metadata viewedAt } } }
				paused: history(userId: "paused", listId: $list) { totalCount }
			}`, testkit.Vars{"list": list})
		}
	})
}

// patches returns inputs that set, clear and spoil the fields of a few cards, each many times.
func (w batchTwins) patches(idField, nameField, imageField string) []testkit.Vars {
	inputs := make([]testkit.Vars, 60)
	for i := range inputs {
		input := testkit.Vars{idField: w.pick("a", "b", "c")}
		w.sometimes(2, input, nameField, fmt.Sprint("Name ", i), nil)
		w.sometimes(2, input, imageField, fmt.Sprint("/image/", i), nil, "not a URL")
		w.sometimes(3, input, "attributes", []testkit.Vars{{"key": "n", "value": fmt.Sprint(i)}}, nil)
		inputs[i] = input
	}
	return inputs
}

func TestABatchOfProfilesIsTheSameAsOneByOne(t *testing.T) {
	eachBatchTwins(t, func(t *testing.T, w batchTwins) {
		const user = `{ id name avatarUrl attributes { key value } }`
		_, codes := w.agreeOnEach(`mutation($in: [UpdateProfileInput!]!) { it: updateProfiles(inputs: $in) { user `+user+` } }`,
			w.alone(`mutation($in: UpdateProfileInput!) { it: updateProfile(input: $in) { user `+user+` } }`, "it"),
			w.patches("userId", "name", "avatarUrl"))
		require.Equal(t, []string{"BAD_USER_INPUT"}, codes)
		w.agreeOn(`{ a: user(id: "a") `+user+` b: user(id: "b") `+user+` c: user(id: "c") `+user+` }`, nil)
	})
}

func TestABatchOfItemsIsTheSameAsOneByOne(t *testing.T) {
	eachBatchTwins(t, func(t *testing.T, w batchTwins) {
		const item = `item { title imageUrl attributes { key value } }`
		const mutation = `mutation($in: [UpdateItemInput!]!) { it: updateItems(inputs: $in) { ` + item + ` } }`
		inputs := w.patches("itemId", "title", "imageUrl")
		inputs[30]["listId"] = "missing"
		_, codes := w.agreeOnEach(mutation, w.alone(mutation, "it.0"), inputs)
		require.Equal(t, []string{"BAD_USER_INPUT", "NOT_FOUND"}, codes)
		w.agreeOn(`mutation { recordViews(inputs: [{userId: "u", itemId: "a"}, {userId: "u", itemId: "b"}, {userId: "u", itemId: "c"}]) { view { `+item+` } } }`, nil)
	})
}
