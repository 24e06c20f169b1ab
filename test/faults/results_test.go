package faults_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// playFinalDays has ann, gone and zoe finish in that order on each of some days, which nothing has frozen yet.
func playFinalDays(server testkit.Client, id string, days int) {
	server.Mutate(fmt.Sprintf(`createLeaderboard(input: {id: %q, operator: ADD, ties: DENSE, periods: [DAILY]})`, id))
	var inputs []testkit.Vars
	for day := range days {
		for i, user := range []string{"ann", "gone", "zoe"} {
			inputs = append(inputs, testkit.Vars{"leaderboardId": id, "userId": user, "score": -i, "at": time.Date(2024, 1, 1+day, 12, 0, 0, 0, time.UTC)})
		}
	}
	server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
	server.Mutate(fmt.Sprintf(`updateLeaderboard(input: {id: %q, finalAfterSeconds: 0})`, id))
}

func TestAKillInTheMiddleOfAnErasureMovesNoResult(t *testing.T) {
	t.Parallel()
	// An erasure looks at all days, freezes each in a script of its own, and then removes the user.
	const freezing, removing = `"stretch":`, `"erasure":true`
	for name, c := range map[string]struct {
		// steps are in the arguments of scripts that pass in turn. The next script is cut off.
		steps          []string
		frozen, erased int
	}{
		"freezing": {[]string{freezing}, 1, 0},
		"removing": {[]string{freezing, removing}, days, 100},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: "single"})
			store := top.Store().Hurried()
			var victim atomic.Pointer[testkit.Process]
			var passed atomic.Int32
			url := top.Through(t, func(client, server io.Writer) (requests, replies testkit.WriterFunc) {
				return func(request []byte) (int, error) {
					for part := range bytes.SplitAfterSeq(request, []byte("evalsha")) {
						if _, err := server.Write(part); err != nil {
							return 0, err
						}
						step := int(passed.Load())
						if victim.Load() != nil && step < len(c.steps) && bytes.Contains(part, []byte(c.steps[step])) {
							step = int(passed.Add(1))
						}
						if step == len(c.steps) && bytes.HasSuffix(part, []byte("evalsha")) {
							victim.Load().Signal(os.Kill)
							return 0, io.ErrClosedPipe
						}
					}
					return len(request), nil
				}, client.Write
			})
			server := store.Spawn(t, "--redis-url", url)
			playFinalDays(server.Client, "warm-up", 1) // it teaches Redis the scripts, so that each is one evalsha
			server.Mutate(`eraseUser(userId: "gone")`, `deleteLeaderboard(id: "warm-up")`)
			playFinalDays(server.Client, "b", days)

			victim.Store(server)
			_, _ = server.Try(`mutation { eraseUser(userId: "gone") { userId } }`, nil)
			require.Equal(t, -1, server.Wait(), "it was killed")
			testkit.Await(t, "the scripts that were sent", func() bool {
				dump := store.Dump(t)
				left := slices.DeleteFunc(dump.Mentioning("gone"), func(key string) bool { return !strings.HasSuffix(key, ":stamps") })
				return len(dump.Mentioning(":results")) >= c.frozen && len(left) == days-c.erased
			})

			next := store.Serve(t)
			slicedJob{isDone: leavesNo("gone")}.awaitItsEnd(t, store)
			for day := range days {
				reply := next.Must(`query($at: DateTime) { leaderboard(id: "b") { standings(at: $at) { finalCount results { rank position user { id } } } } }`,
					testkit.Vars{"at": time.Date(2024, 1, 1+day, 12, 0, 0, 0, time.UTC)})
				require.JSONEq(t, `{"finalCount": 3, "results": [{"rank": 1, "position": 1, "user": {"id": "ann"}}, {"rank": 3, "position": 3, "user": {"id": "zoe"}}]}`,
					reply.At("leaderboard.standings"))
			}
		})
	}
}
