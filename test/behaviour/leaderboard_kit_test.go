package behaviour_test

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	boardFields    = `id name order operator ties periods timeZone startsAt endsAt retentionSeconds clientWrites status`
	boardRowFields = `{ rank position score reachedAt metadata isViewer user { id } }`
	scoreFields    = `{ entry ` + boardRowFields + ` previousRank previousScore changed replayed }`

	createBoardQuery = `mutation($in: CreateLeaderboardInput!) { it: createLeaderboard(input: $in) { leaderboard { ` + boardFields + ` } } }`
	updateBoardQuery = `mutation($in: UpdateLeaderboardInput!) { it: updateLeaderboard(input: $in) { leaderboard { ` + boardFields + ` } } }`
	deleteBoardQuery = `mutation($id: ID!) { it: deleteLeaderboard(id: $id) { deletedId } }`
	readBoardQuery   = `query($id: ID!) { it: leaderboard(id: $id) { ` + boardFields + ` } }`
	scoreQuery       = `mutation($in: SubmitScoreInput!) { it: submitScore(input: $in) ` + scoreFields + ` }`
	scoresQuery      = `mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) ` + scoreFields + ` }`
	removeEntryQuery = `mutation($id: ID!, $user: ID!) { it: removeEntry(input: {leaderboardId: $id, userId: $user}) { removedCount } }`
	banQuery         = `mutation($id: ID!, $user: ID!, $banned: Boolean!) { it: setBanned(input: {leaderboardId: $id, userId: $user, banned: $banned}) { banned } }`

	maxScore = 1<<53 - 1
)

var (
	boardOrders   = []string{"HIGHEST_FIRST", "LOWEST_FIRST"}
	boardTieRules = []string{"FIRST_TO_REACH", "SHARED", "DENSE"}
)

type boardRow struct {
	Rank, Position int
	Score          float64
	ReachedAt      time.Time
	Metadata       *string
	IsViewer       bool
	User           struct{ ID string }
}

// String writes a row as rank, user and score, with a star for the viewer: "2 b* 7".
func (r *boardRow) String() string {
	if r == nil {
		return "null"
	}
	user := r.User.ID
	if r.IsViewer {
		user += "*"
	}
	return fmt.Sprint(r.Rank, " ", user, " ", strconv.FormatFloat(r.Score, 'f', -1, 64))
}

type boardRows []boardRow

func (rows boardRows) String() string { return rows.join((*boardRow).String, ", ") }

func (rows boardRows) users() string {
	return rows.join(func(r *boardRow) string { return r.User.ID }, " ")
}

func (rows boardRows) join(text func(*boardRow) string, separator string) string {
	texts := make([]string, len(rows))
	for i := range rows {
		texts[i] = text(&rows[i])
	}
	return strings.Join(texts, separator)
}

type scoreOutcome struct {
	Entry             *boardRow
	PreviousRank      *int
	PreviousScore     *float64
	Changed, Replayed bool
}

type boardPageInfo struct {
	HasNextPage, HasPreviousPage bool
	StartCursor, EndCursor       string
}

type boardPage struct {
	Nodes boardRows
	Edges []struct {
		Cursor string
		Node   boardRow
	}
	PageInfo boardPageInfo
}

// testBoard calls the API about one leaderboard, and reads one of its standings.
type testBoard struct {
	testkit.Client
	id string
	// stretch holds the arguments of the standings field.
	stretch string
}

// eachBoardStore runs a test on a server of each store.
func eachBoardStore(t *testing.T, test func(*testing.T, testkit.Client)) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) { test(t, store.Serve(t).Client) })
}

// newBoard creates a leaderboard, whose operator is ADD unless the settings say otherwise.
func newBoard(client testkit.Client, id string, settings ...testkit.Vars) testBoard {
	client.Must(createBoardQuery, boardInput(testkit.Vars{"id": id, "operator": "ADD"}, settings...))
	return testBoard{Client: client, id: id, stretch: "periodsAgo: 0"}
}

func boardInput(input testkit.Vars, changes ...testkit.Vars) testkit.Vars {
	for _, change := range changes {
		maps.Copy(input, change)
	}
	return testkit.Vars{"in": input}
}

func (b testBoard) in(format string, args ...any) testBoard {
	b.stretch = fmt.Sprintf(format, args...)
	return b
}

func (b testBoard) via(client testkit.Client) testBoard {
	b.Client = client
	return b
}

// settings returns the leaderboard's fields as JSON, or null.
func (b testBoard) settings() string {
	return b.Must(readBoardQuery, testkit.Vars{"id": b.id}).At("it")
}

func (b testBoard) update(change testkit.Vars) testkit.Response {
	return b.Must(updateBoardQuery, boardInput(testkit.Vars{"id": b.id}, change))
}

func (b testBoard) delete() (deletedID string) {
	return b.Must(deleteBoardQuery, testkit.Vars{"id": b.id}).At("it.deletedId")
}

func (b testBoard) remove(user string) int {
	return testkit.Get[int](b.T, b.Must(removeEntryQuery, testkit.Vars{"id": b.id, "user": user}), "it.removedCount")
}

func (b testBoard) ban(user string, banned bool) {
	reply := b.Must(banQuery, testkit.Vars{"id": b.id, "user": user, "banned": banned})
	require.Equal(b.T, banned, testkit.Get[bool](b.T, reply, "it.banned"))
}

func (b testBoard) scoreInput(user string, score any, extra ...testkit.Vars) testkit.Vars {
	return boardInput(testkit.Vars{"leaderboardId": b.id, "userId": user, "score": score}, extra...)
}

func (b testBoard) score(user string, score float64, extra ...testkit.Vars) scoreOutcome {
	return testkit.Get[scoreOutcome](b.T, b.Must(scoreQuery, b.scoreInput(user, score, extra...)), "it")
}

func (b testBoard) refuses(code, field, user string, score any, extra ...testkit.Vars) {
	b.Fails(code, field, scoreQuery, b.scoreInput(user, score, extra...))
}

// batch submits n results of scoreInput at once.
func (b testBoard) batch(n int, input func(i int) testkit.Vars) []scoreOutcome {
	inputs := make([]any, n)
	for i := range inputs {
		inputs[i] = input(i)["in"]
	}
	return testkit.Get[[]scoreOutcome](b.T, b.Must(scoresQuery, testkit.Vars{"in": inputs}), "it")
}

// play submits scores written as "a=9 b=7", in order.
func (b testBoard) play(scores string, extra ...testkit.Vars) []scoreOutcome {
	pairs := strings.Fields(scores)
	return b.batch(len(pairs), func(i int) testkit.Vars {
		user, text, _ := strings.Cut(pairs[i], "=")
		score, err := strconv.ParseFloat(text, 64)
		require.NoError(b.T, err)
		return b.scoreInput(user, score, extra...)
	})
}

// fill gives p1, p2, … the scores n, n − 1, …
func (b testBoard) fill(n int) {
	b.batch(n, func(i int) testkit.Vars { return b.scoreInput(fmt.Sprint("p", i+1), n-i) })
}

func (b testBoard) query(selection string) (string, testkit.Vars) {
	return fmt.Sprintf(`query($id: ID!) { leaderboard(id: $id) { standings(%s) { %s } } }`, b.stretch, selection), testkit.Vars{"id": b.id}
}

// read returns a reply whose data is the standings.
func (b testBoard) read(selection string) testkit.Response {
	return testkit.Response{Data: []byte(b.Must(b.query(selection)).At("leaderboard.standings")), T: b.T}
}

func (b testBoard) refusesToRead(field, selection string) {
	query, variables := b.query(selection)
	b.Fails("BAD_USER_INPUT", field, query, variables)
}

func (b testBoard) list(format string, args ...any) boardRows {
	reply := b.read("it: " + fmt.Sprintf(format, args...) + boardRowFields)
	require.NotEqual(b.T, "null", reply.At("it"))
	return testkit.Get[boardRows](b.T, reply, "it")
}

func (b testBoard) entry(user string) *boardRow {
	return testkit.Get[*boardRow](b.T, b.read(fmt.Sprintf("entry(userId: %q) %s", user, boardRowFields)), "entry")
}

func (b testBoard) page(format string, args ...any) boardPage {
	selection := `it: entries(` + fmt.Sprintf(format, args...) + `) { nodes ` + boardRowFields + ` edges { cursor node ` + boardRowFields +
		` } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }`
	return testkit.Get[boardPage](b.T, b.read(selection), "it")
}

// shows checks all rows of the standings; "null" stands for no standings.
func (b testBoard) shows(want string) {
	got := "null"
	if reply := b.read("top(first: 1000) " + boardRowFields); string(reply.Data) != got {
		got = testkit.Get[boardRows](b.T, reply, "top").String()
	}
	require.Equal(b.T, want, got, "standings(%s)", b.stretch)
}

// boardNoon returns the time in a zone where midnight is at least eleven hours away.
func boardNoon(t *testing.T) time.Time {
	now := time.Now().UTC().Truncate(time.Millisecond)
	zone, err := time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", now.Hour()-12))
	require.NoError(t, err)
	return now.In(zone)
}

// boardKeys returns what a store holds for leaderboards, less their index.
func boardKeys(t *testing.T, store *testkit.Store) testkit.Dump {
	dump := store.Dump(t)
	maps.DeleteFunc(dump, func(name string, _ testkit.Key) bool { return !strings.HasPrefix(name, "{b:") })
	return dump
}
