package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

func (r leaderboards) Restrictions(ctx context.Context, board *leaderboard.Board, first *int, after *string) (*model.RestrictionConnection, error) {
	list, size := cursor.Name(board.Generation, "restrictions"), *first
	place, err := cursor.Decode("after", list, after)
	if err := cmp.Or(err, valid.Count("first", size)); err != nil {
		return nil, err
	}
	found, err := r.Store.Boards.Restrictions(ctx, board, orZero(place).Member, size+1)
	return &model.RestrictionConnection{
		Nodes: r.joinRestrictions(ctx, board, upTo(size, found)), HasPrevious: place != nil, HasNext: len(found) > size,
		CursorOf: func(each model.Restriction) string { return cursor.Encode(list, cursor.Place{Member: each.UserID}) },
	}, err
}

func (r leaderboards) Restriction(ctx context.Context, board *leaderboard.Board, userID string) (*model.Restriction, error) {
	if err := valid.ID("userId", userID); err != nil {
		return nil, err
	}
	found, err := r.Store.Boards.RestrictionsOf(ctx, board, []string{userID})
	return firstOf(r.joinRestrictions(ctx, board, found), err)
}

func (c *Config) joinRestrictions(ctx context.Context, board *leaderboard.Board, found []leaderboard.Restriction) []model.Restriction {
	rows, users := make([]model.Restriction, len(found)), make([]*model.User, len(found))
	for i, each := range found {
		rows[i] = model.Restriction{Restriction: each, Board: board, User: model.User{ID: each.UserID}}
		users[i] = &rows[i].User
	}
	if showsProfiles(tree.Current(ctx)) {
		// A moderator could give any of them an entry, so the application's endpoint may be asked.
		c.joinProfiles(ctx, true, users...)
	}
	return rows
}

func (r restrictions) Score(ctx context.Context, of *model.Restriction, period *leaderboard.Period, at *time.Time) (*float64, error) {
	st, err := of.Board.Standings(period, at, nil)
	if st == nil {
		return nil, err
	}
	read := &leaderboard.Reading{Standings: st, Questions: []leaderboard.Question{{Kind: leaderboard.AskScore, UserID: of.UserID}}}
	r.Store.Boards.Read(ctx, read)
	if read.Err != nil {
		return nil, read.Err
	}
	return read.Answers[0].Score(), nil
}
