package graph

import (
	"context"
	"time"

	"github.com/topmost/topmost/internal/auth"
	generated "github.com/topmost/topmost/internal/graph"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

// These fields are newer than the resolvers' interfaces.

func (query) LeaderboardsByID(context.Context, []string) ([]*leaderboard.Board, error) {
	return nil, errNoResolver
}

func (query) ExportUser(context.Context, string) (*string, error) { return nil, errNoResolver }

func (board) Tier(context.Context, *leaderboard.Board, *string) (*string, error) {
	return nil, errNoResolver
}

func (standings) Ahead(context.Context, *leaderboard.Standings, *string) (*model.Entry, error) {
	return nil, errNoResolver
}

func (standings) RankOf(context.Context, *leaderboard.Standings, float64, []float64) (*int, error) {
	return nil, errNoResolver
}

func (standings) Cohort(context.Context, *leaderboard.Standings, *string) (*model.Cohort, error) {
	return nil, errNoResolver
}

func (standings) Cohorts(context.Context, *leaderboard.Standings, *int, *int) ([]model.Cohort, error) {
	return nil, errNoResolver
}

func (standings) Results(context.Context, *leaderboard.Standings, *int) ([]model.Entry, error) {
	return nil, errNoResolver
}

func (board) Restrictions(context.Context, *leaderboard.Board, *int, *string) (*model.RestrictionConnection, error) {
	return nil, errNoResolver
}

func (board) Restriction(context.Context, *leaderboard.Board, string) (*model.Restriction, error) {
	return nil, errNoResolver
}

func (restriction) Score(context.Context, *model.Restriction, *leaderboard.Period, *time.Time) (*float64, error) {
	return nil, errNoResolver
}

func (mutation) SetHidden(context.Context, generated.SetHiddenInput) (*generated.SetHiddenPayload, error) {
	return nil, errNoResolver
}

func (mutation) CorrectEntry(context.Context, generated.CorrectEntryInput) (*generated.CorrectEntryPayload, error) {
	return nil, errNoResolver
}

func (mutation) StartGuestSession(context.Context) (*auth.GuestSession, error) {
	return nil, errNoResolver
}

func (mutation) ClaimGuest(context.Context, string, *string) (*MergeHistoryPayload, error) {
	return nil, errNoResolver
}
