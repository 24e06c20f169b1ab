package graph

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/card"
	generated "github.com/topmost/topmost/internal/graph"
	"github.com/topmost/topmost/internal/model"
)

//revive:disable:exported The schema describes each of these, under the same name.

type (
	ClearHistoryInput           = generated.ClearHistoryInput
	ClearHistoryPayload         = generated.ClearHistoryPayload
	ConfigureHistoryListInput   = generated.ConfigureHistoryListInput
	ConfigureHistoryListPayload = generated.ConfigureHistoryListPayload
	CreateLeaderboardInput      = generated.CreateLeaderboardInput
	CreateLeaderboardPayload    = generated.CreateLeaderboardPayload
	DeleteLeaderboardPayload    = generated.DeleteLeaderboardPayload
	EraseUserPayload            = generated.EraseUserPayload
	MergeHistoryInput           = generated.MergeHistoryInput
	MergeHistoryPayload         = generated.MergeHistoryPayload
	RecordViewInput             = generated.RecordViewInput
	RecordViewPayload           = model.RecordViewPayload
	RemoveEntryInput            = generated.RemoveEntryInput
	RemoveEntryPayload          = generated.RemoveEntryPayload
	RemoveViewsInput            = generated.RemoveViewsInput
	RemoveViewsPayload          = generated.RemoveViewsPayload
	SetBannedInput              = generated.SetBannedInput
	SetBannedPayload            = generated.SetBannedPayload
	SetHistoryPausedInput       = generated.SetHistoryPausedInput
	SetHistoryPausedPayload     = generated.SetHistoryPausedPayload
	SubmitScorePayload          = model.SubmitScorePayload
	UpdateItemInput             = generated.UpdateItemInput
	UpdateItemPayload           = generated.UpdateItemPayload
	UpdateLeaderboardInput      = generated.UpdateLeaderboardInput
	UpdateLeaderboardPayload    = generated.UpdateLeaderboardPayload
	UpdateProfileInput          = generated.UpdateProfileInput
	UpdateProfilePayload        = generated.UpdateProfilePayload
)

func UnmarshalAttributeInput(ctx context.Context, raw any) (card.Attribute, error) {
	return generated.UnmarshalAttributeInput(ctx, raw)
}

func UnmarshalClearHistoryInput(ctx context.Context, raw any) (ClearHistoryInput, error) {
	return generated.UnmarshalClearHistoryInput(ctx, raw)
}

func UnmarshalConfigureHistoryListInput(ctx context.Context, raw any) (ConfigureHistoryListInput, error) {
	return generated.UnmarshalConfigureHistoryListInput(ctx, raw)
}

func UnmarshalCreateLeaderboardInput(ctx context.Context, raw any) (CreateLeaderboardInput, error) {
	return generated.UnmarshalCreateLeaderboardInput(ctx, raw)
}

func UnmarshalMergeHistoryInput(ctx context.Context, raw any) (MergeHistoryInput, error) {
	return generated.UnmarshalMergeHistoryInput(ctx, raw)
}

func UnmarshalRecordViewInput(ctx context.Context, raw any) (RecordViewInput, error) {
	return generated.UnmarshalRecordViewInput(ctx, raw)
}

func UnmarshalRemoveEntryInput(ctx context.Context, raw any) (RemoveEntryInput, error) {
	return generated.UnmarshalRemoveEntryInput(ctx, raw)
}

func UnmarshalRemoveViewsInput(ctx context.Context, raw any) (RemoveViewsInput, error) {
	return generated.UnmarshalRemoveViewsInput(ctx, raw)
}

func UnmarshalSetBannedInput(ctx context.Context, raw any) (SetBannedInput, error) {
	return generated.UnmarshalSetBannedInput(ctx, raw)
}

func UnmarshalSetHistoryPausedInput(ctx context.Context, raw any) (SetHistoryPausedInput, error) {
	return generated.UnmarshalSetHistoryPausedInput(ctx, raw)
}

func UnmarshalUpdateItemInput(ctx context.Context, raw any) (UpdateItemInput, error) {
	return generated.UnmarshalUpdateItemInput(ctx, raw)
}

func UnmarshalUpdateLeaderboardInput(ctx context.Context, raw any) (UpdateLeaderboardInput, error) {
	return generated.UnmarshalUpdateLeaderboardInput(ctx, raw)
}

func UnmarshalUpdateProfileInput(ctx context.Context, raw any) (UpdateProfileInput, error) {
	return generated.UnmarshalUpdateProfileInput(ctx, raw)
}

func MarshalDateTime(value time.Time) graphql.Marshaler { return generated.MarshalDateTime(value) }

func UnmarshalDateTime(raw any) (time.Time, error) { return generated.UnmarshalDateTime(raw) }

func MarshalFloat(value float64) graphql.Marshaler { return generated.MarshalFloat(value) }

func UnmarshalFloat(raw any) (float64, error) { return generated.UnmarshalFloat(raw) }

func MarshalInt(value int) graphql.Marshaler { return generated.MarshalInt(value) }

func UnmarshalInt(raw any) (int, error) { return generated.UnmarshalInt(raw) }
