package resolvers

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

// showsTiers reports whether any entry below these fields is asked for its tier or its next one.
func showsTiers(fields ...*tree.Field) bool {
	return slices.ContainsFunc(fields, func(field *tree.Field) bool {
		return field.Selects("Entry", "tier") || field.Selects("Entry", "nextTier")
	})
}

// leagueStandings returns the current standings of a league, or nil.
func leagueStandings(board *leaderboard.Board) *leaderboard.Standings {
	if board.League == nil {
		return nil
	}
	current, _ := board.Standings(nil, nil, nil) // only arguments can be wrong
	return current
}

func (r leaderboards) Tier(ctx context.Context, board *leaderboard.Board, userID *string) (*string, error) {
	current := leagueStandings(board)
	if current == nil {
		return nil, valid.OptionalID("userId", userID)
	}
	found, err := firstOf(r.answers(ctx, current))
	if found == nil {
		return nil, err
	}
	return &found.Cohort.Tier, nil
}

func (r standings) Cohort(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.Cohort, error) {
	return firstOf(r.cohorts(ctx, st))
}

func (r standings) Cohorts(ctx context.Context, st *leaderboard.Standings, _, _ *int) ([]model.Cohort, error) {
	return r.cohorts(ctx, st)
}

// cohorts returns those that the field being resolved finds, or nil for standings that have none.
func (r standings) cohorts(ctx context.Context, st *leaderboard.Standings) ([]model.Cohort, error) {
	answers, err := r.answers(ctx, st)
	if err != nil || !st.HasCohorts() {
		return nil, err
	}
	found := []model.Cohort{}
	for _, each := range answers {
		if each.Cohort != nil {
			found = append(found, model.Cohort{Cohort: each.Cohort, Entries: rowsOf(auth.From(ctx).UserID, each)})
		}
	}
	return found, nil
}
