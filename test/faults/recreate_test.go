package faults_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// Each life of the board has its number as its name, and the other order. A
// score stored or read under the wrong one would come back negated.
func TestRecreatedBoardIsNeverUsedUnderItsOldSettings(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	admin, other := store.Serve(t), store.Serve(t)
	const lives, maxScores = 9, 1000

	var mu sync.Mutex
	acked := map[string][]int{} // by life
	count := func(life string) int {
		mu.Lock()
		defer mu.Unlock()
		return len(acked[life])
	}
	var stopped atomic.Bool
	var running sync.WaitGroup
	stop := func() {
		stopped.Store(true)
		running.Wait()
	}
	defer stop()
	var next atomic.Int64
	for range 3 {
		running.Go(func() {
			for !stopped.Load() {
				score := int(next.Add(1))
				reply, err := other.Try(`mutation($user: ID, $score: Float!) {
					submitScore(input: {leaderboardId: "b", userId: $user, score: $score}) { entry { score } leaderboard { name } }
				}`, testkit.Vars{"user": strconv.Itoa(score), "score": score})
				if assert.NoError(t, err) && len(reply.Errors) > 0 {
					assert.Equal(t, "NOT_FOUND", reply.Errors[0].Extensions.Code, reply.Errors[0].Message)
					continue
				}
				assert.Equal(t, strconv.Itoa(score), reply.At("submitScore.entry.score"))
				life := reply.At("submitScore.leaderboard.name")
				mu.Lock()
				acked[life] = append(acked[life], score)
				mu.Unlock()
				readInOrder(t, other.Client, 50)
			}
		})
	}

	var life string
	for n := range lives {
		admin.Must(`mutation($name: String, $order: SortOrder) {
			deleteLeaderboard(id: "b") { deletedId }
			createLeaderboard(input: {id: "b", name: $name, order: $order, operator: SET}) { leaderboard { id } }
		}`, testkit.Vars{"name": strconv.Itoa(n), "order": []string{"LOWEST_FIRST", "HIGHEST_FIRST"}[n%2]})
		life = fmt.Sprintf(`"%d"`, n)
		await(t, "scores in the new life", func() bool { return count(life) >= 10 })
	}
	stop()
	slices.Sort(acked[life])
	require.Equal(t, acked[life][:min(maxScores, count(life))], readInOrder(t, other.Client, maxScores))
}

// readInOrder returns the best scores, each of which must be its user's id, in the order that the board claims.
func readInOrder(t *testing.T, server testkit.Client, first int) (scores []int) {
	reply, err := server.Try(`query($first: Int) { leaderboard(id: "b") { order standings { top(first: $first) { score user { id } } } } }`,
		testkit.Vars{"first": first})
	assert.NoError(t, err)
	// The board can be deleted before the read, or between its two fields.
	if reply.At("leaderboard") == "null" || reply.At("leaderboard.standings") == "null" {
		return nil
	}
	var rows []row
	assert.NoError(t, json.Unmarshal([]byte(reply.At("leaderboard.standings.top")), &rows))
	for _, r := range rows {
		assert.Equal(t, r.User.ID, strconv.Itoa(r.Score))
		scores = append(scores, r.Score)
	}
	if reply.At("leaderboard.order") == `"HIGHEST_FIRST"` {
		slices.Reverse(scores)
	}
	assert.True(t, slices.IsSorted(scores), "%s", reply.Data)
	return scores
}
