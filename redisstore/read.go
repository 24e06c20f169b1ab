package redisstore

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var readScript = redisconn.NewBatchScript[readArgs, question, readResult, readAnswer](lua, "lua/read.lua")

// readArgs hold nothing of one viewer's, so that concurrent reads of one standings share a run.
type readArgs struct {
	Board         keys.Leaderboard `json:"board"`
	Generation    string           `json:"generation"`
	Standings     standingsArg     `json:"standings"`
	Segment       string           `json:"segment,omitempty"`
	Top           int              `json:"top"`
	CachedVersion string           `json:"cachedVersion"`
	Positions     int              `json:"positions,omitempty"`
}

// readKey decides readArgs.
type readKey struct {
	board                           boardKey
	stretch, segment, cachedVersion string
	top, positions                  int
}

func (s *Store) newReadArgs(board *leaderboard.Board, key readKey) readArgs {
	names := s.keysOf(board)
	args := readArgs{
		Board: names, Generation: board.Generation, Standings: newStandingsArg(board, names, key.stretch),
		Segment: key.segment, Top: key.top, CachedVersion: key.cachedVersion, Positions: key.positions,
	}
	if key.segment != "" {
		args.Standings.Groups = names.Groups(key.stretch) // also of a leaderboard that has none yet
	}
	return args
}

type readResult struct {
	Now        time.Time
	Revision   string
	Total      int
	TopVersion string
	// Top is nil if none was asked for, or the cached one still holds.
	Top *run
	// Results is nil if none were asked for.
	Results *storedResults
}

// Inquire answers inquiries into standings whose leaderboards have been read, in one round trip.
func (s *Store) Inquire(ctx context.Context, inquiries ...*leaderboard.Inquiry) {
	s.addFirstSegments(ctx, inquiries, s.inquire(ctx, inquiries))
}

// addFirstSegments repeats each inquiry into a leaderboard that may have had its first segment since it was read.
func (s *Store) addFirstSegments(ctx context.Context, inquiries []*leaderboard.Inquiry, found []redisconn.Outcome[readResult]) {
	for i, inquiry := range inquiries {
		if board := inquiry.Standings.Board; found[i].Err == nil && found[i].Value.Revision != board.Revision && !board.IsExtended() {
			s.inquireAsExtended(ctx, inquiry)
		}
	}
}

func (s *Store) inquireAsExtended(ctx context.Context, inquiry *leaderboard.Inquiry) {
	asked := inquiry.Standings
	board, standings := *asked.Board, *asked
	board.Settings, standings.Board = board.Extended(), &board
	inquiry.Standings = &standings
	s.inquire(ctx, []*leaderboard.Inquiry{inquiry})
	inquiry.Standings = asked
}

// inquire is readOnce, but where it finds that results are due, it makes them and reads again.
func (s *Store) inquire(ctx context.Context, inquiries []*leaderboard.Inquiry) []redisconn.Outcome[readResult] {
	found := s.readOnce(ctx, inquiries)
	var numbers []int
	var again []*leaderboard.Inquiry
	var due []*leaderboard.Standings
	for i, read := range found {
		if read.Err == nil && read.Value.Results != nil && read.Value.Results.NeedsFreezing {
			numbers, again, due = append(numbers, i), append(again, inquiries[i]), append(due, inquiries[i].Standings)
		}
	}
	if len(due) == 0 {
		return found
	}
	failures := s.freeze(ctx, due)
	for i, read := range s.readOnce(ctx, again) {
		// With settings that have changed meanwhile, the standings may not be final after all.
		if err := failures[i]; err != nil && !errors.Is(err, redisconn.ErrStale) {
			read.Err, again[i].Err = err, explainRead(due[i].Board.ID, err)
		}
		found[numbers[i]] = read
	}
	return found
}

// readOnce also returns what each read found out about its leaderboard.
func (s *Store) readOnce(ctx context.Context, inquiries []*leaderboard.Inquiry) []redisconn.Outcome[readResult] {
	batches, tops := make([]redisconn.Batch[readArgs, question], len(inquiries)), make([]cachedTop, len(inquiries))
	rows := 0
	for i, inquiry := range inquiries {
		tops[i] = s.tops.get(inquiry)
		batches[i] = s.readBatch(inquiry, tops[i].version)
		rows += inquiry.Top + inquiry.Positions + batches[i].Rows
	}
	found := make([]redisconn.Outcome[readResult], len(inquiries))
	if err := claimRows(ctx, rows); err != nil {
		for i, inquiry := range inquiries {
			found[i].Err, inquiry.Err = err, err
		}
		return found
	}
	for i, outcome := range readScript.RunEach(ctx, s.conn, batches) {
		inquiry, err := inquiries[i], outcome.Err
		if err == nil {
			err = s.answer(inquiry, tops[i], outcome.Result, outcome.Answers)
		}
		found[i] = redisconn.Outcome[readResult]{Value: outcome.Result, Err: err}
		inquiry.Err = explainRead(inquiry.Standings.Board.ID, err)
	}
	return found
}

func explainRead(boardID string, err error) error {
	if errors.Is(err, redisconn.ErrGone) {
		return fault.New(fault.NotFound, "", "leaderboard %q was deleted during this request", boardID)
	}
	return blame(boardID, err)
}

func (s *Store) readBatch(inquiry *leaderboard.Inquiry, cachedVersion string) redisconn.Batch[readArgs, question] {
	board := inquiry.Standings.Board
	key := readKey{
		board: boardKeyOf(board), stretch: inquiry.Standings.Name, cachedVersion: cachedVersion, top: inquiry.Top, positions: inquiry.Positions,
		segment: strings.Clone(inquiry.Standings.Segment), // or the memo could keep a whole query's text
	}
	batch := redisconn.Batch[readArgs, question]{
		Encoded: s.readArgs.Get(key, func() readArgs { return s.newReadArgs(board, key) }),
		Items:   make([]question, len(inquiry.Questions)),
	}
	for i, q := range inquiry.Questions {
		batch.Rows += q.Rows()
		batch.Items[i] = newQuestion(board, q)
	}
	return batch
}

func (s *Store) answer(inquiry *leaderboard.Inquiry, cached cachedTop, result readResult, answers []redisconn.Outcome[readAnswer]) error {
	inquiry.Total, inquiry.Answers = result.Total, make([]leaderboard.Page, len(answers))
	for i, outcome := range answers {
		if outcome.Err != nil {
			return outcome.Err
		}
		page, err := outcome.Value.page(inquiry.Standings, result.Total)
		if err != nil {
			return err
		}
		inquiry.Answers[i] = page
	}
	if result.Results != nil {
		if err := readResults(inquiry, result); err != nil {
			return err
		}
	}
	var err error
	inquiry.Best, err = s.tops.settle(inquiry, cached, result)
	return err
}
