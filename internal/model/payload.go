package model

import (
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
)

const defaultOvertaken = 10

// SubmitScorePayload describes the first of a leaderboard's periods, as of a score.
type SubmitScorePayload struct {
	Entry         *Entry             `json:"entry,omitempty"`
	PreviousRank  *int               `json:"previousRank,omitempty"`
	PreviousScore *float64           `json:"previousScore,omitempty"`
	Changed       bool               `json:"changed"`
	Replayed      bool               `json:"replayed"`
	Leaderboard   *leaderboard.Board `json:"leaderboard"`

	// Passed has the rows for the longest `overtaken` that is selected, or is nil for none.
	// Package graph exports this type, and a slice here would keep it from being compared.
	Passed *[]Entry `json:"-"`
}

// OvertakenCount returns how many rows `overtaken` asks for.
func OvertakenCount(first *int) int {
	if first == nil {
		return defaultOvertaken
	}
	return max(0, min(*first, leaderboard.MaxOvertaken))
}

// Overtaken returns the best of the entries that the score passed.
func (p *SubmitScorePayload) Overtaken(first *int) []Entry {
	if p.Passed == nil {
		return nil
	}
	return (*p.Passed)[:min(OvertakenCount(first), len(*p.Passed))]
}

// RecordViewPayload describes a history as of a view.
type RecordViewPayload struct {
	View    *View            `json:"view,omitempty"`
	History *history.History `json:"history"`
}
