package boards

import (
	"context"
	"strings"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var setSegmentsScript = redisconn.NewScript[setSegmentsArgs, redisconn.Nothing](lua, "lua/set_segments.lua")

type setSegmentsArgs struct {
	Board boardArg `json:"board"`
	// Stretches are those that have not ended, while the clock is from ValidFrom up to ValidUntil.
	Stretches  []stretchArg  `json:"stretches"`
	ValidFrom  int64         `json:"validFrom"`
	ValidUntil int64         `json:"validUntil"`
	Users      []ownSegments `json:"users"`
}

type ownSegments struct {
	User     string   `json:"user"`
	Segments []string `json:"segments"`
}

// SetSegments gives a user their own segments, and moves their entries in the standings that have not ended. It returns them as stored.
func (s *Store) SetSegments(ctx context.Context, boardID, userID string, segments []string) (stored []string, _ *leaderboard.Board, _ error) {
	board, err := s.change(ctx, "leaderboardId", boardID, func(board *leaderboard.Board) (err error) {
		if stored, err = board.CheckOwnSegments(userID, segments); err != nil {
			return err
		}
		plan := board.Plan(nil)
		if plan.Status == leaderboard.Ended {
			plan.Stretches = nil
		}
		_, err = setSegmentsScript.Run(ctx, s.conn, setSegmentsArgs{
			Board: s.boardArg(board), Stretches: newStretchArgs(board, s.keysOf(board), plan.Stretches),
			ValidFrom: plan.From.UnixMilli(), ValidUntil: plan.Until.UnixMilli(), Users: []ownSegments{{User: userID, Segments: stored}},
		})
		return err
	})
	return stored, board, err
}

// SegmentsOf returns a user's own segments.
func (s *Store) SegmentsOf(ctx context.Context, board *leaderboard.Board, userID string) ([]string, error) {
	stored, err := redisconn.Get[*string](ctx, s.conn, "hget", s.keysOf(board).OwnSegments, userID)
	if stored == nil {
		return []string{}, blame(board.ID, err)
	}
	return strings.Split(*stored, "\n"), nil
}

// PutOwnSegments stores records of one leaderboard that the caller has validated. It moves no entry, since an export has those as they were.
func (s *Store) PutOwnSegments(ctx context.Context, read *leaderboard.Board, records []archive.OwnSegments) error {
	args := setSegmentsArgs{Stretches: []stretchArg{}, ValidUntil: leaderboard.Never.UnixMilli()}
	for _, record := range records {
		args.Users = append(args.Users, ownSegments{User: record.UserID, Segments: record.Segments})
	}
	return s.changeGeneration(ctx, read, func(board *leaderboard.Board) error {
		args.Board = s.boardArg(board)
		_, err := setSegmentsScript.Run(ctx, s.conn, args)
		return err
	})
}

func (s *Store) exportOwnSegments(ctx context.Context, board *leaderboard.Board, emit func(archive.Record) error) error {
	return s.conn.ScanHash(ctx, s.keysOf(board).OwnSegments, func(userID, stored string) error {
		return emit(archive.Record{Segments: &archive.OwnSegments{LeaderboardID: board.ID, UserID: userID, Segments: strings.Split(stored, "\n")}})
	})
}
