package sheet

import (
	"context"
	"encoding/csv"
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
		if err := e.writeTeams(ctx, out, page); err != nil {
			return 0, err
		}
	}
	return len(teams), nil
}

func (e Export) writeTeams(ctx context.Context, out *csv.Writer, teams []leaderboard.TeamEntry) error {
	ids := make([]string, len(teams))
	for i, team := range teams {
		ids[i] = team.TeamID
	}
	return e.writeNamed(out, "team", ids, e.Profiles.Teams(ctx, ids), func(i int, name string) []string {
		return []string{
			strconv.Itoa(teams[i].Rank), guard(ids[i]), guard(name),
			leaderboard.FormatNumber(teams[i].Score), teams[i].ReachedAt.Format(timeLayout), string(e.Standings.Period),
		}
	})
}
