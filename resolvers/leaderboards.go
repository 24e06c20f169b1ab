package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/audit"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r query) Now(ctx context.Context) (*time.Time, error) {
	now, err := r.Store.Now(ctx)
	return &now, err
}

func (r query) Leaderboard(ctx context.Context, id string) (*leaderboard.Board, error) {
	if err := valid.ID("id", id); err != nil {
		return nil, err
	}
	found := r.leaderboardsNamed(ctx)[0]
	return found.Board, found.Err
}

func (r query) LeaderboardsByID(ctx context.Context, ids []string) ([]*leaderboard.Board, error) {
	if err := valid.IDs("ids", ids); err != nil {
		return nil, err
	}
	found := make([]*leaderboard.Board, len(ids))
	for i, each := range r.leaderboardsNamed(ctx) {
		found[i] = each.Board
		if each.Err != nil {
			addErrorAt(ctx, i, each.Err)
		}
	}
	return found, nil
}

func (r query) Leaderboards(ctx context.Context, first *int, after, prefix *string) (*model.LeaderboardConnection, error) {
	const list = "leaderboards"
	size, start := *first, orZero(prefix)
	place, err := cursor.Decode("after", list, after)
	if start != "" {
		err = cmp.Or(err, valid.ID("prefix", start))
	}
	if err := cmp.Or(err, valid.Count("first", size)); err != nil {
		return nil, err
	}
	boards, err := r.Store.Boards.Leaderboards(ctx, start, orZero(place).Member, size+1)
	if fault.IsPartial(err) {
		graphql.AddError(ctx, err) // beside the leaderboards that could be read
		err = nil
	}
	return &model.LeaderboardConnection{
		Nodes: upTo(size, boards), HasPrevious: place != nil, HasNext: len(boards) > size,
		CursorOf: func(board *leaderboard.Board) string { return cursor.Encode(list, cursor.Place{Member: board.ID}) },
	}, err
}

func (r mutation) CreateLeaderboard(ctx context.Context, in graph.CreateLeaderboardInput) (*graph.CreateLeaderboardPayload, error) {
	board, err := r.Store.Boards.CreateLeaderboard(ctx, NewSettings(in))
	audit.Record(ctx, err, "leaderboardId", in.ID, "visibility", in.Visibility)
	return &graph.CreateLeaderboardPayload{Leaderboard: board}, err
}

// NewSettings returns the settings of an input that has its defaults.
func NewSettings(in graph.CreateLeaderboardInput) *leaderboard.Settings {
	return &leaderboard.Settings{
		ID:                in.ID,
		Name:              in.Name,
		Order:             *in.Order,
		Operator:          in.Operator,
		Tiebreakers:       in.Tiebreakers,
		Ties:              *in.Ties,
		Periods:           in.Periods,
		TimeZone:          *in.TimeZone,
		DayStartsAtHour:   *in.DayStartsAtHour,
		WeekStartsOn:      *in.WeekStartsOn,
		SeasonDays:        in.SeasonDays,
		RollingDays:       in.RollingDays,
		StartsAt:          in.StartsAt,
		EndsAt:            in.EndsAt,
		FinalAfterSeconds: in.FinalAfterSeconds,
		RetentionSeconds:  in.RetentionSeconds,
		Visibility:        orZero(in.Visibility),
		CacheSeconds:      in.CacheSeconds,
		ClientWrites:      *in.ClientWrites,
		Limits:            in.Limits,
		League:            in.League,
		TeamPrefix:        in.TeamPrefix,
		RankMovement:      *in.RankMovement,
	}
}

func (r mutation) UpdateLeaderboard(ctx context.Context, in graph.UpdateLeaderboardInput) (*graph.UpdateLeaderboardPayload, error) {
	board, err := r.Store.Boards.UpdateLeaderboard(ctx, in.ID, *in.DeleteExpired, SettingsChange(in))
	audit.Record(ctx, err, "leaderboardId", in.ID, "visibility", in.Visibility.Value())
	return &graph.UpdateLeaderboardPayload{Leaderboard: board}, err
}

// SettingsChange returns what an input does to a leaderboard's settings.
func SettingsChange(in graph.UpdateLeaderboardInput) func(*leaderboard.Settings) {
	return func(s *leaderboard.Settings) {
		s.Name = unlessOmitted(in.Name, s.Name)
		s.StartsAt = unlessOmitted(in.StartsAt, s.StartsAt)
		s.EndsAt = unlessOmitted(in.EndsAt, s.EndsAt)
		s.FinalAfterSeconds = unlessOmitted(in.FinalAfterSeconds, s.FinalAfterSeconds)
		s.RetentionSeconds = unlessOmitted(in.RetentionSeconds, s.RetentionSeconds)
		s.Visibility = orZero(unlessOmitted(in.Visibility, &s.Visibility))
		s.CacheSeconds = unlessOmitted(in.CacheSeconds, s.CacheSeconds)
		s.ClientWrites = orZero(unlessOmitted(in.ClientWrites, &s.ClientWrites))
		s.Limits = unlessOmitted(in.Limits, s.Limits)
		s.RankMovement = orZero(unlessOmitted(in.RankMovement, &s.RankMovement))
	}
}

func unlessOmitted[T any](field graphql.Omittable[T], current T) T {
	if field.IsSet() {
		return field.Value()
	}
	return current
}

func (r mutation) DeleteLeaderboard(ctx context.Context, id string) (*graph.DeleteLeaderboardPayload, error) {
	existed, err := r.Store.Boards.DeleteLeaderboard(ctx, id)
	audit.Record(ctx, err, "leaderboardId", id)
	if !existed {
		return &graph.DeleteLeaderboardPayload{}, err
	}
	return &graph.DeleteLeaderboardPayload{DeletedID: &id}, err
}
