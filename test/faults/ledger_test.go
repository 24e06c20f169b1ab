package faults_test

import (
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	writers = 6
	// maxRounds is the capacity of a history, so that no view is trimmed.
	maxRounds = 10_000

	addScore   = `mutation($in: SubmitScoreInput!) { submitScore(input: $in) { entry { score } } }`
	recordView = `mutation($user: ID, $item: ID!) { recordView(input: {userId: $user, itemId: $item}) { view { itemId } } }`
)

// boards lie on all three masters of a cluster.
var boards = []string{"red", "green", "gold"}

// account is what one writer has been told. Each round adds 1 to its score and views a new item.
type account struct {
	board, user string
	// keyed writers send an idempotency key and retry; the others try once.
	keyed bool
	// acked and unsure count the scores that were acknowledged, and whose outcome is unknown.
	acked, unsure int
	// told is the score in the last acknowledgement, and unsureSince counts from there.
	told, unsureSince int
	viewed            []string
}

// ledger runs the writers, and keeps their accounts.
type ledger struct {
	t *testing.T
	// serverMayGo allows requests that get no HTTP reply.
	serverMayGo atomic.Bool
	stop        func()

	mu       sync.Mutex
	accounts []account
	failures int
	slowest  time.Duration
}

// startWriting creates the boards, spreads writers over the servers, and waits until all have written.
func startWriting(t *testing.T, servers ...testkit.Client) *ledger {
	t.Helper()
	servers[0].Must(`mutation($n: Int) { configureHistoryList(input: {id: "default", capacity: $n}) { list { id } } }`, testkit.Vars{"n": maxRounds})
	for _, id := range boards {
		servers[0].Must(`mutation($id: ID!) {
			createLeaderboard(input: {id: $id, operator: ADD, ties: DENSE, periods: [ALL_TIME, MONTHLY]}) { leaderboard { id } }
		}`, testkit.Vars{"id": id})
	}
	l := &ledger{t: t, accounts: make([]account, writers)}
	var stopped atomic.Bool
	var running sync.WaitGroup
	l.stop = func() {
		stopped.Store(true)
		running.Wait()
	}
	t.Cleanup(l.stop)
	for i := range l.accounts {
		a := &l.accounts[i]
		*a = account{board: boards[i%len(boards)], user: fmt.Sprint("u", i), keyed: i < writers/2}
		running.Go(func() {
			for round := 0; round < maxRounds && !stopped.Load(); round++ {
				l.write(servers[(i+round)%len(servers)], a, strconv.Itoa(round), &stopped)
			}
		})
	}
	l.awaitWrites(3)
	return l
}

func (l *ledger) write(server testkit.Client, a *account, round string, stopped *atomic.Bool) {
	input := testkit.Vars{"leaderboardId": a.board, "userId": a.user, "score": 1}
	if a.keyed {
		input["idempotencyKey"] = round
	}
	reply, ok := l.call(server, addScore, testkit.Vars{"in": input})
	for deadline := time.Now().Add(2 * testkit.Patience); !ok && a.keyed && time.Now().Before(deadline); {
		if l.t.Context().Err() != nil || stopped.Load() && l.serverMayGo.Load() {
			break
		}
		reply, ok = l.call(server, addScore, testkit.Vars{"in": input})
	}
	_, viewed := l.call(server, recordView, testkit.Vars{"user": a.user, "item": round})

	l.mu.Lock()
	defer l.mu.Unlock()
	if ok {
		a.told, _ = strconv.Atoi(reply.At("submitScore.entry.score")) // 0 fails the check
		a.acked, a.unsureSince = a.acked+1, 0
	} else {
		a.unsure, a.unsureSince = a.unsure+1, a.unsureSince+1
	}
	if viewed {
		a.viewed = append(a.viewed, round)
	}
}

// call reports whether a write was acknowledged. The only failure allowed is UNAVAILABLE.
func (l *ledger) call(server testkit.Client, query string, variables testkit.Vars) (testkit.Response, bool) {
	time.Sleep(5 * time.Millisecond) // a writer's pace, without which a few would take every core
	start := time.Now()
	reply, err := server.Try(query, variables)
	switch {
	case err == nil && len(reply.Errors) == 0:
		return reply, true
	case err == nil && reply.Errors[0].Extensions.Code != "UNAVAILABLE", err != nil && !l.serverMayGo.Load():
		l.t.Errorf("a write failed with %v %+v", err, reply.Errors)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.failures, l.slowest = l.failures+1, max(l.slowest, time.Since(start))
	return reply, false
}

func (l *ledger) read() (accounts []account, failures int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.accounts), l.failures
}

// awaitWrites waits until every writer has that many more scores and views acknowledged.
func (l *ledger) awaitWrites(more int) time.Duration {
	l.t.Helper()
	before, _ := l.read()
	return await(l.t, "every writer to succeed", func() bool {
		now, _ := l.read()
		for i, a := range now {
			if a.acked < before[i].acked+more || len(a.viewed) < len(before[i].viewed)+more {
				return false
			}
		}
		return true
	})
}

func (l *ledger) awaitFailures(more int) {
	l.t.Helper()
	_, before := l.read()
	await(l.t, "writes to fail", func() bool {
		_, now := l.read()
		return now >= before+more
	})
}

// settle stops the writers, and requires that nothing acknowledged was lost and nothing applied twice.
func (l *ledger) settle(server testkit.Client) {
	l.t.Helper()
	l.stop()
	accounts, _ := l.read()
	for i, score := range l.settleKeeping(server, accounts) {
		a := accounts[i]
		require.GreaterOrEqual(l.t, score, a.told, a.user)
		require.LessOrEqual(l.t, score, a.told+a.unsureSince, a.user)
		if a.keyed && !l.serverMayGo.Load() {
			require.Equal(l.t, a.acked, score, "%s retried with a key, so the total is exact", a.user)
		}
	}
}

// settleKeeping is settle for a fault that may lose what came after kept. It returns the stored scores.
func (l *ledger) settleKeeping(server testkit.Client, kept []account) (scores []int) {
	l.t.Helper()
	l.stop()
	accounts, failures := l.read()
	var acked, stored int
	for i, a := range accounts {
		score := consistentScores(l.t, server, a.board)[a.user]
		require.GreaterOrEqual(l.t, score, kept[i].acked, "%s lost a score", a.user)
		require.LessOrEqual(l.t, score, a.acked+a.unsure, "%s had a score applied twice", a.user)
		for items := range slices.Chunk(kept[i].viewed, 1000) {
			views := server.Must(`query($user: ID, $items: [ID!]!) { history(userId: $user) { viewsOf(itemIds: $items) { itemId } } }`,
				testkit.Vars{"user": a.user, "items": items})
			require.NotContains(l.t, views.At("history.viewsOf"), "null", "%s lost a view", a.user)
		}
		scores, acked, stored = append(scores, score), acked+a.acked, stored+score
	}
	l.t.Logf("%d scores acknowledged, %d stored; %d calls failed, the slowest in %v", acked, stored, failures, l.slowest.Round(time.Millisecond))
	return scores
}

type row struct {
	Rank, Score int
	User        struct{ ID string }
}

// consistentScores returns a board's scores, having checked that no write to it is half applied.
func consistentScores(t *testing.T, server testkit.Client, board string) map[string]int {
	t.Helper()
	reply := server.Must(`query($id: ID!) { leaderboard(id: $id) {
		all: standings { totalCount top { ...row } }
		month: standings(period: MONTHLY) { top { ...row } }
		before: standings(period: MONTHLY, periodsAgo: 1) { top { ...row } }
	} } fragment row on Entry { rank score user { id } }`, testkit.Vars{"id": board})
	rows := testkit.Get[[]row](t, reply, "leaderboard.all.top")
	scores, monthly, rank := map[string]int{}, map[string]int{}, 0
	for i, r := range rows {
		if i == 0 || r.Score < rows[i-1].Score {
			rank++
		} else {
			require.Equal(t, rows[i-1].Score, r.Score, "out of order")
		}
		require.Equal(t, rank, r.Rank)
		scores[r.User.ID] = r.Score
	}
	require.Len(t, scores, testkit.Get[int](t, reply, "leaderboard.all.totalCount"), "a user is listed twice")
	for _, month := range []string{"month", "before"} {
		for _, r := range testkit.Get[[]row](t, reply, "leaderboard."+month+".top") {
			monthly[r.User.ID] += r.Score
		}
	}
	require.Equal(t, scores, monthly, "a score reached only one period")
	return scores
}
