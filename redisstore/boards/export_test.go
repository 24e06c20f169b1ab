package boards

import "github.com/topmost/topmost/internal/leaderboard"

// For stamp_test.go, which is outside this package because testkit imports it.

var Lua = lua

func DecodeMember(member string) (leaderboard.Entry, error) {
	return storedEntry{Member: member}.decode(&leaderboard.Board{Settings: new(leaderboard.Settings)}, inWhole)
}

var SortableNumber = sortableNumber
