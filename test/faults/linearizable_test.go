package faults_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const topSize = 2

// step adds points to a user's score or, with none, reads the top as that user.
type step struct {
	user   string
	points int
}

// standingsModel is one leaderboard as a sorted slice. Every answer is a list of rows.
var standingsModel = porcupine.Model{
	Init:  func() any { return []row(nil) },
	Equal: func(a, b any) bool { return slices.Equal(a.([]row), b.([]row)) },
	Step: func(state, input, output any) (bool, any) {
		rows, in := slices.Clone(state.([]row)), input.(step)
		isUser := func(r row) bool { return r.User.ID == in.user }
		if in.points > 0 {
			moved := row{Score: in.points}
			moved.User.ID = in.user
			if i := slices.IndexFunc(rows, isUser); i >= 0 {
				moved.Score += rows[i].Score
			}
			rows = append(slices.DeleteFunc(rows, isUser), moved)
			slices.SortStableFunc(rows, func(a, b row) int { return b.Score - a.Score })
		}
		var want []row
		for i := range rows {
			rows[i].Rank = i + 1
			if isUser(rows[i]) || in.points == 0 && i < topSize {
				want = append(want, rows[i])
			}
		}
		return slices.Equal(want, output.([]row)), rows
	},
}

func (s step) run(t *testing.T, server testkit.Client) (rows []row) {
	query := `query($user: ID, $n: Int) { leaderboard(id: "b") { standings { top(first: $n, viewerId: $user) { rank score user { id } } } } }`
	variables := testkit.Vars{"user": s.user, "n": topSize}
	if s.points > 0 {
		query = `mutation($user: ID, $n: Float!) { submitScore(input: {leaderboardId: "b", userId: $user, score: $n}) { entry { rank score user { id } } } }`
		variables["n"] = s.points
	}
	reply, err := server.Try(query, variables)
	assert.NoError(t, err)
	assert.Empty(t, reply.Errors)
	var answer string
	if s.points > 0 {
		answer = "[" + reply.At("submitScore.entry") + "]"
	} else {
		answer = reply.At("leaderboard.standings.top")
	}
	assert.NoError(t, json.Unmarshal([]byte(answer), &rows))
	return rows
}

func TestTwoServersAreLinearizable(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	servers := []*testkit.Server{store.Serve(t), store.Serve(t)}
	servers[0].Must(`mutation { createLeaderboard(input: {id: "b", operator: ADD}) { __typename } }`, nil)

	const clients, stepsEach = 6, 100
	history := make([]porcupine.Operation, clients*stepsEach)
	var clock atomic.Int64
	var running sync.WaitGroup
	for client := range clients {
		running.Go(func() {
			random := rand.New(rand.NewPCG(1, uint64(client)))
			for i := range stepsEach {
				in := step{user: string(rune('a' + random.IntN(5))), points: max(0, random.IntN(4)-1)}
				called := clock.Add(1)
				rows := in.run(t, servers[random.IntN(2)].Client)
				history[client*stepsEach+i] = porcupine.Operation{ClientId: client, Input: in, Call: called, Output: rows, Return: clock.Add(1)}
			}
		})
	}
	running.Wait()
	require.Equal(t, porcupine.Ok, porcupine.CheckOperationsTimeout(standingsModel, history, testkit.Patience))

	// The checker must notice a stale read: here, the first one repeated at the end.
	stale := history[slices.IndexFunc(history, func(op porcupine.Operation) bool { return op.Input.(step).points == 0 })]
	stale.Call, stale.Return = clock.Add(1), clock.Add(1)
	require.Equal(t, porcupine.Illegal, porcupine.CheckOperationsTimeout(standingsModel, append(history, stale), testkit.Patience))
}
