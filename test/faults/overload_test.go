package faults_test

import (
	"context"
	"math"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/testkit"
)

// Not parallel: it would starve the other tests.
func TestOverloadIsRefusedInBoundedMemory(t *testing.T) {
	testkit.Heavy(t)
	const (
		// The server runs about a hundred reads of 1,000 rows at once.
		clients, requestsEach = 1000, 3
		read                  = `{ leaderboard(id: "wide") { standings { top(first: 1000) { rank score user { id name } } } } }`
		// About 220 MB with the collector's ballast, and more on a machine starved of CPU.
		maxMemory = 512 << 20
	)
	process := testkit.StartRedis(t).Store().Spawn(t)
	var scores []testkit.Vars
	for i := range 1000 {
		scores = append(scores, testkit.Vars{"leaderboardId": "wide", "userId": strconv.Itoa(i), "score": i})
	}
	process.Must(`mutation($scores: [SubmitScoreInput!]!) {
		createLeaderboard(input: {id: "wide", operator: SET}) { __typename }
		submitScores(inputs: $scores) { __typename }
	}`, testkit.Vars{"scores": scores})
	want := string(process.Must(read, nil).Data)
	readers := make([]*rawClient, clients)
	for i := range readers {
		readers[i] = dialRaw(t, process.Client)
	}
	ledger := startWriting(t, process.Client)

	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	defer cancel()
	var mu sync.Mutex
	took := map[int][]time.Duration{} // by HTTP status
	distinct := map[rawReply]bool{}
	var load sync.WaitGroup
	for _, reader := range readers {
		load.Go(func() {
			for i := 0; i < requestsEach && ctx.Err() == nil; i++ {
				start := time.Now()
				reply, err := reader.post(read)
				if !assert.NoError(t, err) {
					return
				}
				mu.Lock()
				took[reply.status] = append(took[reply.status], time.Since(start))
				distinct[reply] = true
				mu.Unlock()
			}
		})
	}
	load.Wait()

	for reply := range distinct {
		response := reply.decode(t)
		if len(response.Errors) == 0 {
			assert.True(t, string(response.Data) == want, "a wrong answer")
		} else if assert.Equal(t, "UNAVAILABLE", response.Errors[0].Extensions.Code) && reply.status != http.StatusOK {
			assert.NotEmpty(t, reply.retryAfter)
		}
	}
	for status, times := range took {
		slices.Sort(times)
		t.Logf("HTTP %d: %d replies, median %v, slowest %v", status, len(times), times[len(times)/2], times[len(times)-1])
	}
	require.NotEmpty(t, took[http.StatusOK])
	require.NotEmpty(t, took[http.StatusServiceUnavailable])
	// What Go has taken from the system never shrinks, so this is the peak.
	memory := process.Scrape()["go_memstats_sys_bytes"]
	t.Logf("peak memory: %.0f MB", memory/1e6)
	require.Positive(t, memory)
	require.Less(t, memory, float64(maxMemory))
	ledger.awaitWrites(3)
	ledger.settle(process.Client)
}

// heldServer can be made to hold many requests at the same time.
type heldServer struct {
	*testkit.Process
	redis *testkit.Redis
}

func startHeldServer(t *testing.T) heldServer {
	redis := testkit.StartRedis(t)
	store := redis.Store()
	store.Flags[slices.Index(store.Flags, redis.URL())] += "?read_timeout=2m&write_timeout=2m"
	server := heldServer{store.Spawn(t), redis}
	server.Must(`mutation { createLeaderboard(input: {id: "wide", operator: SET}) { __typename } }`, nil)
	return server
}

// sendAtOnce sends a request of 1,000 rows from each caller. Redis stands
// still until each of them has reserved its memory, or has been refused.
func (s heldServer) sendAtOnce(t *testing.T, callers []testkit.Client, query string, variables testkit.Vars) []testkit.Response {
	replies := make([]testkit.Response, len(callers))
	var requests sync.WaitGroup
	var answered atomic.Int64
	reserved := func() float64 { return s.Scrape()[workGauge] }
	send := func(i int) {
		requests.Go(func() {
			defer answered.Add(1)
			var err error
			replies[i], err = callers[i].Try(query, variables)
			assert.NoError(t, err)
		})
	}
	await(t, "an idle server", func() bool { return reserved() == 0 })
	s.redis.Signal(syscall.SIGSTOP)
	defer requests.Wait()
	defer s.redis.Signal(syscall.SIGCONT)

	send(0)
	await(t, "the first reservation", func() bool { return reserved() > 1000*quota.RowBytes })
	each := reserved()
	for i := 1; i < len(callers); i++ {
		send(i)
	}
	await(t, "all reservations", func() bool { return int(math.Round(reserved()/each))+int(answered.Load()) >= len(callers) })
	return replies
}

func (s heldServer) users(t *testing.T, count int) (users []testkit.Client) {
	for i := range count {
		users = append(users, s.As(t, strconv.Itoa(i)))
	}
	return users
}

// fullBatch returns the variable "in", with an input for each of 1,000 ids.
func fullBatch(input func(id string) testkit.Vars) testkit.Vars {
	inputs := make([]testkit.Vars, 1000)
	for i := range inputs {
		inputs[i] = input(strconv.Itoa(i))
	}
	return testkit.Vars{"in": inputs}
}

// Not parallel: it would starve the other tests.
func TestOrdinaryLargeRequestsAreAllServed(t *testing.T) {
	testkit.Heavy(t)
	server := startHeldServer(t)
	const submit = `mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { changed entry { rank score } } }`
	scores := fullBatch(func(id string) testkit.Vars { return testkit.Vars{"leaderboardId": "wide", "userId": id, "score": 1} })
	server.Must(submit, scores)
	server.Must(`mutation($in: [UpdateProfileInput!]!) { updateProfiles(inputs: $in) { __typename } }`,
		fullBatch(func(id string) testkit.Vars {
			return testkit.Vars{"userId": id, "name": id, "avatarUrl": "/" + id + ".png", "attributes": []testkit.Vars{{"key": "country", "value": "NZ"}}}
		}))

	for name, fields := range map[string]string{
		"names":       `rank score isViewer user { id name avatarUrl }`,
		"attributes":  `rank score user { id name avatarUrl attributes { key value } }`,
		"every field": `rank position score tiebreakers segments reachedAt metadata isViewer user { id name avatarUrl attributes { key value } }`,
	} {
		t.Run("64 users read a top 1,000 with "+name, func(t *testing.T) {
			read := `{ leaderboard(id: "wide") { standings { top(first: 1000) { ` + fields + ` } } } }`
			for _, reply := range server.sendAtOnce(t, server.users(t, 64), read, nil) {
				require.Empty(t, reply.Errors)
				require.Equal(t, `"999"`, reply.At("leaderboard.standings.top.999.user.name"))
			}
		})
	}
	t.Run("a backend exports 64 users", func(t *testing.T) {
		for _, reply := range server.sendAtOnce(t, slices.Repeat([]testkit.Client{server.Client}, 64), `{ exportUser(userId: "7") }`, nil) {
			require.Empty(t, reply.Errors)
			require.Contains(t, reply.At("exportUser"), "/7.png")
		}
	})
	t.Run("a backend sends 96 full batches", func(t *testing.T) {
		for _, reply := range server.sendAtOnce(t, slices.Repeat([]testkit.Client{server.Client}, 96), submit, scores) {
			require.Empty(t, reply.Errors)
			require.Equal(t, "1000", reply.At("submitScores.999.entry.rank"))
		}
	})
}

// Not parallel: it would starve the other tests.
func TestABatchIsRefusedBeforeItsWritesOrFinishes(t *testing.T) {
	testkit.Heavy(t)
	server := startHeldServer(t)
	users := server.users(t, 30)
	replies := server.sendAtOnce(t, users, `mutation($in: [RecordViewInput!]!) {
		recordViews(inputs: $in) { view { itemId viewedAt item { title } } history { id totalCount paused list { id } } }
	}`, fullBatch(func(id string) testkit.Vars { return testkit.Vars{"itemId": id} }))
	refused := 0
	for i, reply := range replies {
		stored := server.Must(`query($id: ID) { history(userId: $id) { totalCount } }`, testkit.Vars{"id": strconv.Itoa(i)}).At("history.totalCount")
		if reply.Status == http.StatusServiceUnavailable {
			refused++
			require.Contains(t, reply.Errors[0].Message, "no memory")
			require.Equal(t, "0", stored)
			continue
		}
		require.Empty(t, reply.Errors)
		require.Equal(t, "1000", reply.At("recordViews.999.history.totalCount"))
		require.Equal(t, "1000", stored)
	}
	requireSomeRefused(t, refused, len(users))
}
