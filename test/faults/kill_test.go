package faults_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var (
	kills    = flag.Int("kills", 6, "how often each test of SIGKILL kills a server with the embedded store")
	killSeed = flag.Uint64("kill-seed", 1, "the seed of the moments at which it does")
)

func kill(t *testing.T, process *testkit.Process) {
	process.Signal(os.Kill)
	require.Equal(t, -1, process.Wait())
}

func hasDraft(store *testkit.Store) bool {
	_, err := os.Stat(filepath.Join(store.Dir, "topmost.db.tmp"))
	return err == nil
}

// watchForRewrite returns a function that waits until the store's file is being rewritten, or has been.
func watchForRewrite(t *testing.T, store *testkit.Store) (wait func()) {
	file := filepath.Join(store.Dir, "topmost.db")
	before, err := os.Stat(file)
	require.NoError(t, err)
	oldDraft, _ := os.Stat(file + ".tmp") // nil if the last kill left none
	return func() {
		for deadline := time.Now().Add(testkit.Patience); ; time.Sleep(100 * time.Microsecond) {
			require.True(t, time.Now().Before(deadline), "the file was not rewritten")
			if draft, err := os.Stat(file + ".tmp"); err == nil && (oldDraft == nil || draft.ModTime().After(oldDraft.ModTime())) {
				return
			}
			if now, err := os.Stat(file); err == nil && !os.SameFile(before, now) {
				return
			}
		}
	}
}

// player adds 1 to a score again and again. sent counts the scores, each of which has its number as
// its idempotency key, and shown is the highest total that any reply has had.
type player struct {
	id          string
	sent, shown int
}

func (p *player) score(client testkit.Client, number int) error {
	reply, err := client.Try(addScore, testkit.Vars{"in": testkit.Vars{
		"leaderboardId": "red", "userId": p.id, "score": 1, "idempotencyKey": strconv.Itoa(number),
	}})
	if err != nil {
		return err
	}
	p.shown, err = strconv.Atoi(reply.At("submitScore.entry.score"))
	return err
}

// play runs the players, and a reader of their scores, until the server goes. It returns once each
// has scored, with a function that waits for their end and gives the last scores that were read.
func play(t *testing.T, client testkit.Client, players []player) (finish func() (read []row)) {
	var running sync.WaitGroup
	var started atomic.Int32
	for i := range players {
		running.Go(func() {
			p := &players[i]
			for first := true; ; first = false {
				p.sent++
				if p.score(client, p.sent) != nil {
					return
				}
				if first {
					started.Add(1)
				}
			}
		})
	}
	var last *testkit.Response
	running.Go(func() {
		for {
			reply, err := client.Try(`{ leaderboard(id: "red") { standings { top(first: 100) { score user { id } } } } }`, nil)
			if err != nil {
				return
			}
			last = &reply
		}
	})
	await(t, "every player to score", func() bool { return int(started.Load()) == len(players) })
	return func() []row {
		running.Wait()
		if last == nil {
			return nil
		}
		return testkit.Get[[]row](t, *last, "leaderboard.standings.top")
	}
}

func TestSIGKILLLosesNothingThatTheEmbeddedStoreHasShown(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*killSeed, 0))
	store := testkit.Embedded(t)
	store.Inspect(t, func(client redis.UniversalClient) { // so that a rewrite takes long enough to be hit
		ballast := make([]byte, 4<<20)
		_, err := rand.NewChaCha8([32]byte{}).Read(ballast)
		require.NoError(t, errors.Join(err, client.Set(t.Context(), "ballast", ballast, 0).Err()))
	})
	process := store.Spawn(t)
	process.Mutate(`createLeaderboard(input: {id: "red", operator: ADD, ties: DENSE, periods: [ALL_TIME, MONTHLY]})`)
	players := make([]player, 8)
	for i := range players {
		players[i].id = fmt.Sprint("u", i)
	}

	var drafts int
	for round := range *kills {
		awaitRewrite := watchForRewrite(t, store)
		finish := play(t, process.Client, players)
		if round%3 == 2 { // a server that follows a killed one soon rewrites the file
			awaitRewrite()
			time.Sleep(time.Duration(random.IntN(20_000)) * time.Microsecond)
		} else {
			time.Sleep(time.Duration(random.IntN(200_000)) * time.Microsecond)
		}
		kill(t, process)
		read := finish()
		if hasDraft(store) && round%3 == 2 {
			drafts++
		}

		process = store.Spawn(t)
		stored := consistentScores(t, process.Client, "red")
		for _, r := range read {
			require.GreaterOrEqual(t, stored[r.User.ID], r.Score, "a score of %s was read, and then lost", r.User.ID)
		}
		for i := range players {
			p := &players[i]
			require.GreaterOrEqual(t, stored[p.id], p.shown, "a score of %s was acknowledged, and then lost", p.id)
			require.NoError(t, p.score(process.Client, p.sent))
			require.Equal(t, p.sent, p.shown, "the last score of %s was parted from its idempotency record", p.id)
		}
	}
	var scores int
	for _, p := range players {
		scores += p.sent
	}
	t.Logf("%d scores outlived %d kills, of which %d cut a rewrite short", scores, *kills, drafts)
}

func TestSIGKILLDuringTheMigrationOfAnEmbeddedFileLosesNothing(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*killSeed, 0))
	oldStore := func() *testkit.Store { return testkit.EmbeddedFrom(t, "../data/testdata/v2/topmost.db") }
	migrated := func(store *testkit.Store) (records []string) {
		require.Zero(t, store.Serve(t).Stop())
		return slices.Sorted(slices.Values(strings.Split(store.MustRun(t, "", "export", "-"), "\n")[1:]))
	}
	want := migrated(oldStore())

	var drafts int
	for range *kills {
		store := oldStore()
		awaitRewrite := watchForRewrite(t, store)
		process := testkit.Exec(t, nil, append(store.Flags, "--listen", "127.0.0.1:0")...)
		awaitRewrite()
		time.Sleep(time.Duration(random.IntN(2)*random.IntN(10_000)) * time.Microsecond)
		kill(t, process)
		if hasDraft(store) {
			drafts++
		}
		require.Equal(t, want, migrated(store))
	}
	t.Logf("of %d kills, %d came before the new file was in place", *kills, drafts)
}
