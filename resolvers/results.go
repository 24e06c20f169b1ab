package resolvers

import (
	"context"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

const defaultResults = 100

// resultsList asks for one position even for `first: 0`, whose answer still says whether there are results.
func resultsList(st *leaderboard.Standings, first *int) (list, error) {
	count := or(first, defaultResults)
	if err := valid.Count("first", count); err != nil || !st.GetsResults() {
		return list{}, err
	}
	return list{positions: max(1, count)}, nil
}

func (r standings) Results(ctx context.Context, st *leaderboard.Standings, first *int) ([]model.Entry, error) {
	l, err := resultsList(st, first)
	if l.positions == 0 {
		return nil, err
	}
	read := r.readingOf(ctx, st)
	switch {
	case read.Err != nil:
		return nil, read.Err
	case l.positions > read.Positions:
		return nil, errNotRead
	case read.Results == nil:
		return nil, nil
	}
	return appendRows([]model.Entry{}, read.resultsUpTo(or(first, defaultResults)), read.results, auth.From(ctx).UserID), nil
}

// resultsUpTo returns the rows in the first positions of any results.
func (r *reading) resultsUpTo(position int) []leaderboard.Entry {
	if r.Results == nil {
		return nil
	}
	return r.Results.UpTo(position)
}
