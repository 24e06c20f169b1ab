package store_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func (s suite) profiles(t *testing.T) {
	store := s.Store()
	long := strings.Repeat("é", 250)
	store.Serve(t).Mutate(`createLeaderboard(input: {id: "b", operator: ADD})`, score("ann", "score: 1"),
		`updateProfile(input: {userId: "ann", name: "`+long+`", avatarUrl: "/a.png"})`,
		`updateProfile(input: {userId: "ann", avatarUrl: null, attributes: {key: "k", value: "a\nb"}})`)
	requireData(store.Serve(t).Client, `{ leaderboard(id: "b") { standings { top { user { name avatarUrl attributes { value } } } } } }`,
		`{"leaderboard": {"standings": {"top": [{"user": {"name": "`+long+`", "avatarUrl": null, "attributes": [{"value": "a\nb"}]}}]}}}`)
}

// A page this long reads its profiles in another way than a short one.
func (s suite) manyProfiles(t *testing.T) {
	const users = 300
	var scores strings.Builder
	for i := range users {
		fmt.Fprintf(&scores, `{leaderboardId: "b", userId: "%d", score: %[1]d}`, i)
	}
	store := s.Store()
	store.Serve(t).Mutate(`createLeaderboard(input: {id: "b", operator: ADD})`, `submitScores(inputs: [`+scores.String()+`])`,
		`updateProfile(input: {userId: "0", name: "Last"})`)
	reply := store.Serve(t).Must(`{ leaderboard(id: "b") { standings { top(first: 1000) { user { name } } } } }`, nil)
	require.Equal(t, "["+strings.Repeat(`{"user":{"name":null}},`, users-1)+`{"user":{"name":"Last"}}]`, reply.At("leaderboard.standings.top"))
}
