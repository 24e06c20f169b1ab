package boards

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	banScript  = redisconn.NewScript[banArgs, redisconn.Nothing](lua, "lua/ban.lua")
	hideScript = redisconn.NewScript[hideArgs, struct{ Unfrozen []string }](lua, "lua/hide.lua")
)

type banArgs struct {
	Board    boardArg     `json:"board"`
	User     string       `json:"user"`
	Banned   bool         `json:"banned"`
	Sanction *sanctionArg `json:"sanction,omitempty"`
}

type hideArgs struct {
	Board     boardArg     `json:"board"`
	User      string       `json:"user"`
	Stretches []stretchArg `json:"stretches"`
	// Decides hides the user if there is a Sanction, and else shows them.
	Decides  bool         `json:"decides,omitempty"`
	Sanction *sanctionArg `json:"sanction,omitempty"`
}

type sanctionArg struct {
	Text     string `json:"text"`
	Replaces bool   `json:"replaces,omitempty"`
}

func newSanctionArg(board *leaderboard.Board, sanction leaderboard.Sanction) *sanctionArg {
	if sanction.By != nil && sanction.At == nil {
		sanction.At = &board.Now
	}
	text, _ := json.Marshal(sanction) // a valid one always encodes
	return &sanctionArg{Text: string(text), Replaces: sanction.Reason != nil}
}

// parseSanction keeps nil as it is.
func parseSanction(text *string) (*leaderboard.Sanction, error) {
	if text == nil {
		return nil, nil
	}
	sanction := new(leaderboard.Sanction)
	return sanction, json.Unmarshal([]byte(*text), sanction)
}

// SetBanned makes a leaderboard refuse a user's scores, or take them again.
func (s *Store) SetBanned(ctx context.Context, ruling leaderboard.Ruling) (*leaderboard.Board, error) {
	if err := ruling.Validate(); err != nil {
		return nil, err
	}
	return s.change(ctx, "leaderboardId", ruling.LeaderboardID, func(board *leaderboard.Board) error {
		args := banArgs{Board: s.boardArg(board), User: ruling.UserID, Banned: ruling.Imposed}
		if ruling.Imposed && ruling.Sanction != (leaderboard.Sanction{}) {
			args.Sanction = newSanctionArg(board, ruling.Sanction)
		}
		_, err := banScript.Run(ctx, s.conn, args)
		return err
	})
}

// SetHidden takes a user's entries out of all rankings of a leaderboard, or puts them back. After a failure, repeating it finishes it.
func (s *Store) SetHidden(ctx context.Context, ruling leaderboard.Ruling) (*leaderboard.Board, error) {
	if err := ruling.Validate(); err != nil {
		return nil, err
	}
	ctx = context.WithoutCancel(ctx) // a client that leaves must not stop this halfway
	return s.change(ctx, "leaderboardId", ruling.LeaderboardID, func(board *leaderboard.Board) error { return s.hide(ctx, board, ruling) })
}

// hide decides in one step with the latest stretches, and then visits all others.
func (s *Store) hide(ctx context.Context, board *leaderboard.Board, ruling leaderboard.Ruling) error {
	names := s.keysOf(board)
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	latest := stretches[max(0, len(stretches)-sliceSize):]
	args := hideArgs{
		Board: s.boardArg(board), User: ruling.UserID, Stretches: newStretchArgs(board, names, latest),
		Decides: true,
	}
	if ruling.Imposed {
		args.Sanction = newSanctionArg(board, ruling.Sanction)
	}
	if err := s.moveEntries(ctx, board, args); err != nil {
		return err
	}

	// A score may have begun new standings since the first list was made.
	stretches, err = s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(stretches, func(stretch leaderboard.Stretch) bool { return slices.Contains(latest, stretch) })
	for slice := range slices.Chunk(others, sliceSize) {
		args.Decides, args.Stretches = false, newStretchArgs(board, names, slice)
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
