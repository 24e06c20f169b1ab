package profiles

import (
	"cmp"
	"context"
	"embed"
	"slices"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	//go:embed patch.lua
	lua         embed.FS
	patchScript = redisconn.NewBatchScript[patchArgs, patchItem, redisconn.Nothing, patchAnswer](lua, "patch.lua")
)

// answerBytes is the room that the cards in a batch's answers share.
const answerBytes = 2 << 20

type patchAnswer struct {
	// Card is nil if nothing is left of it, or it is TooLong.
	Card    *string
	TooLong bool
}

type patchArgs struct {
	Key string `json:"key" script:"key"`
	// Room is the length of the longest card that an answer may hold.
	Room int `json:"room"`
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

// UpdateUsers changes profiles in one round trip, and tells the servers whose subscribers may show them.
func (s *Store) UpdateUsers(ctx context.Context, jobs []*card.EditJob) {
	batch.Check(jobs, func(edit card.Edit) error { return cmp.Or(valid.ID("userId", edit.ID), edit.Patch.ValidateProfile()) })
	s.patch(ctx, jobs, func(edit card.Edit) ref { return userRef(edit.ID) })
}

// UpdateTeams is UpdateUsers for teams.
func (s *Store) UpdateTeams(ctx context.Context, jobs []*card.EditJob) {
	batch.Check(jobs, func(edit card.Edit) error { return cmp.Or(valid.ID("id", edit.ID), edit.Patch.ValidateProfile()) })
	s.patch(ctx, jobs, func(edit card.Edit) ref { return teamRef(edit.ID) })
}

// UpdateItems changes items' details in one round trip.
func (s *Store) UpdateItems(ctx context.Context, jobs []*card.EditJob) {
	batch.Check(jobs, func(edit card.Edit) error { return cmp.Or(valid.ID("itemId", edit.ID), edit.Patch.ValidateItem()) })
	s.patch(ctx, jobs, func(edit card.Edit) ref { return itemRef(edit.ListID, edit.ID) })
}

func (s *Store) patch(ctx context.Context, jobs []*card.EditJob, refOf func(card.Edit) ref) {
	groups := batch.Group(jobs, refOf)
	room := min(maxCardBytes, answerBytes/max(1, len(jobs)))
	reservation := quota.From(ctx)
	if err := reservation.Take(len(jobs) * room); err != nil {
		batch.Fail(slices.Concat(groups...), err)
		return
	}
	batches := make([]redisconn.Batch[patchArgs, patchItem], len(groups))
	for i, group := range groups {
		edited := refOf(group[0].In)
		batches[i].Args.Key, batches[i].Args.Room = edited.key(s.keys), room
		batches[i].Args.Channel, batches[i].Args.Message = edited.announcement(s.keys)
		for _, job := range group {
			batches[i].Items = append(batches[i].Items, newPatchItem(job.In.Patch))
		}
	}
	outcomes := patchScript.RunEach(ctx, s.conn, batches)
	reservation.Return(len(jobs) * room)
	var unanswered []*card.EditJob
	for i, outcome := range outcomes {
		s.loader.cache.Wrote(refOf(groups[i][0].In))
		batch.Fail(groups[i], outcome.Err)
		for n, answer := range outcome.Answers {
			job := groups[i][n]
			job.Err = answer.Err
			switch {
			case answer.Value.TooLong:
				unanswered = append(unanswered, job)
			case answer.Value.Card != nil:
				stored := parseValue(*answer.Value.Card)
				job.Out, job.Err = stored.Card, stored.Err
				if err := reservation.Take(stored.bytes()); err != nil {
					job.Err = err
				}
			}
		}
	}
	s.readBack(ctx, unanswered, refOf)
}

// readBack answers edits whose cards were too long to come with the write. Each still
// shows the fields that it set, even if a later edit has changed them.
func (s *Store) readBack(ctx context.Context, jobs []*card.EditJob, refOf func(card.Edit) ref) {
	values, _ := s.loader.read(ctx, s.loader.forRequests, convert(jobs, func(job *card.EditJob) ref { return refOf(job.In) }))
	for i, job := range jobs {
		job.Out, job.Err = job.In.Patch.Apply(values[i].Card), values[i].Err
	}
}
