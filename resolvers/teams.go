package resolvers

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

// teamQuestions asks first for the field's own rows, if it has any, and last for the caller's team, if the answer needs it.
func teamQuestions(caller *auth.Caller, st *leaderboard.Standings, field *tree.Field) (questions []leaderboard.Question, err error) {
	needsViewer := field.Selects("TeamEntry", "isViewer")
	switch {
	case field.Name == "teamCount":
		questions = []leaderboard.Question{{Kind: leaderboard.AskTeamCount}}
	case field.Name == "teams":
		first, offset := tree.Arg[int](field, "first"), tree.Arg[int](field, "offset")
		questions = []leaderboard.Question{{Kind: leaderboard.AskTeams, Size: first, Offset: offset}}
		err = cmp.Or(valid.Count("first", first), valid.AtLeast("offset", &offset, 0))
	case tree.OptionalArg[string](field, "id") != nil:
		id := tree.Arg[string](field, "id")
		questions, err = []leaderboard.Question{{Kind: leaderboard.AskTeam, TeamID: id}}, valid.ID("id", id)
	default:
		needsViewer = true
	}
	if err != nil || !st.HasTeams() {
		return nil, err
	}
	if needsViewer && caller.UserID != "" {
		questions = append(questions, leaderboard.Question{Kind: leaderboard.AskTeam, UserID: caller.UserID})
	}
	return questions, nil
}

func (r standings) Teams(ctx context.Context, st *leaderboard.Standings, _, _ *int) ([]model.TeamEntry, error) {
	return r.teamRows(ctx, st)
}

func (r standings) Team(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.TeamEntry, error) {
	return firstOf(r.teamRows(ctx, st))
}

func (r standings) TeamCount(ctx context.Context, st *leaderboard.Standings) (*int, error) {
	found, err := firstOf(r.answers(ctx, st))
	if found == nil {
		return nil, err
	}
	return &found.Total, nil
}

// teamRows returns those of the field being resolved as the caller sees them, or nil if it asks nothing.
func (r standings) teamRows(ctx context.Context, st *leaderboard.Standings) ([]model.TeamEntry, error) {
	answers, err := r.answers(ctx, st)
	if len(answers) == 0 {
		return nil, err
	}
	own, viewers := answers[0], answers[len(answers)-1].Teams
	isUser := auth.From(ctx).UserID != ""
	rows := make([]model.TeamEntry, len(own.Teams))
	for i := range rows {
		team := &own.Teams[i]
		rows[i] = model.TeamEntry{TeamEntry: team, IsViewer: isUser && len(viewers) > 0 && viewers[0].TeamID == team.TeamID}
		rows[i].Team.ID = team.TeamID
		if i < len(own.profiles) {
			rows[i].Team.Profile = &own.profiles[i]
		}
	}
	return rows, nil
}

// teamsShown returns the teams whose profiles readings show, and the joins that they are for, each with its number of rows.
func teamsShown(readings []*reading) (ids []string, joins []*join) {
	for _, r := range readings {
		for i := range r.Answers {
			if j, teams := &r.joins[i], r.Answers[i].Teams; r.Err == nil && j.rows > 0 && len(teams) > 0 {
				j.rows, joins = len(teams), append(joins, j)
				for _, team := range teams {
					ids = append(ids, team.TeamID)
				}
			}
		}
	}
	return ids, joins
}
