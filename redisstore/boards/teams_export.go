package boards

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var exportTeamsScript = redisconn.NewScript[exportTeamsArgs, struct{ Teams []exportedTeam }](lua, "lua/export_teams.lua").ReadOnly()

type exportTeamsArgs struct {
	Board     boardArg     `json:"board"`
	Standings standingsArg `json:"standings"`
	Teams     []string     `json:"teams"`
}

type exportedTeam struct {
	Member string
	// Score is nil for a team that is not listed.
	Score *float64
}

// scanTeams goes by ids and not by places, since a team that crossed the cursor would be missed. It may meet one twice.
func (s *Store) scanTeams(ctx context.Context, st *leaderboard.Standings, handle func(exportedTeam) error) error {
	board := s.boardArg(st.Board)
	args := exportTeamsArgs{Board: board, Standings: newStandingsArg(st.Board, board.Keys, st.Name)}
	return s.conn.ScanFields(ctx, args.Standings.Keys.TeamTotals, func(ids []string) error {
		args.Teams = ids
		found, err := exportTeamsScript.Run(ctx, s.conn, args)
		if err != nil {
			return err
		}
		for _, team := range found.Teams {
			if err := handle(team); err != nil {
				return err
			}
		}
		return nil
	})
}

// AllTeams returns the listed teams of standings that have teams, best first. Each has a
// score that it had meanwhile, and the ranks follow from those scores.
func (s *Store) AllTeams(ctx context.Context, st *leaderboard.Standings) ([]leaderboard.TeamEntry, error) {
	byID := map[string]redisconn.Member{}
	err := s.scanTeams(ctx, st, func(team exportedTeam) error {
		if team.Score != nil {
			byID[team.Member[stampBytes:]] = redisconn.Member{Name: team.Member, Score: *team.Score}
		}
		return nil
	})
	if err := s.checkScan(ctx, st, err); err != nil {
		return nil, err
	}
	// This is the order of a sorted set.
	all := run{FirstRank: 1, Members: slices.SortedFunc(maps.Values(byID), func(a, b redisconn.Member) int {
		return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Name, b.Name))
	})}
	return all.teams(st.Board)
}

// exportTeams leaves out the teams that final standings do not list, since nothing can list them again.
func (s *Store) exportTeams(ctx context.Context, st *leaderboard.Standings, isFinal bool, emit func(archive.Record) error) error {
	return s.scanTeams(ctx, st, func(team exportedTeam) error {
		row, err := storedEntry{Member: team.Member, Score: *cmp.Or(team.Score, new(0.0))}.decode(ofTeams(st.Board), inWhole)
		if err != nil || isFinal && team.Score == nil {
			return err
		}
		record := &archive.TeamEntry{LeaderboardID: st.Board.ID, Stretch: st.Name, TeamID: row.UserID, ReachedAt: row.ReachedAt, Sequence: row.Sequence}
		if isFinal {
			record.FinalScore = &row.Score
		}
		return emit(archive.Record{TeamEntry: record})
	})
}

// addShares completes an entry's record with what lib/shares.lua has stored for its user, if anything.
func addShares(record *archive.Entry, st *leaderboard.Standings, stored *string) error {
	if !st.HasTeams() {
		return nil
	}
	record.Shares, record.TeamsFinal = []archive.Share{}, st.Board.IsFinal(st.Stretch)
	for line := range strings.Lines(*cmp.Or(stored, new(""))) {
		number, team, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		points, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return err
		}
		record.Shares = append(record.Shares, archive.Share{TeamID: team, Score: &points})
	}
	return nil
}
