package graph

import (
	"context"
	"time"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

// Another module may call, wrap or implement these interfaces, so they never change.

// ResolverRoot gives the resolver of each type.
type ResolverRoot interface {
	History() HistoryResolver
	Mutation() MutationResolver
	Query() QueryResolver
	Standings() StandingsResolver
	Subscription() SubscriptionResolver
}

// HistoryResolver answers fields of History.
type HistoryResolver interface {
	TotalCount(ctx context.Context, obj *history.History) (int, error)
	Paused(ctx context.Context, obj *history.History) (bool, error)
	Views(ctx context.Context, obj *history.History, first *int, after *string, offset *int) (*model.Connection[model.View], error)
	ViewsOf(ctx context.Context, obj *history.History, itemIDs []string) ([]*model.View, error)
}

// MutationResolver answers fields of Mutation.
type MutationResolver interface {
	CreateLeaderboard(ctx context.Context, input CreateLeaderboardInput) (*CreateLeaderboardPayload, error)
	UpdateLeaderboard(ctx context.Context, input UpdateLeaderboardInput) (*UpdateLeaderboardPayload, error)
	DeleteLeaderboard(ctx context.Context, id string) (*DeleteLeaderboardPayload, error)
	SubmitScore(ctx context.Context, input SubmitScoreInput) (*SubmitScorePayload, error)
	SubmitScores(ctx context.Context, inputs []SubmitScoreInput) ([]*SubmitScorePayload, error)
	RemoveEntry(ctx context.Context, input RemoveEntryInput) (*RemoveEntryPayload, error)
	SetBanned(ctx context.Context, input SetBannedInput) (*SetBannedPayload, error)
	RecordView(ctx context.Context, input RecordViewInput) (*RecordViewPayload, error)
	RecordViews(ctx context.Context, inputs []RecordViewInput) ([]*RecordViewPayload, error)
	RemoveViews(ctx context.Context, input RemoveViewsInput) (*RemoveViewsPayload, error)
	ClearHistory(ctx context.Context, input ClearHistoryInput) (*ClearHistoryPayload, error)
	MergeHistory(ctx context.Context, input MergeHistoryInput) (*MergeHistoryPayload, error)
	SetHistoryPaused(ctx context.Context, input SetHistoryPausedInput) (*SetHistoryPausedPayload, error)
	ConfigureHistoryList(ctx context.Context, input ConfigureHistoryListInput) (*ConfigureHistoryListPayload, error)
	UpdateProfile(ctx context.Context, input UpdateProfileInput) (*UpdateProfilePayload, error)
	UpdateProfiles(ctx context.Context, inputs []UpdateProfileInput) ([]*UpdateProfilePayload, error)
	UpdateItems(ctx context.Context, inputs []UpdateItemInput) ([]*UpdateItemPayload, error)
	EraseUser(ctx context.Context, userID string) (*EraseUserPayload, error)
}

// QueryResolver answers fields of Query.
type QueryResolver interface {
	Leaderboard(ctx context.Context, id string) (*leaderboard.Board, error)
	Leaderboards(ctx context.Context, first *int, after *string) (*model.Connection[*leaderboard.Board], error)
	History(ctx context.Context, userID *string, listID *string) (*history.History, error)
	HistoryLists(ctx context.Context) ([]history.List, error)
	User(ctx context.Context, id string) (*model.User, error)
	Viewer(ctx context.Context) (*model.User, error)
	Now(ctx context.Context) (*time.Time, error)
}

// StandingsResolver answers fields of Standings.
type StandingsResolver interface {
	TotalCount(ctx context.Context, obj *leaderboard.Standings) (int, error)
	Top(ctx context.Context, obj *leaderboard.Standings, first *int, viewerID *string) ([]model.Entry, error)
	Entry(ctx context.Context, obj *leaderboard.Standings, userID *string) (*model.Entry, error)
	Around(ctx context.Context, obj *leaderboard.Standings, userID *string, above *int, below *int) ([]model.Entry, error)
	Among(ctx context.Context, obj *leaderboard.Standings, userIDs []string) ([]model.Entry, error)
	Entries(ctx context.Context, obj *leaderboard.Standings, first *int, after *string, last *int, before *string, offset *int) (*model.Connection[model.Entry], error)
}

// SubscriptionResolver answers fields of Subscription.
type SubscriptionResolver interface {
	Standings(ctx context.Context, leaderboardID string, period *leaderboard.Period) (<-chan *leaderboard.Standings, error)
	History(ctx context.Context, userID *string, listID *string) (<-chan *history.History, error)
}
