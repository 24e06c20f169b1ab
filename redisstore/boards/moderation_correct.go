package boards

import (
	"context"
	"errors"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var correctScript = redisconn.NewScript[correctArgs, correctReply](lua, "lua/correct.lua")

type correctArgs struct {
	Board       boardArg   `json:"board"`
	Stretch     stretchArg `json:"stretch"`
	User        string     `json:"user"`
	Score       float64    `json:"score"`
	Tiebreakers []float64  `json:"tiebreakers,omitempty"`
	Segments    []string   `json:"segments,omitzero"`
	ReachedAt   *int64     `json:"reachedAt,omitempty"`
	// LastInstant is the latest time that a new entry can take.
	LastInstant int64 `json:"lastInstant"`
}

type correctReply struct {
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
	var reply correctReply
	var stretch string
	board, err := s.change(ctx, "leaderboardId", c.LeaderboardID, func(board *leaderboard.Board) error {
		st, err := c.Place(board)
		if err != nil {
			return err
		}
		stretch = st.Name
		reply, err = correctScript.Run(ctx, s.conn, s.correctArgs(st, c))
		if errors.Is(err, redisconn.Refusal("incomplete")) {
			return board.CheckTiebreakers(nil)
		}
		return explainClosed(board, err)
	})
	if err != nil {
		return leaderboard.Corrected{Stretch: stretch}, err
	}
	corrected := leaderboard.Corrected{Board: board, Stretch: stretch}
	if reply.PreviousScore != nil {
		corrected.PreviousScore = new(board.Order.Flip(*reply.PreviousScore))
	}
	if reply.Shown == nil {
		return corrected, nil
	}
	entry, err := reply.Shown.Entry.decode(board, inWhole)
	entry.Position, entry.Rank = reply.Shown.Index+1, reply.Shown.Rank
	corrected.Entry = &entry
	return corrected, blame(board.ID, err)
}

func (s *Store) correctArgs(st *leaderboard.Standings, c *leaderboard.Correction) correctArgs {
	board, names := st.Board, s.keysOf(st.Board)
	_, last := st.Span()
	args := correctArgs{
		Board: s.boardArg(board), Stretch: newStretchArg(board, names, st.Stretch),
		User: c.UserID, Score: board.Order.Flip(leaderboard.Round(c.Score)), Segments: c.Segments,
		ReachedAt: redisconn.Millis(c.ReachedAt), LastInstant: last.UnixMilli(),
	}
	args.Stretch.ShowsTiers = st.HasCohorts()
	args.Stretch.showYesterday(st, names)
	if c.Tiebreakers != nil {
		args.Tiebreakers = board.StoredTiebreakers(c.Tiebreakers)
	}
	return args
}
