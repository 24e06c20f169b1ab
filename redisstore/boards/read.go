package boards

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

// Read makes readings of standings whose leaderboards have been read, in one round trip.
func (s *Store) Read(ctx context.Context, readings ...*leaderboard.Reading) {
	s.addFirstSegments(ctx, readings, s.read(ctx, readings))
}

// addFirstSegments repeats each reading into a leaderboard that may have had its first segment since it was read.
func (s *Store) addFirstSegments(ctx context.Context, readings []*leaderboard.Reading, found []redisconn.Outcome[readResult]) {
	for i, reading := range readings {
		if board := reading.Standings.Board; found[i].Err == nil && found[i].Value.Revision != board.Revision && !board.IsExtended() {
			s.readAsExtended(ctx, reading)
		}
	}
}

func (s *Store) readAsExtended(ctx context.Context, reading *leaderboard.Reading) {
	asked := reading.Standings
	board, standings := *asked.Board, *asked
	board.Settings, standings.Board = board.Extended(), &board
	reading.Standings = &standings
	s.read(ctx, []*leaderboard.Reading{reading})
	reading.Standings = asked
}

// read is readOnce, but where it finds that results are due, it makes them and reads again.
func (s *Store) read(ctx context.Context, readings []*leaderboard.Reading) []redisconn.Outcome[readResult] {
	found := s.readOnce(ctx, readings)
	var numbers []int
	var again []*leaderboard.Reading
	var due []*leaderboard.Standings
	for i, read := range found {
		if read.Err == nil && read.Value.Results != nil && read.Value.Results.NeedsFreezing {
			numbers, again, due = append(numbers, i), append(again, readings[i]), append(due, readings[i].Standings)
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
func (s *Store) readOnce(ctx context.Context, readings []*leaderboard.Reading) []redisconn.Outcome[readResult] {
	batches, tops := make([]redisconn.Batch[readArgs, question], len(readings)), make([]cachedTop, len(readings))
	for i, reading := range readings {
		tops[i] = s.tops.get(reading)
		batches[i] = s.readBatch(reading, tops[i].version)
	}
	found := make([]redisconn.Outcome[readResult], len(readings))
	for i, outcome := range readScript.RunEach(ctx, s.conn, batches) {
		reading, err := readings[i], outcome.Err
		if err == nil {
			err = s.answer(reading, tops[i], outcome.Result, outcome.Answers)
		}
		found[i] = redisconn.Outcome[readResult]{Value: outcome.Result, Err: err}
		reading.Err = explainRead(reading.Standings.Board.ID, err)
	}
	return found
}

func explainRead(boardID string, err error) error {
	if errors.Is(err, redisconn.ErrGone) {
		return fault.New(fault.NotFound, "", "leaderboard %q was deleted during this request", boardID)
	}
	return blame(boardID, err)
}

func (s *Store) readBatch(reading *leaderboard.Reading, cachedVersion string) redisconn.Batch[readArgs, question] {
	board := reading.Standings.Board
	key := readKey{
		board: boardKeyOf(board), stretch: reading.Standings.Name, cachedVersion: cachedVersion, top: reading.Top, positions: reading.Positions,
		segment: strings.Clone(reading.Standings.Segment), // or the memo could keep a whole query's text
	}
	batch := redisconn.Batch[readArgs, question]{
		Encoded: s.readArgs.Get(key, func() readArgs { return s.newReadArgs(board, key) }),
		Items:   make([]question, len(reading.Questions)),
	}
	for i, q := range reading.Questions {
		batch.Rows += q.Rows()
		batch.Items[i] = newQuestion(board, q)
	}
	return batch
}

func (s *Store) answer(reading *leaderboard.Reading, cached cachedTop, result readResult, answers []redisconn.Outcome[readAnswer]) error {
	reading.Total, reading.Answers = result.Total, make([]leaderboard.Page, len(answers))
	for i, outcome := range answers {
		if outcome.Err != nil {
			return outcome.Err
		}
		page, err := outcome.Value.page(reading.Standings, result.Total)
		if err != nil {
			return err
		}
		reading.Answers[i] = page
	}
	if result.Results != nil {
		if err := readResults(reading, result); err != nil {
			return err
		}
	}
	var err error
	reading.Best, err = s.tops.settle(reading, cached, result)
	return err
}
