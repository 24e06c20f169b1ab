package histories

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

// rowsPerHistory weighs a history in a shared run, which then takes about 25.
const rowsPerHistory = 8

var recordScript = redisconn.NewBatchScript[recordArgs, visitArg, redisconn.Nothing, recordAnswer](lua, "lua/record.lua")

// recordArgs is what the histories of one run have in common.
type recordArgs struct {
	// List ends the names of their keys.
	List      string `json:"list"`
	Capacity  int    `json:"capacity"`
	Retention *int64 `json:"retention,omitempty"`
	// Counting is set for a list with popularDays.
	Counting *countingArg `json:"counting,omitempty"`
	// A history with either of these has the run to itself.
	Marks *keys.Marks `json:"marks,omitempty"`
	Guest *guestArg   `json:"guest,omitempty"`
}

// recordAnswer is a storedView, with no score if the item has none.
type recordAnswer struct {
	Score    *float64
	Metadata *string
	// Gained is the windows that count the user for the item only from now on.
	Gained *windowRange `script:"optional"`
}

type visitArg struct {
	// A history's first visit declares its keys to Redis. The script gets only User, which starts their names.
	Keys    keys.History `json:"-"`
	Counted string       `json:"-" script:"key"`
	User    string       `json:"user"`
	ID      string       `json:"id"`
	// Mark comes with ViewedAt.
	ViewedAt      *int64  `json:"viewedAt,omitempty"`
	Mark          string  `json:"mark,omitempty"`
	Metadata      *string `json:"metadata,omitempty"`
	MetadataAt    *int64  `json:"metadataAt,omitempty"`
	DropsMetadata bool    `json:"dropsMetadata,omitempty"`
	// Digests comes with a visit that may count its user as a viewer.
	Digests      []string    `json:"digests,omitempty"`
	CountedUntil history.Day `json:"countedUntil,omitempty"`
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
		return jobs[0].Err // one history's views fail together
	})
	if err != nil {
		batch.Fail(jobs, err)
	}
}

// record takes a group of jobs for each history.
func (s *Store) record(ctx context.Context, groups ...[]*history.ViewJob) {
	batches := make([]redisconn.Batch[recordArgs, visitArg], len(groups))
	for i, group := range groups {
		var err error
		batches[i], err = s.recordBatch(ctx, group)
		if err != nil {
			batch.Fail(slices.Concat(groups...), err)
			return
		}
	}
	var gains []gain
	for i, outcome := range recordScript.RunEach(ctx, s.conn, batches) {
		if outcome.Err != nil {
			batch.Fail(groups[i], outcome.Err)
			continue
		}
		for n, answer := range outcome.Answers {
			job := groups[i][n]
			job.Err = explainViews(answer.Err)
			if stored := answer.Value; stored.Score != nil {
				job.Out = new(storedView{Score: *stored.Score, Metadata: stored.Metadata}.decode(job.In.Visit.ItemID))
			}
			if gained := answer.Value.Gained; gained != nil && !job.In.Visit.IsMerged {
				gains = append(gains, gain{in: &job.In, windows: *gained})
			}
		}
	}
	if len(gains) > 0 {
		s.tally.add(ctx, gains)
	}
}

func explainViews(err error) error {
	switch reason, _ := errors.AsType[redisconn.Refusal](err); reason {
	case redisconn.ErrDamaged:
		return errors.New("a key of the history has the wrong type")
	case "full":
		return redisconn.Full(err)
	}
	return err
}

// recordBatch lets a history share a run only if its first write is one that adds. A
// full Redis refuses that, but after any other write it would let in all the views that follow.
func (s *Store) recordBatch(ctx context.Context, jobs []*history.ViewJob) (redisconn.Batch[recordArgs, visitArg], error) {
	h := jobs[0].In.History
	user := s.keys.User(h.UserID)
	visits, isDated := make([]visitArg, len(jobs)), false
	for i, job := range jobs {
		visit := job.In.Visit
		visits[i] = visitArg{
			User: user, ID: visit.ItemID, ViewedAt: redisconn.Millis(visit.ViewedAt),
			Metadata: visit.Metadata, MetadataAt: redisconn.Millis(visit.MetadataAt), DropsMetadata: visit.DropsMetadata,
		}
		if visit.ViewedAt != nil {
			visits[i].Mark, isDated = ItemMark(h.UserID, visit.ItemID), true
		}
	}
	arg, err := s.writtenArg(ctx, h, isDated)
	visits[0].Keys = arg.History
	asked := redisconn.Batch[recordArgs, visitArg]{
		Args:  recordArgs{List: keys.ListPart(h.List.ID), Capacity: arg.Capacity, Retention: arg.Retention, Marks: arg.Marks, Guest: arg.Guest},
		Items: visits, Rows: rowsPerHistory + len(visits), Alone: isDated || arg.Guest != nil,
	}
	if h.List.PopularDays != nil {
		s.askToCount(&asked, jobs)
	}
	return asked, err
}
