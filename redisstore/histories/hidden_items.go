package histories

import (
	"context"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

var hideItemsScript = redisconn.NewBatchScript[hideItemsArgs, hideItem, redisconn.Nothing, struct{ Hidden bool }](lua, "lua/hide_items.lua")

type hideItemsArgs struct {
	Hidden  string `json:"hidden" script:"key"`
	Hiding  string `json:"hiding" script:"key"`
	ListID  string `json:"listId"`
	Channel string `json:"channel"`
}

type hideItem struct {
	ID     string `json:"id"`
	Hidden *bool  `json:"hidden,omitempty"`
}

// HideItems hides and shows items, whose ids must be valid. Those of one list apply in order, in one atomic step.
func (s *Store) HideItems(ctx context.Context, jobs []*history.HidingJob) {
	for _, group := range batch.Group(jobs, func(h history.Hiding) string { return h.List.ID }) {
		if err := s.hideItems(ctx, group[0].In.List, group); err != nil {
			batch.Fail(group, err)
		}
	}
}

func (s *Store) hideItems(ctx context.Context, list history.List, jobs []*history.HidingJob) error {
	asked := redisconn.Batch[hideItemsArgs, hideItem]{
		Args: hideItemsArgs{Hidden: s.keys.Hidden(list.ID), Hiding: s.keys.Hiding(), ListID: list.ID, Channel: s.keys.Lists()},
	}
	changes := false
	for _, job := range jobs {
		asked.Items = append(asked.Items, hideItem{ID: job.In.ItemID, Hidden: job.In.Hidden})
		changes = changes || job.In.Hidden != nil
	}
	if !changes && !list.Hides {
		return nil
	}
	if changes {
		defer s.lists.Wrote(allLists{})
	}
	outcome := hideItemsScript.Run(ctx, s.conn, asked)
	for i, answer := range outcome.Answers {
		jobs[i].Out, jobs[i].Err = answer.Value.Hidden, answer.Err
	}
	return outcome.Err
}
