package redisstore

import (
	"context"
	"slices"
	"sync"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	recordScript = redisconn.NewBatchScript[historyArgs, visitItem, redisconn.Nothing, viewAnswer](lua, "lua/record.lua")
	pauseScript  = redisconn.NewScript[pauseArgs, redisconn.Nothing](lua, "lua/pause.lua")
)

type visitItem struct {
	ID           string  `json:"id"`
	ViewedAt     *int64  `json:"viewedAt,omitempty"`
	Metadata     *string `json:"metadata,omitempty"`
	KeepMetadata bool    `json:"keepMetadata,omitempty"`
}

type pauseArgs struct {
	Key     string    `json:"key" script:"key"`
	Channel string    `json:"channel"`
	Paused  bool      `json:"paused"`
	Guest   *guestArg `json:"guest,omitempty"`
}

// Record applies visits in order, in one atomic step. It returns the last
// item's view as the history now holds it, or nil.
func (s *Store) Record(ctx context.Context, h history.History, visits ...history.Visit) (*history.View, error) {
	if len(visits) == 0 {
		return nil, nil
	}
	jobs := make([]*history.ViewJob, len(visits))
	for i, visit := range visits {
		jobs[i] = &history.ViewJob{In: history.Recording{History: h, Visit: visit}}
		if err := jobs[i].In.Validate(); err != nil {
			return nil, err
		}
	}
	s.RecordEach(ctx, jobs)
	last := jobs[len(jobs)-1]
	return last.Out, last.Err
}

// RecordEach records views, in one round trip for all accounts. Those for one
// history apply in order, in one atomic step, so they should be few.
func (s *Store) RecordEach(ctx context.Context, jobs []*history.ViewJob) {
	batch.Check(jobs, history.Recording.Validate)
	var accounts [][]*history.ViewJob
	var guests sync.WaitGroup
	for _, group := range batch.Group(jobs, func(r history.Recording) [2]string { return [2]string{r.History.UserID, r.History.List.ID} }) {
		if history.IsGuest(group[0].In.History.UserID) {
			guests.Go(func() { s.recordForGuest(ctx, group) })
		} else {
			accounts = append(accounts, group)
		}
	}
	s.record(ctx, accounts...)
	guests.Wait()
}

func (s *Store) recordForGuest(ctx context.Context, jobs []*history.ViewJob) {
	err := s.storing(ctx, jobs[0].In.History.UserID, func() error {
		s.record(ctx, jobs)
		return nil
	})
	if err != nil {
		batch.Fail(jobs, err)
	}
}

// record takes a group of jobs for each history.
func (s *Store) record(ctx context.Context, groups ...[]*history.ViewJob) {
	batches := make([]redisconn.Batch[historyArgs, visitItem], len(groups))
	for i, group := range groups {
		isDated := slices.ContainsFunc(group, func(job *history.ViewJob) bool { return job.In.Visit.ViewedAt != nil })
		arg, err := s.writtenArg(ctx, group[0].In.History, isDated)
		if err != nil {
			batch.Fail(slices.Concat(groups...), err)
			return
		}
		batches[i].Args.History = arg
		for _, job := range group {
			visit := job.In.Visit
			batches[i].Items = append(batches[i].Items, visitItem{
				ID: visit.ItemID, ViewedAt: optionalMillis(visit.ViewedAt), Metadata: visit.Metadata, KeepMetadata: visit.KeepMetadata,
			})
		}
	}
	for i, outcome := range recordScript.RunEach(ctx, s.conn, batches) {
		batch.Fail(groups[i], outcome.Err)
		for n, answer := range outcome.Answers {
			job := groups[i][n]
			job.Out, job.Err = answer.Value.View.of(job.In.Visit.ItemID), answer.Err
		}
	}
}

// SetPaused stops or resumes recording in all of a user's histories.
func (s *Store) SetPaused(ctx context.Context, userID string, paused bool) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	if !paused {
		return s.pause(ctx, userID, false)
	}
	return s.storing(ctx, userID, func() error { return s.pause(ctx, userID, true) })
}

func (s *Store) pause(ctx context.Context, userID string, paused bool) error {
	guest, err := s.guestArg(ctx, userID)
	if err != nil {
		return err
	}
	_, err = pauseScript.Run(ctx, s.conn, pauseArgs{Key: s.keys.Paused(userID), Channel: s.keys.User(userID), Paused: paused, Guest: guest})
	return err
}
