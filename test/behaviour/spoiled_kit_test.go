package behaviour_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// spoiledID sorts between the soundIDs, so that a walk over all leaderboards meets it halfway.
const spoiledID = "odd-one"

var soundIDs = []string{"early", "tail"}

// storedBoard changes a leaderboard's keys behind the servers' backs.
type storedBoard struct {
	t     *testing.T
	redis redis.UniversalClient
	hash  string
}

func storedBoardOf(t *testing.T, store *testkit.Store, client redis.UniversalClient, id string) storedBoard {
	return storedBoard{t: t, redis: client, hash: store.Prefix + ":{b:" + id + "}"}
}

func (b storedBoard) do(args ...any) { require.NoError(b.t, b.redis.Do(b.t.Context(), args...).Err()) }

func (b storedBoard) field(name string) string {
	value, err := b.redis.HGet(b.t.Context(), b.hash, name).Result()
	require.NoError(b.t, err)
	return value
}

// key names a key of the current generation, such as "ALL_TIME:stamps".
func (b storedBoard) key(name string) string {
	return b.hash + ":" + b.field("generation") + ":" + name
}

func (b storedBoard) replaceSettings(text string) {
	b.do("hset", b.hash, "settings", text, "revision", "another")
}

func (b storedBoard) addUnknownSetting() {
	b.replaceSettings(strings.Replace(b.field("settings"), `"order":`, `"fromALaterVersion":true,"order":`, 1))
}

// spoiledStore has three leaderboards on which ann has 5 and bob 3. Ann also has a profile and a view.
type spoiledStore struct {
	*testkit.Store
	// spoiledKeys are those of the leaderboard spoiledID, as the spoiling left them.
	spoiledKeys testkit.Dump
	running     *testkit.Server
}

// eachSpoiledStore runs a test on each store, with servers that start after the
// spoiling. On Redis it also runs it with one that knew the leaderboard before.
func eachSpoiledStore(t *testing.T, spoil func(storedBoard), test func(*testing.T, *spoiledStore)) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		t.Run("new server", func(t *testing.T) {
			s := fillToSpoil(t, store)
			s.stop()
			s.spoil(t, spoil)
			test(t, s)
		})
		if store.Client != nil {
			t.Run("running server", func(t *testing.T) {
				s := fillToSpoil(t, testkit.SharedRedis(t))
				s.spoil(t, spoil)
				test(t, s)
			})
		}
	})
}

func fillToSpoil(t *testing.T, store *testkit.Store) *spoiledStore {
	s := &spoiledStore{Store: store, running: store.Serve(t)}
	for _, id := range append(slices.Clone(soundIDs), spoiledID) {
		board := newBoard(s.running.Client, id)
		board.play("ann=5 bob=3")
		board.shows("1 ann 5, 2 bob 3")
	}
	setProfileName(s.running.Client, "ann", "Ann")
	annsHistory(s.running).view("film")
	return s
}

func (s *spoiledStore) spoil(t *testing.T, spoil func(storedBoard)) {
	s.Inspect(t, func(client redis.UniversalClient) { spoil(storedBoardOf(t, s.Store, client, spoiledID)) })
	s.spoiledKeys = s.keysOfSpoiled(t)
}

// client returns a client of the running server, and starts one if need be.
func (s *spoiledStore) client(t *testing.T) testkit.Client {
	if s.running == nil {
		s.running = s.Serve(t)
	}
	return s.running.Client
}

func (s *spoiledStore) board(t *testing.T, id string) testBoard {
	return testBoard{Client: s.client(t), id: id, stretch: "periodsAgo: 0"}
}

func (s *spoiledStore) stop() {
	if s.running != nil {
		s.running.Stop()
		s.running = nil
	}
}

// vacate frees the embedded store, which takes one process at a time.
func (s *spoiledStore) vacate() {
	if s.Client == nil {
		s.stop()
	}
}

func (s *spoiledStore) run(t *testing.T, stdin string, args ...string) (code int, stdout, stderr string) {
	s.vacate()
	return testkit.Run(t, stdin, slices.Concat(args, s.Flags)...)
}

// keysOfSpoiled returns the spoiled leaderboard's keys, and the index if that lists it.
func (s *spoiledStore) keysOfSpoiled(t *testing.T) testkit.Dump {
	s.vacate()
	all, own := s.Dump(t).Timeless(), testkit.Dump{}
	for _, name := range all.Mentioning(spoiledID) {
		own[name] = all[name]
	}
	return own
}

func (s *spoiledStore) requireUntouched(t *testing.T) {
	t.Helper()
	require.Equal(t, s.spoiledKeys, s.keysOfSpoiled(t))
}

// requireBlamesSpoiled checks that a reply has errors, all with this code, that name the spoiled leaderboard.
func requireBlamesSpoiled(t *testing.T, code string, reply testkit.Response) {
	t.Helper()
	require.NotEmpty(t, reply.Errors, "data: %s", reply.Data)
	for _, err := range reply.Errors {
		require.Equal(t, code, err.Extensions.Code, err.Message)
		require.Contains(t, err.Message, spoiledID)
	}
}

// requireBatchSkipsSpoiled sends scores for the others before and after one for the spoiled leaderboard.
func (s *spoiledStore) requireBatchSkipsSpoiled(t *testing.T, code string) {
	var inputs []testkit.Vars
	for _, id := range []string{"early", spoiledID, "tail", spoiledID, "early", "tail"} {
		inputs = append(inputs, testkit.Vars{"leaderboardId": id, "userId": "bob", "score": 2})
	}
	reply := s.client(t).Post(scoresQuery, testkit.Vars{"in": inputs})
	require.Equal(t, []string{"[it 1] " + code, "[it 3] " + code}, pathsAndCodes(reply))
	requireBlamesSpoiled(t, code, reply)
	require.Equal(t, "7", reply.At("it.5.entry.score"))
	for _, id := range soundIDs {
		s.board(t, id).shows("1 bob 7, 2 ann 5")
	}
}

func (s *spoiledStore) requireErasureOfTheRest(t *testing.T, code string) {
	reply := s.client(t).Post(eraseUserMutation, testkit.Vars{"id": "ann"})
	for _, id := range soundIDs {
		s.board(t, id).shows("1 bob 3")
	}
	s.vacate()
	dump := s.Dump(t)
	require.Empty(t, dump.Mentioning("{u:ann}"))
	requireBlamesSpoiled(t, code, reply)
}

// requireExportOfTheRest returns the export, which it has imported into another store.
func (s *spoiledStore) requireExportOfTheRest(t *testing.T) (export string) {
	file := filepath.Join(t.TempDir(), "export.jsonl")
	code, _, stderr := s.run(t, "", "export", file)
	require.Equal(t, 1, code, stderr)
	require.Contains(t, stderr, spoiledID)

	restored := &spoiledStore{Store: testkit.Embedded(t)}
	code, _, stderr = restored.run(t, "", "import", file)
	require.Zero(t, code, stderr)
	for _, id := range soundIDs {
		restored.board(t, id).shows("1 ann 5, 2 bob 3")
	}
	reply := restored.client(t).Must(`{ user(id: "ann") { name } history(userId: "ann") { totalCount } }`, nil)
	require.JSONEq(t, `{"user": {"name": "Ann"}, "history": {"totalCount": 1}}`, string(reply.Data))

	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(text)
}

// requireNewLife deletes the spoiled leaderboard and creates it again. It returns what the deletion left.
func (s *spoiledStore) requireNewLife(t *testing.T) (left testkit.Dump) {
	require.Equal(t, `"`+spoiledID+`"`, s.board(t, spoiledID).delete())
	left = s.keysOfSpoiled(t)
	require.Equal(t, "null", s.board(t, spoiledID).settings())
	require.Equal(t, "early tail", listedIDs(t, s.client(t).Must(listIDsQuery, nil)))

	board := newBoard(s.client(t), spoiledID)
	board.play("cy=1 ann=2")
	board.shows("1 ann 2, 2 cy 1")
	s.client(t).Must(eraseUserMutation, testkit.Vars{"id": "ann"})
	return left
}

const listIDsQuery = `{ leaderboards { nodes { id } } }`

func listedIDs(t *testing.T, reply testkit.Response) string {
	require.NotEqual(t, "null", reply.At("leaderboards"), reply.Errors)
	var ids []string
	for _, node := range testkit.Get[[]struct{ ID string }](t, reply, "leaderboards.nodes") {
		ids = append(ids, node.ID)
	}
	return strings.Join(ids, " ")
}
