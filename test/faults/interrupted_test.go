package faults_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// Both counts are more than one script handles.
const days, views = 120, 300

func TestRepeatingAnInterruptedSweepFinishesIt(t *testing.T) {
	t.Parallel()
	for name, sweep := range map[string]struct {
		prepare func(server testkit.Client)
		write   string
		// gone matches the keys that must not remain.
		gone string
		// then is a query, and want its data.
		then, want string
	}{
		"delete": {
			prepare: fillBoard, write: `deleteLeaderboard(id: "daily")`, gone: "*{b:daily}*",
			then: `{ leaderboards { nodes { id } } }`, want: `{"leaderboards": {"nodes": [{"id": "gold"}, {"id": "green"}, {"id": "red"}]}}`,
		},
		"merge": {
			prepare: fillHistory, write: `mergeHistory(input: {fromUserId: "gone", intoUserId: "heir"})`, gone: "*{u:gone}:[vm]*",
			then: `{ history(userId: "heir") { views(first: 1000) { nodes { itemId metadata } } } }`, want: mergedHistory(),
		},
		"erase": {
			prepare: func(server testkit.Client) {
				fillBoard(server)
				fillHistory(server)
				server.Must(`mutation {
					updateProfile(input: {userId: "gone", name: "Gone"}) { __typename }
					setBanned(input: {leaderboardId: "red", userId: "gone", banned: true}) { __typename }
				}`, nil)
			},
			write: `eraseUser(userId: "gone")`, gone: "*{u:gone}*",
			then: `{ user(id: "gone") { name } }`, want: `{"user": {"name": null}}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			proxy, top, store := throughProxy(t, "single")
			server := store.Serve(t)
			direct := store.Serve(t, "--redis-url", top.URL)
			ledger := startWriting(t, direct.Client)
			write := "mutation { " + sweep.write + " { __typename } }"

			// Cut it off after its first step, then after its second, until it has no more.
			cut := 0
			for interrupted := true; interrupted; {
				cut++
				sweep.prepare(direct.Client)
				require.NotEmpty(t, top.Client.Keys(t.Context(), sweep.gone).Val())
				proxy.loseReplies(counting(store.Prefix, func(n int) bool { return n >= cut }))
				errs := server.Post(write, nil).Errors
				proxy.loseReplies(nil)
				interrupted = len(errs) > 0
				if interrupted {
					require.Equal(t, "UNAVAILABLE", errs[0].Extensions.Code)
					server.Must(write, nil)
				}
				for _, pattern := range []string{sweep.gone, "*{b:daily}*:entries", "*{b:daily}*:stamps", "*:bans"} {
					require.Empty(t, top.Client.Keys(t.Context(), pattern).Val(), "cut at step %d", cut)
				}
				require.JSONEq(t, sweep.want, string(server.Must(sweep.then, nil).Data), "cut at step %d", cut)
			}
			require.Greater(t, cut, 3)
			t.Log("interrupted at", cut-1, "steps")
			ledger.settle(direct.Client)
		})
	}
}

func fillBoard(server testkit.Client) {
	var scores []testkit.Vars
	for day := range days {
		scores = append(scores, testkit.Vars{"leaderboardId": "daily", "userId": "gone", "score": 1, "at": time.Now().AddDate(0, 0, -day)})
	}
	server.Must(`mutation($scores: [SubmitScoreInput!]!) {
		createLeaderboard(input: {id: "daily", operator: ADD, periods: [DAILY]}) { __typename }
		submitScores(inputs: $scores) { __typename }
	}`, testkit.Vars{"scores": scores})
}

// fillHistory gives all views one time, so that only their arrival orders them.
func fillHistory(server testkit.Client) {
	var visits []testkit.Vars
	for i := range views {
		visits = append(visits, testkit.Vars{"userId": "gone", "itemId": strconv.Itoa(i), "metadata": "m", "viewedAt": "2020-01-01T00:00:00Z"})
	}
	server.Must(`mutation($visits: [RecordViewInput!]!) {
		eraseUser(userId: "heir") { __typename }
		recordViews(inputs: $visits) { __typename }
	}`, testkit.Vars{"visits": visits})
}

func mergedHistory() string {
	var nodes []string
	for i := range views {
		nodes = append(nodes, fmt.Sprintf(`{"itemId": "%d", "metadata": "m"}`, i))
	}
	slices.Reverse(nodes)
	return `{"history": {"views": {"nodes": [` + strings.Join(nodes, ",") + `]}}}`
}
