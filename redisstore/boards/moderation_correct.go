package boards

import (
	"context"
	"errors"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var correctScript = redisconn.NewScript[correctArgs, correctResult](lua, "lua/correct.lua")

type correctArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Revision    string           `json:"revision"`
	Stretch     stretchArg       `json:"stretch"`
	BoardExpiry *int64           `json:"boardExpiry,omitempty"`
	User        string           `json:"user"`
	Score       float64          `json:"score"`
	Tiebreakers []float64        `json:"tiebreakers,omitempty"`
	Segments    []string         `json:"segments,omitzero"`
	ReachedAt   *int64           `json:"reachedAt,omitempty"`
	// LastInstant is the latest time that a new entry can take.
	LastInstant int64 `json:"lastInstant"`
}

type correctResult struct {
	// Shown is nil if the user is hidden.
	Shown *struct {
		Entry       storedEntry
		Index, Rank int
	}
	PreviousScore *float64
}

// Correct sets a user's entry in one standings, whatever bans and limits say.
func (s *Store) Correct(ctx context.Context, c *leaderboard.Correction) (leaderboard.Corrected, error) {
	if err := c.Validate(); err != nil {
		return leaderboard.Corrected{}, err
	}
	var result correctResult
	var stretch string
	board, err := s.change(ctx, "leaderboardId", c.LeaderboardID, func(board *leaderboard.Board) error {
		st, err := c.Place(board)
		if err != nil {
			return err
		}
		stretch = st.Name
		result, err = correctScript.Run(ctx, s.conn, s.correctArgs(st, c))
		switch {
		case errors.Is(err, refusedAsUnextended):
			return s.extend(ctx, board)
		case errors.Is(err, redisconn.Refusal("incomplete")):
			return board.CheckTiebreakers(nil)
		}
		return explainClosed(err)
	})
	if err != nil {
		return leaderboard.Corrected{Stretch: stretch}, err
	}
	corrected := leaderboard.Corrected{Board: board, Stretch: stretch, PreviousScore: shownScore(board, result.PreviousScore)}
	if result.Shown == nil {
		return corrected, nil
	}
	entry, err := result.Shown.Entry.decode(board, inWhole)
	entry.Position, entry.Rank = result.Shown.Index+1, result.Shown.Rank
	corrected.Entry = &entry
	return corrected, blame(board.ID, err)
}

func (s *Store) correctArgs(st *leaderboard.Standings, c *leaderboard.Correction) correctArgs {
	board, names := st.Board, s.keysOf(st.Board)
	_, last := st.Span()
	args := correctArgs{
		Board: names, Revision: board.Revision, Stretch: newStretchArg(board, names, st.Stretch), BoardExpiry: expiryMillis(board.Expiry()),
		User: c.UserID, Score: board.Order.Flip(leaderboard.Round(c.Score)), Segments: c.Segments,
		ReachedAt: redisconn.Millis(c.ReachedAt), LastInstant: last.UnixMilli(),
	}
	if c.Tiebreakers != nil {
		args.Tiebreakers = board.StoredTiebreakers(c.Tiebreakers)
	}
	return args
}
