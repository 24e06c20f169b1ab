package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/model"
)

// itemUpdate changes an item's details, and whether it is hidden. Those are stored apart.
type itemUpdate struct {
	edit   card.Edit
	hiding history.Hiding
}

type itemJob = batch.Job[itemUpdate, graph.UpdateItemPayload]

func (r mutation) UpdateItems(ctx context.Context, inputs []graph.UpdateItemInput) ([]*graph.UpdateItemPayload, error) {
	findList := r.listFinder(ctx)
	prepare := func(in graph.UpdateItemInput) (itemUpdate, error) {
		list, err := findList(*in.ListID)
		var patch card.Patch
		patch.Name, patch.SetName = in.Title.ValueOK()
		patch.URL, patch.SetURL = in.URL.ValueOK()
		patch.ImageURL, patch.SetImageURL = in.ImageURL.ValueOK()
		patch.Attributes, patch.SetAttributes = in.Attributes.ValueOK()
		hiding := history.Hiding{List: list, ItemID: in.ItemID}
		if hidden, isSet := in.Hidden.ValueOK(); isSet {
			hiding.Hidden = new(orZero(hidden))
		}
		return itemUpdate{edit: card.Edit{ListID: list.ID, ID: in.ItemID, Patch: patch}, hiding: hiding}, err
	}
	editing := write[graph.UpdateItemInput, itemUpdate, graph.UpdateItemPayload, graph.UpdateItemPayload]{
		prepare: prepare, store: r.updateItems, answer: itemPayloads,
	}
	return editing.many(ctx, inputs)
}

// updateItems begins with the details, so that an input which is refused hides nothing.
func (r mutation) updateItems(ctx context.Context, jobs []*itemJob) {
	edits, hidings := make([]*card.EditJob, len(jobs)), make([]*history.HidingJob, len(jobs))
	for i, job := range jobs {
		edits[i] = &card.EditJob{In: job.In.edit, Err: job.Err}
	}
	r.Profiles.UpdateItems(ctx, edits)
	for i, job := range jobs {
		hidings[i] = &history.HidingJob{In: job.In.hiding, Err: edits[i].Err}
	}
	r.Store.Histories.HideItems(ctx, hidings)
	for i, job := range jobs {
		job.Out, job.Err = graph.UpdateItemPayload{Item: (*model.Item)(edits[i].Out), Hidden: hidings[i].Out}, hidings[i].Err
	}
}

func itemPayloads(_ context.Context, jobs []*itemJob) []*graph.UpdateItemPayload {
	payloads := make([]*graph.UpdateItemPayload, len(jobs))
	for i, job := range jobs {
		payloads[i] = &job.Out
	}
	return payloads
}
