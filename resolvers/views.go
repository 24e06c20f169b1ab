package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/model"
)

func (r mutation) RecordView(ctx context.Context, in graph.RecordViewInput) (*graph.RecordViewPayload, error) {
	payload, err := r.record(ctx, in)
	r.joinRecorded(ctx, payload)
	return payload, err
}

func (r mutation) RecordViews(ctx context.Context, inputs []graph.RecordViewInput) ([]*graph.RecordViewPayload, error) {
	payloads, err := batch(ctx, inputs, r.record)
	r.joinRecorded(ctx, payloads...)
	return payloads, err
}

func (r mutation) record(ctx context.Context, in graph.RecordViewInput) (*graph.RecordViewPayload, error) {
	h, err := r.ownHistory(ctx, in.UserID, in.ListID)
	if err != nil {
		return nil, err
	}
	view, err := r.Store.Record(ctx, *h, history.Visit{ItemID: in.ItemID, ViewedAt: in.ViewedAt, Metadata: in.Metadata})
	return &graph.RecordViewPayload{View: newView(view), History: h}, err
}

func (r mutation) joinRecorded(ctx context.Context, payloads ...*graph.RecordViewPayload) {
	byList := map[string][]*model.View{}
	for _, payload := range payloads {
		if payload != nil {
			id := payload.History.List.ID
			byList[id] = append(byList[id], payload.View)
		}
	}
	for listID, rows := range byList {
		r.joinItems(ctx, selected(ctx).under("view"), listID, rows...)
	}
}

func (r mutation) RemoveViews(ctx context.Context, in graph.RemoveViewsInput) (*graph.RemoveViewsPayload, error) {
	h, err := r.ownHistory(ctx, in.UserID, in.ListID)
	if err != nil {
		return nil, err
	}
	removed, err := r.Store.RemoveViews(ctx, *h, in.ItemIds)
	return &graph.RemoveViewsPayload{RemovedCount: removed, History: h}, err
}

func (r mutation) ClearHistory(ctx context.Context, in graph.ClearHistoryInput) (*graph.ClearHistoryPayload, error) {
	h, err := r.ownHistory(ctx, in.UserID, in.ListID)
	if err != nil {
		return nil, err
	}
	removed, err := r.Store.Clear(ctx, *h, in.Since, in.Until)
	return &graph.ClearHistoryPayload{RemovedCount: removed, History: h}, err
}

func (r mutation) MergeHistory(ctx context.Context, in graph.MergeHistoryInput) (*graph.MergeHistoryPayload, error) {
	if err := r.Store.MergeHistory(ctx, in.FromUserID, in.IntoUserID); err != nil {
		return nil, err
	}
	all, err := r.allHistories(ctx, in.IntoUserID)
	return &graph.MergeHistoryPayload{Histories: all}, err
}

func (r mutation) SetHistoryPaused(ctx context.Context, in graph.SetHistoryPausedInput) (*graph.SetHistoryPausedPayload, error) {
	userID, err := auth.From(ctx).ActAs(auth.Histories, in.UserID)
	if err != nil {
		return nil, err
	}
	if err := r.Store.SetPaused(ctx, userID, in.Paused); err != nil {
		return nil, err
	}
	all, err := r.allHistories(ctx, userID)
	return &graph.SetHistoryPausedPayload{Histories: all}, err
}

func (r mutation) allHistories(ctx context.Context, userID string) ([]history.History, error) {
	lists, err := r.Store.Lists(ctx)
	all := make([]history.History, len(lists))
	for i, list := range lists {
		all[i] = history.History{UserID: userID, List: list}
	}
	return all, err
}

func (r mutation) ConfigureHistoryList(ctx context.Context, in graph.ConfigureHistoryListInput) (*graph.ConfigureHistoryListPayload, error) {
	list := history.List{ID: in.ID, Capacity: or(in.Capacity, history.DefaultCapacity), RetentionSeconds: in.RetentionSeconds}
	return &graph.ConfigureHistoryListPayload{List: &list}, r.Store.ConfigureList(ctx, list)
}
