package upgrade_test

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func requireFailure(t *testing.T, old testkit.Client, query string) {
	t.Helper()
	reply := old.Post(query, nil)
	require.NotEmpty(t, reply.Errors, query)
	require.Equal(t, "INTERNAL", reply.Errors[0].Extensions.Code, query)
	require.NotContains(t, string(reply.Data), "score", query)
}

const (
	topOfB     = `{ leaderboard(id: "b") { standings(period: ALL_TIME) { top { score } } } }`
	leadersOfB = `subscription { standings(leaderboardId: "b", period: ALL_TIME) { top { user { id } } } }`
)

func TestAnOldServerThatWasLeftRunningNeitherServesNorSpoilsALeaderboard(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		t.Parallel()
		f := r.fill(t, testkit.SharedRedis(t))
		// Each of these servers has the settings and the top rows cached.
		writing, reading := r.serve(t, f.Store).Client, r.serve(t, f.Store)
		for _, old := range []testkit.Client{writing, reading.Client} {
			old.Mutate(keyed)
			f.requireSameAnswers(t, old)
			old.Must(topOfB, nil)
		}

		live := reading.Subscribe(t, testkit.SSE, leadersOfB, nil)
		live.Next()

		current := f.Serve(t).Client
		before := f.Dump(t).Timeless()
		requireFailure(t, reading.Client, topOfB)
		requireFailure(t, reading.Client, `{ leaderboards { nodes { standings(period: ALL_TIME) { top { score } } } } }`)
		for _, write := range []string{
			submit("b", "ann", "score: 1"), create("b", ""), create("empty", ""),
			`updateLeaderboard(input: {id: "b", retentionSeconds: 0})`,
			`removeEntry(input: {leaderboardId: "b", userId: "ann"})`,
			`setBanned(input: {leaderboardId: "b", userId: "ann", banned: true})`,
			`eraseUser(userId: "abe")`,
		} {
			requireFailure(t, writing, `mutation { `+write+` { __typename } }`)
		}
		after := f.Dump(t).Timeless()
		for _, name := range before.Mentioning("{b:") {
			require.Equal(t, before[name], after[name], name)
		}
		require.Equal(t, before.Mentioning("{b:"), after.Mentioning("{b:"))
		f.requireSameAnswers(t, current)
		f.requireWritesGoOn(t, current)

		current.Subscribe(t, testkit.SSE, leadersOfB, nil).Until("standings.top.2.user.id", `"abe"`)
		reading.Signal(os.Interrupt)
		events, _ := live.Rest() // a shutdown may break the stream off
		require.False(t, slices.ContainsFunc(events, func(event testkit.Response) bool { return len(event.Errors) == 0 }), "%v", events)
	})
}

// The second release deletes even a leaderboard that it cannot read, so it must know all the keys.
func TestAnOldServersDeletionLeavesNoKeyBehind(t *testing.T) {
	t.Parallel()
	f := releases[1].fill(t, testkit.SharedRedis(t))
	old := releases[1].serve(t, f.Store)
	f.requireWritesGoOn(t, f.Serve(t).Client)
	for _, id := range []string{"regions", "league", "prize"} {
		require.NotEmpty(t, f.Dump(t).Mentioning("{b:"+id+"}"))
		old.Mutate(`deleteLeaderboard(id: "` + id + `")`)
		require.Empty(t, f.Dump(t).Mentioning("{b:"+id+"}"))
	}
}

func TestALeaderboardThatAnOldServerCreatesLaterIsMigratedWhenItIsMet(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		t.Parallel()
		store := testkit.SharedRedis(t)
		old := r.serve(t, store).Client
		current := store.Serve(t).Client
		for id, meet := range map[string]func(id string){
			"read":    func(id string) { require.Equal(t, "ann 5", ranking(current, id)) },
			"scored":  func(id string) { current.Mutate(submit(id, "ann", "score: 0")) },
			"created": func(id string) { current.Mutate(create(id, "")) },
			"listed": func(id string) {
				require.Contains(t, current.Must(`{ leaderboards { nodes { id } } }`, nil).At("leaderboards"), id)
			},
			"exported": func(id string) { require.Contains(t, store.MustRun(t, "", "export", "-"), `{"leaderboardId":"`+id) },
		} {
			old.Mutate(create(id, ""), submit(id, "ann", "score: 5"))
			meet(id)
			requireFailure(t, old, `mutation { `+submit(id, "bob", "score: 1")+` { __typename } }`)
			require.Equal(t, "ann 5", ranking(current, id), id)
		}
		require.Equal(t, "3", store.Dump(t)["format"].Contents[""])
	})
}
