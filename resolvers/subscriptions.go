package resolvers

import (
	"context"
	"errors"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fresh"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/upstream"
	"github.com/topmost/topmost/internal/valid"
)

func (r subscription) Standings(ctx context.Context, id string, period *leaderboard.Period) (<-chan *leaderboard.Standings, error) {
	if err := valid.ID("leaderboardId", id); err != nil {
		return nil, err
	}
	original, err := r.Store.Leaderboard(ctx, id)
	if err != nil {
		return nil, err
	}
	if original == nil {
		return nil, leaderboard.NotFound("leaderboardId", id)
	}
	if _, err := original.Standings(period, nil, nil); err != nil {
		return nil, err
	}
	return live.Follow(ctx, r.Hub.WatchBoard(ctx, id), func() (live.State[*leaderboard.Standings], error) {
		board, err := r.Store.Leaderboard(ctx, id)
		if board == nil || board.Generation != original.Generation {
			return live.State[*leaderboard.Standings]{Last: true}, err
		}
		current, err := board.Standings(period, nil, nil)
		state := live.State[*leaderboard.Standings]{Value: current}
		if current != nil {
			state.GoodFor = current.NextTurn().Sub(board.Now)
		}
		return state, err
	}), nil
}

func (r subscription) History(ctx context.Context, userID, listID *string) (<-chan *history.History, error) {
	h, err := r.ownHistory(ctx, userID, listID)
	if err != nil {
		return nil, err
	}
	return live.Follow(ctx, r.Hub.WatchHistory(ctx, h.UserID), func() (live.State[*history.History], error) {
		current, err := r.ownHistory(ctx, userID, listID)
		state := live.State[*history.History]{Value: current}
		if err == nil {
			state.GoodFor, err = r.Store.UntilViewExpires(ctx, *current)
		}
		return state, err
	}), nil
}

// prepareSubscription makes events bypass the caches, and has one sent again if
// an outage spoiled it. Either way the last event must show the last state.
func prepareSubscription(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	if graphql.GetOperationContext(ctx).Operation.Operation != ast.Subscription {
		return next(ctx)
	}
	ctx, repeat := live.WithRepeat(fresh.Uncached(ctx))
	events := next(ctx)
	return func(ctx context.Context) *graphql.Response {
		event := events(ctx)
		if event != nil && slices.ContainsFunc(event.Errors, isOutage) {
			repeat()
		}
		return event
	}
}

// isOutage leaves out an invalid profile, which is cached and would fail each repeat too.
func isOutage(err *gqlerror.Error) bool {
	return fault.CodeOf(err) == fault.Unavailable && !errors.Is(err, upstream.ErrInvalid)
}
