package boards

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var readScript = redisconn.NewBatchScript[readArgs, question, readReply, readAnswer](lua, "lua/read.lua").ReadOnly()

// readArgs hold nothing of one viewer's, so that concurrent reads of one standings share a run.
type readArgs struct {
	Board         boardArg     `json:"board"`
	Standings     standingsArg `json:"standings"`
	Segment       string       `json:"segment,omitempty"`
	Top           int          `json:"top"`
	CachedVersion string       `json:"cachedVersion"`
	Results       bool         `json:"results,omitempty"`
}

type readReply struct {
	Now        time.Time
	Revision   string
	Total      int
	TopVersion string
	// Top is nil if none was asked for, or the cached one still holds.
	Top *run
	// Final is nil unless results were asked for.
	Final *finalState
}

// Read makes readings of standings whose leaderboards have been read, in one round trip.
func (s *Store) Read(ctx context.Context, readings ...*leaderboard.Reading) { s.read(ctx, readings) }

// read is readOnce, but where it finds that results are due, it makes them and reads again.
func (s *Store) read(ctx context.Context, readings []*leaderboard.Reading) []redisconn.Outcome[readReply] {
	replies := s.readOnce(ctx, readings)
	var indexes []int
	var again []*leaderboard.Reading
	var due []*leaderboard.Standings
	for i, reply := range replies {
		if reply.Err == nil && reply.Value.Final != nil && reply.Value.Final.NeedsFreezing {
			indexes, again, due = append(indexes, i), append(again, readings[i]), append(due, readings[i].Standings)
		}
	}
	if len(due) == 0 {
		return replies
	}
	failures := s.freeze(ctx, due)
	for i, reply := range s.readOnce(ctx, again) {
		// With settings that have changed meanwhile, the standings may not be final after all.
		if err := failures[i]; err != nil && !errors.Is(err, redisconn.ErrStale) {
			reply.Err, again[i].Err = err, explainRead(due[i].Board.ID, err)
		}
		replies[indexes[i]] = reply
	}
	return replies
}

// readOnce fills the readings, and returns what each script found out about its leaderboard.
func (s *Store) readOnce(ctx context.Context, readings []*leaderboard.Reading) []redisconn.Outcome[readReply] {
	batches, tops := make([]redisconn.Batch[readArgs, question], len(readings)), make([]cachedTop, len(readings))
	for i, reading := range readings {
		tops[i] = s.tops.get(reading)
		batches[i] = s.readBatch(reading, tops[i].version)
	}
	replies := make([]redisconn.Outcome[readReply], len(readings))
	for i, outcome := range readScript.RunEach(ctx, s.conn, batches) {
		reading, err := readings[i], outcome.Err
		if err == nil {
			err = s.fill(reading, tops[i], outcome.Reply, batches[i].Items, outcome.Answers)
		}
		replies[i] = redisconn.Outcome[readReply]{Value: outcome.Reply, Err: err}
		reading.Err = explainRead(reading.Standings.Board.ID, err)
	}
	return replies
}

func explainRead(boardID string, err error) error {
	if errors.Is(err, redisconn.ErrGone) {
		return fault.New(fault.NotFound, "", "leaderboard %q was deleted during this request", boardID)
	}
	return blame(boardID, err)
}

func (s *Store) readBatch(reading *leaderboard.Reading, cachedVersion string) redisconn.Batch[readArgs, question] {
	st := reading.Standings
	board := s.boardArg(st.Board)
	batch := redisconn.Batch[readArgs, question]{
		Args: readArgs{
			Board: board, Standings: newStandingsArg(st.Board, board.Keys, st.Name), Segment: st.Segment,
			Top: reading.Top, CachedVersion: cachedVersion, Results: slices.ContainsFunc(reading.Questions, leaderboard.Question.IsOfResults),
		},
		Items: newQuestions(st.Board, reading.Questions),
	}
	batch.Args.Standings.ShowsTiers = reading.Tiers
	if reading.Yesterday {
		batch.Args.Standings.showYesterday(st, board.Keys)
	}
	for _, q := range reading.Questions {
		batch.Rows += q.Weight()
	}
	return batch
}

func (s *Store) fill(reading *leaderboard.Reading, cached cachedTop, reply readReply, sent []question, answers []redisconn.Outcome[readAnswer]) error {
	var err error
	reading.Total = reply.Total
	if reading.Answers, err = pagesOf(reading, sent, answers); err != nil {
		return err
	}
	if reply.Final != nil {
		fillResults(reading, reply)
	}
	reading.Best, err = s.tops.bestRows(reading, cached, reply)
	return err
}
