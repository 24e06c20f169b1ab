package trips_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func (l *lab) reads(t *testing.T) {
	t.Run("the top 50 and my row, with cached profiles", l.topWithCachedProfiles)
	t.Run("a count, the top and my neighbours, with profiles", l.wholeScreen)
	t.Run("my entry on 20 leaderboards", l.entryOnManyBoards)
	t.Run("my entry and the count on 500 leaderboards", l.entryOnBoardsByID)
	t.Run("a segment, my rival and my cohort, with profiles", l.competitionScreen)
	t.Run("the top users and teams, with profiles", l.teamScreen)
	t.Run("a write to one profile leaves the others cached", l.profilesStayCached)
}

const topQuery = `{ leaderboard(id: "arena") { standings { top(first: 50) ` + rowFields + ` } } }`

func (l *lab) topWithCachedProfiles(t *testing.T) {
	server := l.store().Serve(t)
	rows := rank(server.Client, "arena", numbered("u", 80))
	rows[70].IsViewer = true
	me, want := server.As(t, "u70"), append(rows[:50:50], rows[70])
	read := func() {
		require.Equal(t, want, testkit.Get[[]row](t, me.Must(topQuery, nil), "leaderboard.standings.top"))
	}
	l.requireTrips(t, 1, func(int) func() {
		read()
		return read
	})
}

func (l *lab) wholeScreen(t *testing.T) {
	store := l.store()
	writer, reader := store.Serve(t), store.Serve(t)
	l.requireTrips(t, 2, func(try int) func() {
		// The reader has met the leaderboard, but none of its users.
		board, users := testkit.Vars{"id": fmt.Sprint("arena", try)}, numbered(fmt.Sprint("u", try, "-"), 80)
		rows := rank(writer.Client, fmt.Sprint(board["id"]), users)
		rows[70].IsViewer = true
		reader.Must(`query($id: ID!) { leaderboard(id: $id) { id } }`, board)
		me := reader.As(t, users[70])
		return func() {
			reply := me.Must(`query($id: ID!) { leaderboard(id: $id) { standings { totalCount top `+rowFields+` around `+rowFields+` } } }`, board)
			require.Equal(t, "80", reply.At("leaderboard.standings.totalCount"))
			require.Equal(t, slices.Concat(rows[:50], rows[70:71]), testkit.Get[[]row](t, reply, "leaderboard.standings.top"))
			require.Equal(t, rows[65:76], testkit.Get[[]row](t, reply, "leaderboard.standings.around"))
		}
	})
}

func (l *lab) entryOnManyBoards(t *testing.T) {
	store, boards := l.store(), numbered("b", 20)
	writer, reader := store.Serve(t), store.Serve(t)
	createBoards(writer.Client, boards...)
	var fields strings.Builder
	for _, id := range boards {
		fmt.Fprintf(&fields, `%s: leaderboard(id: %[1]q) { standings { entry %s } } `, id, rowFields)
	}
	query := `{ ` + fields.String() + `}`
	reader.As(t, "stranger").Must(query, nil)

	l.requireTrips(t, 1, func(try int) func() {
		// A new user, whose profile the reader cannot have cached, takes the lead.
		id := fmt.Sprint("u", try)
		score := func(board int) int { return 100*try + board }
		setNames(writer.Client, id)
		writer.Must(submitScores, inputsFor(boards, func(i int, board string) testkit.Vars {
			return testkit.Vars{"leaderboardId": board, "userId": id, "score": score(i)}
		}))
		me := reader.As(t, id)
		return func() {
			reply := me.Must(query, nil)
			for i, board := range boards {
				require.Equal(t, row{Rank: 1, Score: score(i), IsViewer: true, User: named(id)}, testkit.Get[row](t, reply, board+".standings.entry"))
			}
		}
	})
}

func (l *lab) entryOnBoardsByID(t *testing.T) {
	const query = `query($ids: [ID!]!) { leaderboardsById(ids: $ids) { standings { totalCount entry ` + rowFields + ` } } }`
	type standings struct {
		TotalCount int
		Entry      row
	}
	store, boards := l.store(), numbered("b", 500)
	writer, reader := store.Serve(t), store.Serve(t)
	createBoards(writer.Client, boards...)
	reader.Must(query, testkit.Vars{"ids": boards})

	l.requireTrips(t, 4, func(try int) func() {
		id := fmt.Sprint("u", try)
		want := make([]struct{ Standings standings }, len(boards))
		setNames(writer.Client, id)
		writer.Must(submitScores, inputsFor(boards, func(i int, board string) testkit.Vars {
			want[i].Standings = standings{try + 1, row{Rank: 1, Score: 1000*try + i, IsViewer: true, User: named(id)}}
			return testkit.Vars{"leaderboardId": board, "userId": id, "score": want[i].Standings.Entry.Score}
		}))
		me := reader.As(t, id)
		return func() {
			require.Equal(t, want, testkit.Get[[]struct{ Standings standings }](t, me.Must(query, testkit.Vars{"ids": boards}), "leaderboardsById"))
		}
	})
}

func (l *lab) competitionScreen(t *testing.T) {
	const query = `query($id: ID!) { leaderboard(id: $id) {
		tier
		whole: standings(at: "2024-01-01T00:00:00Z") { ahead ` + rowFields + ` rankOf(score: 0) cohort { entries ` + rowFields + ` } }
		odd: standings(at: "2024-01-01T00:00:00Z", segment: "1") { top ` + rowFields + ` }
	} }`
	store := l.store()
	writer, reader := store.Serve(t), store.Serve(t)
	l.requireTrips(t, 2, func(try int) func() {
		// The reader has met the leaderboard, but none of its users.
		board, users := testkit.Vars{"id": fmt.Sprint("league", try)}, numbered(fmt.Sprint("u", try, "-"), 40)
		writer.Must(`mutation($id: ID!) {
			createLeaderboard(input: {id: $id, operator: ADD, periods: [WEEKLY], league: {tiers: ["only"], size: 30, promote: 0, demote: 0}}) { __typename }
		}`, board)
		setNames(writer.Client, users...)
		writer.Must(submitScores, inputsFor(users, func(i int, id string) testkit.Vars {
			return testkit.Vars{"leaderboardId": board["id"], "userId": id, "score": 40 - i, "segments": []string{fmt.Sprint(i % 2)}, "at": "2024-01-01T00:00:00Z"}
		}))
		reader.Must(`query($id: ID!) { leaderboard(id: $id) { id } }`, board)
		me := reader.As(t, users[35])
		return func() {
			reply := me.Must(query, board)
			require.Equal(t, `"only"`, reply.At("leaderboard.tier"))
			require.Equal(t, "41", reply.At("leaderboard.whole.rankOf"))
			for path, want := range map[string]row{
				"whole.ahead":            {Rank: 35, Score: 6, User: named(users[34])},
				"whole.cohort.entries.0": {Rank: 1, Score: 10, User: named(users[30])},
				"odd.top.1":              {Rank: 2, Score: 37, User: named(users[3])},
			} {
				require.Equal(t, want, testkit.Get[row](t, reply, "leaderboard."+path))
			}
		}
	})
}

func (l *lab) profilesStayCached(t *testing.T) {
	const hits, misses = `topmost_cache_requests_total{cache="profiles",result="hit"}`, `topmost_cache_requests_total{cache="profiles",result="miss"}`
	server := l.store().Serve(t)
	rows := rank(server.Client, "arena", numbered("u", 50))
	requireAtMost(t, 2, "profiles read again", func(try int) int {
		rows[7].User.Name = fmt.Sprint("Renamed ", try)
		server.Must(topQuery, nil)
		before := server.Scrape()
		server.Must(`mutation($name: String) { updateProfile(input: {userId: "u7", name: $name}) { __typename } }`, testkit.Vars{"name": rows[7].User.Name})
		require.Equal(t, rows, testkit.Get[[]row](t, server.Must(topQuery, nil), "leaderboard.standings.top"))
		after := server.Scrape()
		missed := int(after[misses] - before[misses])
		require.GreaterOrEqual(t, int(after[hits]-before[hits])+missed, len(rows), "every row is a hit or a miss")
		return missed
	})
}

func (l *lab) teamScreen(t *testing.T) {
	const query = `query($id: ID!) { leaderboard(id: $id) { standings { top { user { name } } teams { team { name } } } } }`
	// With an endpoint, users have a second key to read. It is never asked, as they all have names.
	for _, flags := range [][]string{nil, {"--profile-url", unasked(t)}} {
		store := l.store()
		writer, reader := store.Serve(t), store.Serve(t, flags...)
		l.requireTrips(t, 2, func(try int) func() {
			// The reader has met the leaderboard, but neither its user nor its team.
			userID := fmt.Sprint("u", try)
			ids := testkit.Vars{"id": fmt.Sprint("race", try), "user": userID, "team": fmt.Sprint("guild:", try)}
			setNames(writer.Client, userID)
			writer.Must(`mutation($id: ID!, $user: ID!, $team: ID!) {
				createLeaderboard(input: {id: $id, operator: ADD, teamPrefix: "guild:"}) { __typename }
				submitScore(input: {leaderboardId: $id, userId: $user, score: 1, segments: [$team]}) { __typename }
				updateTeams(inputs: [{id: $team, name: "Forge"}]) { __typename }
			}`, ids)
			board := testkit.Vars{"id": ids["id"]}
			reader.Must(`query($id: ID!) { leaderboard(id: $id) { id } }`, board)
			return func() {
				reply := reader.Must(query, board)
				require.Equal(t, named(userID).Name, testkit.Get[string](t, reply, "leaderboard.standings.top.0.user.name"))
				require.Equal(t, `"Forge"`, reply.At("leaderboard.standings.teams.0.team.name"))
			}
		})
	}
}

// unasked returns the URL of an endpoint that fails the test if it is called.
func unasked(t *testing.T) string {
	endpoint := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the endpoint was asked") }))
	t.Cleanup(endpoint.Close)
	return endpoint.URL
}
