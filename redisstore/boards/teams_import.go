package boards

import (
	"context"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var putTeamsScript = redisconn.NewScript[putTeamsArgs, redisconn.Nothing](lua, "lua/put_teams.lua")

type putTeamsArgs struct {
	Board   boardArg    `json:"board"`
	Stretch stretchArg  `json:"stretch"`
	Teams   []givenTeam `json:"teams"`
}

type givenTeam struct {
	ID         string   `json:"id"`
	ReachedAt  int64    `json:"reachedAt"`
	Sequence   int64    `json:"sequence"`
	FinalScore *float64 `json:"finalScore,omitempty"`
}

// shareArg is a share as lib/shares.lua has it.
type shareArg struct {
	Team   string  `json:"team"`
	Points float64 `json:"points"`
}

// newShareArgs keeps nil apart from none.
func newShareArgs(shares []archive.Share) []shareArg {
	if shares == nil {
		return nil
	}
	args := make([]shareArg, len(shares))
	for i, share := range shares {
		args[i] = shareArg{Team: share.TeamID, Points: leaderboard.Round(*share.Score)}
	}
	return args
}

// PutTeams stores records of one stretch that the caller has validated. Standings that have their results keep their teams.
func (s *Store) PutTeams(ctx context.Context, st *leaderboard.Standings, records []archive.TeamEntry) error {
	args := putTeamsArgs{Teams: make([]givenTeam, len(records))}
	for i, record := range records {
		args.Teams[i] = givenTeam{ID: record.TeamID, ReachedAt: record.ReachedAt.UnixMilli(), Sequence: record.Sequence, FinalScore: record.FinalScore}
	}
	return s.changeGeneration(ctx, st.Board, func(board *leaderboard.Board) error {
		args.Board = s.boardArg(board)
		args.Stretch = newStretchArg(board, args.Board.Keys, st.Stretch)
		_, err := putTeamsScript.Run(ctx, s.conn, args)
		return err
	})
}
