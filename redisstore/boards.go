package redisstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/valid"
)

const (
	maxKnownBoards = 10_000
	// maxAttempts bounds the retries of a write whose leaderboard keeps changing.
	maxAttempts = 8
)

var (
	boardScript = script("board", "common")

	// errStale means that a script found other settings or another time than
	// the caller expected, and wrote nothing.
	errStale = errors.New("the leaderboard has changed")
)

// knownBoard is a leaderboard as last read. It saves parsing the settings, and
// lets a score go out in one round trip. Scripts check it, so it may be old.
type knownBoard struct {
	board  leaderboard.Board
	readAt time.Time
}

// Leaderboard reads a leaderboard. It returns nil if there is none, or it has expired.
func (s *Store) Leaderboard(ctx context.Context, id string) (*leaderboard.Board, error) {
	if err := valid.ID("id", id); err != nil {
		return nil, err
	}
	board, err := s.readBoard(ctx, id)
	if err != nil || !alive(board) {
		return nil, err
	}
	return board, nil
}

// alive tells a leaderboard from the remains of a deleted or expired one.
func alive(board *leaderboard.Board) bool {
	return board != nil && board.Revision != "" && !board.Expired()
}

// readBoard returns whatever is stored under an id, alive or not.
func (s *Store) readBoard(ctx context.Context, id string) (*leaderboard.Board, error) {
	known, _ := s.boards.GetIfPresent(id)
	reply, err := s.conn.Run(ctx, boardScript, []string{s.keys.Board(id)}, known.board.Revision)
	if err != nil {
		return nil, err
	}
	if reply.IsNil() {
		s.boards.Invalidate(id)
		return nil, nil
	}
	board := &leaderboard.Board{
		Settings: known.board.Settings, Now: reply.At(0).Time(), Generation: reply.At(1).Text(), Revision: reply.At(2).Text(),
	}
	stored := reply.At(3)
	if !stored.IsNil() {
		if board.Settings, err = parseSettings(stored.Text()); err != nil {
			return nil, err
		}
	}
	if !stored.IsNil() || known.estimate().Now.Sub(board.Now).Abs() > time.Millisecond {
		s.boards.Set(id, knownBoard{board: *board, readAt: time.Now()})
	}
	return board, nil
}

func parseSettings(stored string) (*leaderboard.Settings, error) {
	settings := new(leaderboard.Settings)
	if err := errors.Join(json.Unmarshal([]byte(stored), settings), settings.Validate()); err != nil {
		// Not wrapped: this is no fault of the caller's.
		return nil, fmt.Errorf("stored settings are not valid: %s", err.Error())
	}
	return settings, nil
}

// estimate returns the board with the store's clock as it should be by now.
func (k knownBoard) estimate() *leaderboard.Board {
	board := k.board
	board.Now = board.Now.Add(time.Since(k.readAt)).Truncate(time.Millisecond)
	return &board
}

// withBoard reads a leaderboard and calls write, again for as long as write
// returns errStale. The id came from field.
func (s *Store) withBoard(ctx context.Context, field, id string, write func(*leaderboard.Board) error) error {
	if err := valid.ID(field, id); err != nil {
		return err
	}
	return retryStale(func() error {
		board, err := s.Leaderboard(ctx, id)
		if err != nil {
			return err
		}
		if board == nil {
			return leaderboard.NotFound(field, id)
		}
		return write(board)
	})
}

func retryStale(attempt func() error) error {
	for range maxAttempts {
		if err := attempt(); !errors.Is(err, errStale) {
			return err
		}
	}
	return fault.Outage("the leaderboard is changing too often", nil)
}
