package behaviour_test

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	teamRowFields    = `{ rank position score reachedAt isViewer team { id } }`
	setSegmentsQuery = `mutation($in: SetSegmentsInput!) { it: setSegments(input: $in) { segments } }`
)

var withTeams = testkit.Vars{"teamPrefix": "t:"}

type teamRow struct {
	Rank, Position int
	Score          float64
	ReachedAt      time.Time
	IsViewer       bool
	Team           struct{ ID string }
}

// String writes a row as boardRow does, with no prefix in the team's id.
func (r teamRow) String() string {
	team := strings.TrimPrefix(r.Team.ID, "t:")
	if r.IsViewer {
		team += "*"
	}
	return fmt.Sprint(r.Rank, " ", team, " ", strconv.FormatFloat(r.Score, 'f', -1, 64))
}

// teams returns all teams, and checks the other ways to read them.
func (b testBoard) teams() []teamRow {
	reply := b.read("teamCount teams(first: 1000) " + teamRowFields)
	rows := testkit.Get[[]teamRow](b.T, reply, "teams")
	require.Len(b.T, rows, testkit.Get[int](b.T, reply, "teamCount"))
	for i, row := range rows {
		others := b.read(fmt.Sprintf("team(id: %q) %s teams(first: 1000, offset: %d) %[2]s", row.Team.ID, teamRowFields, i))
		require.Equal(b.T, i+1, row.Position)
		require.Equal(b.T, row, testkit.Get[teamRow](b.T, others, "team"))
		require.Equal(b.T, rows[i:], testkit.Get[[]teamRow](b.T, others, "teams"))
	}
	return rows
}

func (b testBoard) showsTeams(want string) {
	var rows []string
	for _, row := range b.teams() {
		rows = append(rows, row.String())
	}
	require.Equal(b.T, want, strings.Join(rows, ", "), "teams of %s, standings(%s)", b.id, b.stretch)
}

func (b testBoard) setSegments(user string, segments ...string) string {
	return b.Must(setSegmentsQuery, b.userInput(user, testkit.Vars{"segments": append([]string{}, segments...)})).At("it.segments")
}
