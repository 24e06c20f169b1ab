package model

import "github.com/topmost/topmost/internal/leaderboard"

// Cohort is a cohort with its rows, if the query selects them.
type Cohort struct {
	*leaderboard.Cohort
	Entries []Entry
}
