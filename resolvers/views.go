package resolvers

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/audit"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

func (r mutation) RecordView(ctx context.Context, in graph.RecordViewInput) (*model.RecordViewPayload, error) {
	return r.recording(ctx).one(ctx, in)
}

func (r mutation) RecordViews(ctx context.Context, inputs []graph.RecordViewInput) ([]*model.RecordViewPayload, error) {
	return r.recording(ctx).many(ctx, inputs)
}

type recording = write[graph.RecordViewInput, history.Recording, *history.View, model.RecordViewPayload]

func (r mutation) recording(ctx context.Context) recording {
	findList := r.listFinder(ctx)
	prepare := func(in graph.RecordViewInput) (history.Recording, error) {
		userID, err := auth.From(ctx).ActAs(auth.Histories, in.UserID)
		if err != nil {
			return history.Recording{}, err
		}
		if err := r.Store.Histories.GuestRules().CheckList(userID, *in.ListID); err != nil {
			return history.Recording{}, err
		}
		list, err := findList(*in.ListID)
		return history.Recording{
			History: history.History{UserID: userID, List: list},
			Visit:   history.Visit{ItemID: in.ItemID, ViewedAt: in.ViewedAt, Metadata: in.Metadata, DropsMetadata: !*in.KeepMetadata},
		}, err
	}
	store := func(ctx context.Context, jobs []*history.ViewJob) {
		r.Store.Histories.RecordEach(ctx, jobs)
		r.Store.Histories.WithholdHidden(ctx, jobs)
	}
	return recording{prepare: prepare, store: store, answer: r.viewPayloads}
}

func (r mutation) viewPayloads(ctx context.Context, jobs []*history.ViewJob) []*model.RecordViewPayload {
	payloads, views := make([]*model.RecordViewPayload, len(jobs)), make([]*model.View, len(jobs))
	for i, job := range jobs {
		views[i] = newView(job.Out, job.In.History.List.ID)
		payloads[i] = &model.RecordViewPayload{View: views[i], History: &job.In.History}
	}
	if showsItems(tree.Current(ctx).Named("view")...) {
		r.joinItems(ctx, views...)
	}
	return payloads
}

func (r mutation) RemoveViews(ctx context.Context, in graph.RemoveViewsInput) (*graph.RemoveViewsPayload, error) {
	h, err := r.ownHistory(ctx, in.UserID, *in.ListID)
	if err != nil {
		return nil, err
	}
	// No view of a guest can come back to a list that is not for guests, and marks there would escape their limits.
	forGood := *in.ForGood && r.Store.Histories.GuestRules().CheckList(h.UserID, h.List.ID) == nil
	removed, err := r.Store.Histories.RemoveViews(ctx, *h, in.ItemIds, forGood)
	return &graph.RemoveViewsPayload{RemovedCount: removed, History: h}, err
}

func (r mutation) ClearHistory(ctx context.Context, in graph.ClearHistoryInput) (*graph.ClearHistoryPayload, error) {
	h, err := r.ownHistory(ctx, in.UserID, *in.ListID)
	if err != nil {
		return nil, err
	}
	if err := r.Store.Histories.GuestRules().CheckList(h.UserID, h.List.ID); err != nil { // the mark of a clearing is stored
		return nil, err
	}
	removed, err := r.Store.Histories.Clear(ctx, *h, history.Span{Since: in.Since, Until: in.Until}, *in.ForGood)
	return &graph.ClearHistoryPayload{RemovedCount: removed, History: h}, err
}

func (r mutation) MergeHistory(ctx context.Context, in graph.MergeHistoryInput) (*graph.MergeHistoryPayload, error) {
	if err := r.Store.Histories.MergeHistory(ctx, in.FromUserID, in.IntoUserID); err != nil {
		return nil, err
	}
	all, err := r.allHistories(ctx, in.IntoUserID)
	return &graph.MergeHistoryPayload{Histories: all}, err
}

func (r mutation) SetHistoryPaused(ctx context.Context, in graph.SetHistoryPausedInput) (*graph.SetHistoryPausedPayload, error) {
	userID, err := r.owner(ctx, in.UserID)
	if err != nil {
		return nil, err
	}
	if err := r.Store.Histories.SetPaused(ctx, userID, in.Paused); err != nil {
		return nil, err
	}
	all, err := r.allHistories(ctx, userID)
	return &graph.SetHistoryPausedPayload{Histories: all}, err
}

// allHistories returns a user's in each list that they may use.
func (r mutation) allHistories(ctx context.Context, userID string) ([]history.History, error) {
	lists, err := r.Store.Histories.Lists(ctx)
	all := make([]history.History, 0, len(lists))
	for _, list := range lists {
		if r.Store.Histories.GuestRules().CheckList(userID, list.ID) == nil {
			all = append(all, history.History{UserID: userID, List: list})
		}
	}
	return all, err
}

func (r mutation) ConfigureHistoryList(ctx context.Context, in graph.ConfigureHistoryListInput) (*graph.ConfigureHistoryListPayload, error) {
	list, err := r.Store.Histories.ConfigureList(ctx, in.ID, ListChange(in))
	audit.Record(ctx, err, "listId", in.ID)
	return &graph.ConfigureHistoryListPayload{List: &list}, err
}

// ListChange returns what an input does to a list's settings.
func ListChange(in graph.ConfigureHistoryListInput) func(*history.List) {
	return func(list *history.List) {
		list.Capacity = *cmp.Or(unlessOmitted(in.Capacity, &list.Capacity), new(history.DefaultCapacity))
		list.RetentionSeconds = unlessOmitted(in.RetentionSeconds, list.RetentionSeconds)
		list.PopularDays = unlessOmitted(in.PopularDays, list.PopularDays)
	}
}
