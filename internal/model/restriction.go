package model

import "github.com/topmost/topmost/internal/leaderboard"

// Restriction is a banned or hidden user of a leaderboard.
type Restriction struct {
	leaderboard.Restriction
	Board *leaderboard.Board
	User  User
}
