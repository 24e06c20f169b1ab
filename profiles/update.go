package profiles

import (
	"cmp"
	"context"
	"embed"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	//go:embed patch.lua
	lua         embed.FS
	patchScript = redisconn.NewBatchScript[patchArgs, patchItem, redisconn.Nothing, struct{ Card *string }](lua, "patch.lua")
)

type patchArgs struct {
	Key string `json:"key" script:"key"`
	// If the card changes and there is a Channel, Message is published there.
	Channel string `json:"channel,omitempty"`
	Message string `json:"message,omitempty"`
}

// patchItem holds the lines to replace.
type patchItem struct {
	Name       *string `json:"name,omitempty"`
	ImageURL   *string `json:"imageUrl,omitempty"`
	URL        *string `json:"url,omitempty"`
	Attributes *string `json:"attributes,omitempty"`
}

func newPatchItem(patch card.Patch) patchItem {
	lines := patch.Lines()
	line := func(i int, isSet bool) *string {
		if !isSet {
			return nil
		}
		return &lines[i]
	}
	return patchItem{Name: line(0, patch.SetName), ImageURL: line(1, patch.SetImageURL), URL: line(2, patch.SetURL), Attributes: line(3, patch.SetAttributes)}
}

// UpdateUser is UpdateUsers for one profile.
func (s *Store) UpdateUser(ctx context.Context, id string, patch card.Patch) (*card.Card, error) {
	job := &card.EditJob{In: card.Edit{ID: id, Patch: patch}}
	s.UpdateUsers(ctx, []*card.EditJob{job})
	return job.Out, job.Err
}

// UpdateItem is UpdateItems for one item.
func (s *Store) UpdateItem(ctx context.Context, listID, id string, patch card.Patch) (*card.Card, error) {
	job := &card.EditJob{In: card.Edit{ListID: listID, ID: id, Patch: patch}}
	s.UpdateItems(ctx, []*card.EditJob{job})
	return job.Out, job.Err
}

// UpdateUsers changes profiles in one round trip, and tells the servers whose subscribers may show them.
func (s *Store) UpdateUsers(ctx context.Context, jobs []*card.EditJob) {
	batch.Check(jobs, func(edit card.Edit) error { return cmp.Or(valid.ID("userId", edit.ID), edit.Patch.ValidateProfile()) })
	s.patch(ctx, jobs, func(edit card.Edit) ref { return ref{profileCard, edit.ID} })
}

// UpdateItems changes items' details in one round trip.
func (s *Store) UpdateItems(ctx context.Context, jobs []*card.EditJob) {
	batch.Check(jobs, func(edit card.Edit) error { return cmp.Or(valid.ID("itemId", edit.ID), edit.Patch.ValidateItem()) })
	s.patch(ctx, jobs, func(edit card.Edit) ref { return itemRef(edit.ListID, edit.ID) })
}

func (s *Store) patch(ctx context.Context, jobs []*card.EditJob, refOf func(card.Edit) ref) {
	groups := batch.Group(jobs, refOf)
	batches := make([]redisconn.Batch[patchArgs, patchItem], len(groups))
	for i, group := range groups {
		edited := refOf(group[0].In)
		batches[i].Args.Key = edited.key(s.keys)
		if edited.kind == profileCard {
			batches[i].Args.Channel, batches[i].Args.Message = s.keys.Profiles(), edited.id
		}
		for _, job := range group {
			batches[i].Items = append(batches[i].Items, newPatchItem(job.In.Patch))
		}
	}
	for i, outcome := range patchScript.RunEach(ctx, s.conn, batches) {
		s.loader.cache.Wrote(refOf(groups[i][0].In))
		batch.Fail(groups[i], outcome.Err)
		for n, answer := range outcome.Answers {
			job := groups[i][n]
			job.Err = answer.Err
			if answer.Value.Card != nil {
				job.Out, job.Err = card.Parse(*answer.Value.Card)
			}
		}
	}
}
