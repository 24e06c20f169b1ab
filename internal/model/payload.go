package model

import (
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
)

// SubmitScorePayload describes the first of a leaderboard's periods, as of a score.
type SubmitScorePayload struct {
	Entry             *Entry
	PreviousRank      *int
	PreviousScore     *float64
	Changed, Replayed bool
	Leaderboard       *leaderboard.Board
	// Passed has the rows for the longest `overtaken` that is selected.
	Passed []Entry
}

// Overtaken returns the best of the entries that the score passed.
func (p *SubmitScorePayload) Overtaken(first *int) []Entry {
	return p.Passed[:min(*first, len(p.Passed))]
}

// RecordViewPayload describes a history as of a view.
type RecordViewPayload struct {
	View    *View
	History *history.History
}
