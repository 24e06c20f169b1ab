package boards

import (
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	updateScript = redisconn.NewScript[updateArgs, redisconn.Nothing](lua, "lua/update.lua")
	retimeScript = redisconn.NewScript[retimeArgs, redisconn.Nothing](lua, "lua/retime.lua")
)

type updateArgs struct {
	Board boardArg `json:"board"`
	// ValidUntil is when the checks of the new settings stop holding.
	ValidUntil  int64  `json:"validUntil"`
	NewRevision string `json:"newRevision"`
	Settings    string `json:"settings"`
	// BecomesFinal is as in createArgs.
	BecomesFinal bool `json:"becomesFinal,omitempty"`
}

type retimeArgs struct {
	Board     boardArg     `json:"board"`
	Stretches []stretchArg `json:"stretches"`
}

// UpdateLeaderboard applies change to a copy of the settings, stores them, and
// moves the deadlines of all kept standings to match.
func (s *Store) UpdateLeaderboard(ctx context.Context, id string, change func(*leaderboard.Settings)) (*leaderboard.Board, error) {
	ctx = context.WithoutCancel(ctx) // a client that leaves must not stop this halfway
	var next leaderboard.Board
	_, err := s.change(ctx, "id", id, func(board *leaderboard.Board) error {
		next = *board
		next.Settings, next.Revision = new(*board.Settings), NewToken()
		change(next.Settings)
		if err := board.CheckUpdate(next.Settings); err != nil {
			return err
		}
		return s.rescheduling(ctx, next.Settings, func() error { return s.replaceSettings(ctx, board, &next) })
	})
	switch fault.CodeOf(err) {
	case "":
		return &next, s.finishUpdate(ctx, id)
	case fault.NotFound:
		// This may be the repeat of an update that made the leaderboard expire, and then failed.
		if err := s.finishUpdate(ctx, id); err != nil {
			return nil, err
		}
	}
	return nil, err
}

func (s *Store) replaceSettings(ctx context.Context, board, next *leaderboard.Board) error {
	_, err := updateScript.Run(ctx, s.conn, updateArgs{
		Board: s.boardArg(board), ValidUntil: board.UpdateHoldsUntil(next.Settings).UnixMilli(),
		NewRevision: next.Revision, Settings: next.Encode(), BecomesFinal: next.FinalAfterSeconds != nil,
	})
	if errors.Is(err, redisconn.Refusal("importing")) {
		return leaderboard.HalfImported(board.ID)
	}
	return err
}

// finishUpdate brings the stored keys in line with whichever update is the latest by now.
func (s *Store) finishUpdate(ctx context.Context, id string) error {
	return retryStale(id, func() error {
		found := s.lookUp(ctx, id)[0]
		switch {
		case found.err != nil:
			return found.err
		case found.board == nil:
			return s.prune(ctx, []stored{found})
		}
		return s.retime(ctx, found.board)
	})
}

func (s *Store) retime(ctx context.Context, board *leaderboard.Board) error {
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	names := s.keysOf(board)
	for _, slice := range append(slices.Collect(slices.Chunk(stretches, sliceSize)), nil) {
		args := retimeArgs{Board: s.boardArg(board), Stretches: newStretchArgs(board, names, slice)}
		if _, err := retimeScript.Run(ctx, s.conn, args); err != nil {
			return err
		}
	}
	return nil
}
