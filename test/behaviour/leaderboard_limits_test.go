package behaviour_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func withLimits(limits testkit.Vars) testkit.Vars { return testkit.Vars{"limits": limits} }

func TestAScoreOutOfRangeIsRefusedAndNeverClamped(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, order := range boardOrders {
			b := newBoard(client, order, withLimits(testkit.Vars{"min": 20, "max": 600.5}), testkit.Vars{"order": order, "clientWrites": true})
			for _, sender := range []testkit.Client{client, client.As(t, "a")} {
				for _, score := range []float64{-5, 0, 19.999999, 600.500001, maxScore} {
					b.via(sender).refuses("BAD_USER_INPUT", "score", "a", score, testkit.Vars{"idempotencyKey": "k"})
				}
			}
			b.shows("")

			b.score("a", 20, testkit.Vars{"idempotencyKey": "k"})
			b.play("a=600.5 a=19.9999999 a=600.5000001") // as they are stored, the last two are the bounds
			b.shows("1 a 1241")
			b.score("a", -5, testkit.Vars{"operator": "SET"})
			b.shows("1 a -5")
		}
	})
}

func TestLimitsLeaveTiebreakersAndOtherInputsAlone(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLimits(testkit.Vars{"min": 0}), withTiebreakers(lowestFirst))
		reply := client.Post(scoresQuery, testkit.Vars{"in": b.inputs("a=1/-9 b=-1/0@DE c=0/0")})
		require.Len(t, reply.Errors, 1)
		require.Equal(t, []any{"it", 1.0}, reply.Errors[0].Path)
		require.Equal(t, "score: must be at least 0 on this leaderboard, not -1", reply.Errors[0].Message)
		b.shows("1 a 1/-9, 2 c 0/0")
	})
}

func TestUpdatingLimitsReplacesAllThreeOnEveryServer(t *testing.T) {
	t.Parallel()
	const limits = `limits { min max perMinute }`
	store := testkit.SharedRedis(t)
	b := newBoard(store.Serve(t).Client, "b")
	other := b.via(store.Serve(t).Client)
	key := testkit.Vars{"idempotencyKey": "k"}
	other.score("a", 100, key)
	require.Equal(t, "null", b.field(limits))

	b.update(withLimits(testkit.Vars{"min": -0.0000001, "max": 9, "perMinute": 5}))
	require.Equal(t, `{"min":0,"max":9,"perMinute":5}`, b.field(limits))
	other.refuses("BAD_USER_INPUT", "score", "a", 100)
	require.True(t, other.score("a", 100, key).Replayed, "a retry is answered as its first attempt was")

	b.update(testkit.Vars{"name": "Cup"})
	other.refuses("BAD_USER_INPUT", "score", "a", 100)
	b.update(withLimits(testkit.Vars{"min": 1}))
	require.Equal(t, `{"min":1,"max":null,"perMinute":null}`, b.field(limits))
	other.score("a", 100)

	for _, none := range []testkit.Vars{nil, {}, {"min": nil}} {
		b.update(withLimits(testkit.Vars{"min": 1}))
		other.refuses("BAD_USER_INPUT", "score", "a", 0)
		b.update(withLimits(none))
		other.score("a", 0)
		require.Equal(t, "null", b.field(limits))
	}
	b.shows("1 a 200")
}

func TestBadLimitsAreRefused(t *testing.T) {
	t.Parallel()
	client := testkit.Embedded(t).Serve(t).Client
	b := newBoard(client, "b", withLimits(testkit.Vars{"min": 1, "max": 1, "perMinute": 100_000}))
	for field, all := range map[string][]testkit.Vars{
		"limits.min":       {{"min": -maxScore - 1}, {"min": 1e308}},
		"limits.max":       {{"max": maxScore + 1}, {"min": 2, "max": 1}},
		"limits.perMinute": {{"perMinute": 0}, {"perMinute": -1}, {"perMinute": 100_001}},
	} {
		for _, limits := range all {
			client.Fails("BAD_USER_INPUT", field, createBoardQuery, boardInput(testkit.Vars{"id": "new", "operator": "ADD"}, withLimits(limits)))
			b.refusesUpdate("BAD_USER_INPUT", field, withLimits(limits))
		}
	}
	client.Fails("CONFLICT", "id", createBoardQuery, boardInput(testkit.Vars{"id": "b", "operator": "ADD"}, withLimits(testkit.Vars{"min": 1})))
	newBoard(client, "b", withLimits(testkit.Vars{"min": 1, "max": 1, "perMinute": 100_000}))
}

func TestPerMinuteCountsOnlyTheScoresThatApply(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		settings := []testkit.Vars{withLimits(testkit.Vars{"max": 10, "perMinute": 3}), {"clientWrites": true, "operator": "BEST"}}
		b, other := newBoard(client, "b", settings...), newBoard(client, "other", settings...)
		key := testkit.Vars{"idempotencyKey": "k"}
		b.score("a", 5, key)
		b.score("a", 5, key)
		b.refuses("BAD_USER_INPUT", "score", "a", 11)
		b.refuses("CONFLICT", "idempotencyKey", "a", 6, key)
		b.score("a", 1, testkit.Vars{"operator": "ADD"})
		require.False(t, b.via(client.As(t, "a")).score("a", 1).Changed, "it counts all the same")

		reply := client.Post(scoresQuery, testkit.Vars{"in": b.inputs("a=7 a=8 b=1", nil)})
		require.Equal(t, http.StatusOK, reply.Status)
		require.Len(t, reply.Errors, 1)
		require.Equal(t, []any{"it", 1.0}, reply.Errors[0].Path)
		require.Equal(t, "SCORE_LIMITED", reply.Errors[0].Extensions.Code)
		require.InDelta(t, 30.5, reply.Errors[0].Extensions.RetryAfterSeconds, 29.5)
		b.shows("1 a 7, 2 b 1")

		require.True(t, b.score("a", 5, key).Replayed)
		b.score("a", 9, testkit.Vars{"operator": "BEST"})
		other.score("a", 1)
	})
}

func TestALimitedUserSendsAgainOnceTheMinuteIsOver(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		key := testkit.Vars{"idempotencyKey": "k"}
		stored := keysAfter(t, store, func(b testBoard) {
			newBoard(b.Client, b.id, withLimits(testkit.Vars{"perMinute": 1})).score("the-user", 1)
			require.Equal(t, "SCORE_LIMITED", b.Post(scoreQuery, b.scoreInput("the-user", 2, key)).Errors[0].Extensions.Code)
			b.erase("the-user")
		})
		require.Empty(t, stored.Mentioning("the-user"))
		counters := stored.Mentioning(":pace:")
		require.Len(t, counters, 1)
		require.InDelta(t, 30*time.Second, stored[counters[0]].TTL, float64(30*time.Second))
		require.Positive(t, stored[counters[0]].TTL)

		store.Inspect(t, func(client redis.UniversalClient) {
			count, _, _ := strings.Cut(stored[counters[0]].Contents[""], " ")
			ended := fmt.Sprint(count, " ", time.Now().UnixMilli()-1)
			require.NoError(t, client.Set(t.Context(), store.Prefix+":"+counters[0], ended, time.Minute).Err())
		})
		keysAfter(t, store, func(b testBoard) {
			require.False(t, b.score("the-user", 2, key).Replayed, "the refused score used up no key")
			require.Equal(t, "SCORE_LIMITED", b.Post(scoreQuery, b.scoreInput("the-user", 2)).Errors[0].Extensions.Code)
		})
	})
}

func TestPerMinuteIsExactAcrossServers(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	servers := []testkit.Client{store.Serve(t).Client, store.Serve(t).Client}
	b := newBoard(servers[0], "b", withLimits(testkit.Vars{"perMinute": 25}))
	var limited atomic.Int32
	var senders sync.WaitGroup
	for i := range 60 {
		senders.Go(func() {
			reply, err := servers[i%2].Try(scoreQuery, b.scoreInput("a", 1))
			if err == nil && len(reply.Errors) == 1 && reply.Errors[0].Extensions.Code == "SCORE_LIMITED" {
				limited.Add(1)
			}
		})
	}
	senders.Wait()
	require.EqualValues(t, 35, limited.Load())
	b.shows("1 a 25")
}
