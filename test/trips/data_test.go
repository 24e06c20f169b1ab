package trips_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/topmost/topmost/internal/testkit"
)

const rowFields = `{ rank score isViewer user { id name } }`

type user struct{ ID, Name string }

type row struct {
	Rank, Score int
	IsViewer    bool
	User        user
}

// named returns the user that setNames makes.
func named(id string) user { return user{ID: id, Name: "Name of " + id} }

// numbered returns n ids that start with prefix.
func numbered(prefix string, n int) []string {
	ids := make([]string, n)
	for i := range ids {
		ids[i] = fmt.Sprint(prefix, i)
	}
	return ids
}

func inputsFor(ids []string, input func(i int, id string) testkit.Vars) testkit.Vars {
	inputs := make([]testkit.Vars, len(ids))
	for i, id := range ids {
		inputs[i] = input(i, id)
	}
	return testkit.Vars{"in": inputs}
}

func createBoards(client testkit.Client, ids ...string) {
	for some := range slices.Chunk(ids, 20) {
		var fields strings.Builder
		for i, id := range some {
			fmt.Fprintf(&fields, `b%d: createLeaderboard(input: {id: %q, operator: ADD}) { __typename } `, i, id)
		}
		client.Must(`mutation { `+fields.String()+`}`, nil)
	}
}

func setNames(client testkit.Client, users ...string) {
	client.Must(`mutation($in: [UpdateProfileInput!]!) { updateProfiles(inputs: $in) { __typename } }`,
		inputsFor(users, func(_ int, id string) testkit.Vars { return testkit.Vars{"userId": id, "name": named(id).Name} }))
}

const submitScores = `mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { changed } }`

// scoreOnEach gives a user one score on each leaderboard.
func scoreOnEach(client testkit.Client, boards []string, userID string, score int) {
	client.Must(submitScores, inputsFor(boards, func(_ int, id string) testkit.Vars {
		return testkit.Vars{"leaderboardId": id, "userId": userID, "score": score}
	}))
}

// rank creates a leaderboard that lists users in this order, with names, and returns its rows.
func rank(client testkit.Client, board string, users []string) []row {
	createBoards(client, board)
	setNames(client, users...)
	rows := make([]row, len(users))
	client.Must(submitScores, inputsFor(users, func(i int, id string) testkit.Vars {
		rows[i] = row{Rank: i + 1, Score: len(users) - i, User: named(id)}
		return testkit.Vars{"leaderboardId": board, "userId": id, "score": rows[i].Score}
	}))
	return rows
}
