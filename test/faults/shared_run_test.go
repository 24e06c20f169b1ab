package faults_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// The scores of a batch share one script, as concurrent ones do. What fails one must not fail the others.

const (
	createSum   = `mutation { createLeaderboard(input: {id: "sum", operator: ADD}) { __typename } }`
	submitBatch = `mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { replayed entry { score } } }`
)

func sumScore(user string, score int, key any) testkit.Vars {
	return testkit.Vars{"leaderboardId": "sum", "userId": user, "score": score, "idempotencyKey": key}
}

func TestAFullRedisStillAnswersTheScoresThatNeedNoWrite(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	server := redis.Store().Serve(t)
	server.Must(createSum, nil)
	server.Must(submitBatch, testkit.Vars{"in": sumScore("a", 5, "k")})
	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "1").Err())

	reply := server.Post(submitBatch, testkit.Vars{"in": []any{sumScore("b", 1, nil), sumScore("a", 5, "k"), sumScore("b", 1, "k")}})
	require.JSONEq(t, `[null, {"replayed": true, "entry": {"score": 5}}, null]`, reply.At("submitScores"))
	require.Len(t, reply.Errors, 2)
	for _, err := range reply.Errors {
		require.Equal(t, "submitScores: the store is full", err.Message)
	}
}

func TestAUserWhoseMemberWasRemovedByHandHasNoEntry(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	server := redis.Store().Serve(t)
	server.Must(createSum, nil)
	server.Must(submitBatch, testkit.Vars{"in": []any{sumScore("cheat", 99, nil), sumScore("a", 1, nil)}})
	entries := redis.Client.Keys(t.Context(), "*:entries").Val()[0]
	require.NoError(t, redis.Client.ZRemRangeByRank(t.Context(), entries, 0, 0).Err())

	reply := server.Must(`{ leaderboard(id: "sum") { standings { among(userIds: ["cheat", "a"]) { rank score } } } }`, nil)
	require.JSONEq(t, `[{"rank": 1, "score": 1}]`, reply.At("leaderboard.standings.among"))
	reply = server.Must(submitBatch, testkit.Vars{"in": []any{sumScore("a", 1, nil), sumScore("cheat", 3, nil)}})
	require.Equal(t, "2", reply.At("submitScores.0.entry.score"))
	require.Equal(t, "3", reply.At("submitScores.1.entry.score"))
}
