package archive

import (
	"cmp"
	"math"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// Result is a row of the results of final standings.
type Result struct {
	Entry
	Position int `json:"position"`
	Rank     int `json:"rank"`
}

// Final says that standings have their results, and is what makes their rows count.
type Final struct {
	LeaderboardID string `json:"leaderboardId"`
	Stretch       string `json:"stretch"`
	TotalCount    *int   `json:"totalCount"`
	// Unannounced is true while the webhook has yet to deliver them.
	Unannounced bool `json:"unannounced,omitempty"`
}

// Validate checks what the row has beyond an entry.
func (r *Result) Validate() error {
	if r.Seat != nil {
		return fault.BadInput("seat", "is no field of a result")
	}
	if r.ConfirmedAt != nil {
		return fault.BadInput("confirmedAt", "is no field of a result")
	}
	if r.Shares != nil || r.TeamsFinal {
		return fault.BadInput("shares", "is no field of a result, and neither is teamsFinal")
	}
	return cmp.Or(valid.Between("position", r.Position, 1, math.MaxInt32), valid.Between("rank", r.Rank, 1, r.Position))
}

// Validate checks all that does not depend on the leaderboard.
func (f *Final) Validate() error {
	if f.TotalCount == nil {
		return fault.BadInput("totalCount", "is missing")
	}
	return valid.Between("totalCount", *f.TotalCount, 0, math.MaxInt32)
}
