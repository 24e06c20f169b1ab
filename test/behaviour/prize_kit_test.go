package behaviour_test

import (
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	hideQuery     = `mutation($in: SetHiddenInput!) { it: setHidden(input: $in) { hidden } }`
	banWithQuery  = `mutation($in: SetBannedInput!) { it: setBanned(input: $in) { banned } }`
	correctQuery  = `mutation($in: CorrectEntryInput!) { it: correctEntry(input: $in) { entry ` + boardRowFields + ` previousScore } }`
	removeInQuery = `mutation($in: RemoveEntryInput!) { it: removeEntry(input: $in) { removedCount } }`
)

var weeklyAndAllTime = testkit.Vars{"periods": []string{"WEEKLY", "ALL_TIME"}}

// ofWeek picks a week's standings for a correction or a removal.
func ofWeek(week int) testkit.Vars { return testkit.Vars{"period": "WEEKLY", "at": weekStart(week)} }

func (b testBoard) allTime() testBoard { return b.in("period: ALL_TIME") }

func (b testBoard) userInput(user string, extra ...testkit.Vars) testkit.Vars {
	return boardInput(testkit.Vars{"leaderboardId": b.id, "userId": user}, extra...)
}

func (b testBoard) setHidden(user string, hidden bool) {
	reply := b.Must(hideQuery, b.userInput(user, testkit.Vars{"hidden": hidden}))
	require.Equal(b.T, hidden, testkit.Get[bool](b.T, reply, "it.hidden"))
}

func (b testBoard) hide(user string) { b.setHidden(user, true) }

func (b testBoard) show(user string) { b.setHidden(user, false) }

func (b testBoard) correct(user string, score float64, extra ...testkit.Vars) scoreOutcome {
	return testkit.Get[scoreOutcome](b.T, b.Must(correctQuery, b.scoreInput(user, score, extra...)), "it")
}

func (b testBoard) refusesToCorrect(code, field, user string, score any, extra ...testkit.Vars) {
	b.Fails(code, field, correctQuery, b.scoreInput(user, score, extra...))
}

func (b testBoard) removeFrom(user string, pick testkit.Vars) int {
	return testkit.Get[int](b.T, b.Must(removeInQuery, b.userInput(user, pick)), "it.removedCount")
}

func (b testBoard) refusesUpdate(code, field string, change testkit.Vars) {
	b.Fails(code, field, updateBoardQuery, boardInput(testkit.Vars{"id": b.id}, change))
}

// finalize makes all standings that have ended final, and reads none of them.
func (b testBoard) finalize() { b.update(testkit.Vars{"finalAfterSeconds": 0}) }

// awards checks all rows of the results; "null" stands for none.
func (b testBoard) awards(want string) {
	got := "null"
	if reply := b.read("results(first: 1000) " + boardRowFields); reply.At("results") != got {
		got = testkit.Get[boardRows](b.T, reply, "results").String()
	}
	require.Equal(b.T, want, got, "results of %s, standings(%s)", b.id, b.stretch)
}

// field returns the JSON of one field of the leaderboard.
func (b testBoard) field(selection string) string {
	return b.Must(`query($id: ID!) { leaderboard(id: $id) { it: `+selection+` } }`, testkit.Vars{"id": b.id}).At("leaderboard.it")
}
