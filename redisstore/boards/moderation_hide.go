package boards

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var hideScript = redisconn.NewScript[hideArgs, struct{ Unfrozen []string }](lua, "lua/hide.lua")

type hideArgs struct {
	Board     boardArg     `json:"board"`
	User      string       `json:"user"`
	Stretches []stretchArg `json:"stretches"`
	// Decides hides the user if there is a Sanction, and else shows them.
	Decides  bool         `json:"decides,omitempty"`
	Sanction *sanctionArg `json:"sanction,omitempty"`
}

// hidingChange is the chore of hiding or showing a user. The leaderboard says which was decided last.
type hidingChange struct {
	LeaderboardID string `json:"leaderboardId"`
	UserID        string `json:"userId"`
	// Token keeps it apart from others that overlap it.
	Token string `json:"token"`
}

// SetHidden takes a user's entries out of all rankings of a leaderboard, or puts them back.
func (s *Store) SetHidden(ctx context.Context, ruling leaderboard.Ruling) (board *leaderboard.Board, _ error) {
	if err := ruling.Validate(); err != nil {
		return nil, err
	}
	chore := hidingChange{LeaderboardID: ruling.LeaderboardID, UserID: ruling.UserID, Token: NewToken()}
	err := s.hidingChore.Do(ctx, chore, func(ctx context.Context) (err error) {
		board, err = s.change(ctx, "leaderboardId", ruling.LeaderboardID, func(board *leaderboard.Board) error {
			return s.hide(ctx, board, ruling)
		})
		return err
	})
	return board, err
}

func (s *Store) finishHiding(ctx context.Context, chore hidingChange) error {
	_, err := s.change(ctx, "leaderboardId", chore.LeaderboardID, func(board *leaderboard.Board) error {
		return s.followHiding(ctx, board, chore.UserID, nil)
	})
	return unlessGone(err)
}

// unlessGone is for a chore, of which nothing is left to do once its leaderboard is gone.
func unlessGone(err error) error {
	if fault.CodeOf(err) == fault.NotFound {
		return nil
	}
	return err
}

// hide decides in one step with the latest stretches, and then visits all others.
func (s *Store) hide(ctx context.Context, board *leaderboard.Board, ruling leaderboard.Ruling) error {
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	latest := stretches[max(0, len(stretches)-moderatedSlice(board)):]
	args := hideArgs{Board: s.boardArg(board), User: ruling.UserID, Decides: true}
	args.Stretches = newStretchArgs(board, args.Board.Keys, latest)
	if ruling.Imposed {
		args.Sanction = newSanctionArg(board, ruling.Sanction)
	}
	if err := s.moveEntries(ctx, board, args); err != nil {
		return err
	}
	return s.followHiding(ctx, board, ruling.UserID, latest)
}

// followHiding moves a user's entries to where they belong, in all stretches but some that are done.
// It lists them anew, as a score may have begun new standings before the decision.
func (s *Store) followHiding(ctx context.Context, board *leaderboard.Board, userID string, done []leaderboard.Stretch) error {
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	args := hideArgs{Board: s.boardArg(board), User: userID}
	others := slices.DeleteFunc(stretches, func(stretch leaderboard.Stretch) bool { return slices.Contains(done, stretch) })
	for slice := range slices.Chunk(others, moderatedSlice(board)) {
		args.Stretches = newStretchArgs(board, args.Board.Keys, slice)
		if err := s.moveEntries(ctx, board, args); err != nil {
			return err
		}
	}
	return nil
}

// moveEntries runs the script, and again for the standings whose results had to be made first.
func (s *Store) moveEntries(ctx context.Context, board *leaderboard.Board, args hideArgs) error {
	for range maxAttempts {
		left, err := hideScript.Run(ctx, s.conn, args)
		if err != nil || len(left.Unfrozen) == 0 {
			return err
		}
		waiting, err := standingsNamed(board, left.Unfrozen)
		if err != nil {
			return err
		}
		for _, err := range s.freeze(ctx, waiting) {
			if err != nil {
				return err
			}
		}
		args.Decides = false
	}
	return errRestless
}
