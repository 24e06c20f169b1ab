package sheet

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
)

// RunForTeams is Run for the teams of the standings.
func (e Export) RunForTeams(ctx context.Context, to io.Writer) (count int, err error) {
	if !e.Standings.HasTeams() {
		return 0, fmt.Errorf("leaderboard %q has no teams: those take a teamPrefix", e.Standings.Board.ID)
	}
	e.Meter.Start("Reading teams")
	teams, err := e.Store.AllTeams(ctx, e.Standings)
	if err != nil {
		return 0, err
	}
	out, err := e.begin(to, []string{"rank", "team", "name", "score", "time", "period"})
	if err != nil {
		return 0, err
	}
	for page := range slices.Chunk(teams, valid.MaxCount) {
		rows, err := e.teamRows(ctx, page)
		if err != nil {
			return count, err
		}
		if err := out.WriteAll(rows); err != nil {
			return count, err
		}
		e.Meter.Add(len(rows))
		count += len(rows)
	}
	return count, nil
}

func (e Export) teamRows(ctx context.Context, teams []leaderboard.TeamEntry) ([][]string, error) {
	ids, rows := make([]string, len(teams)), make([][]string, len(teams))
	for i, team := range teams {
		ids[i] = team.TeamID
	}
	for i, profile := range e.Profiles.Teams(ctx, ids) {
		if profile.Err != nil {
			return nil, fmt.Errorf("cannot read the name of team %q: %w", ids[i], profile.Err)
		}
		rows[i] = []string{
			strconv.Itoa(teams[i].Rank), guard(ids[i]), guard(nameIn(profile.Card)),
			leaderboard.FormatNumber(teams[i].Score), teams[i].ReachedAt.Format(timeLayout), string(e.Standings.Period),
		}
	}
	return rows, nil
}
