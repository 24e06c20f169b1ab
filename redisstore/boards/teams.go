package boards

import (
	"github.com/topmost/topmost/internal/leaderboard"
)

// teamsArg is what lib/teams.lua needs of the settings.
type teamsArg struct {
	Prefix string `json:"prefix"`
	// Sign turns a stored score into the API's, and back.
	Sign float64 `json:"sign"`
}

// newTeamsArg returns nil for a leaderboard without teams.
func newTeamsArg(board *leaderboard.Board) *teamsArg {
	if board.TeamPrefix == nil {
		return nil
	}
	return &teamsArg{Prefix: *board.TeamPrefix, Sign: board.Order.Flip(1)}
}

// ofTeams returns a leaderboard as its teams' ranking is stored: like that of its entries, but with no tiebreakers.
func ofTeams(board *leaderboard.Board) *leaderboard.Board {
	return &leaderboard.Board{Settings: &leaderboard.Settings{Order: board.Order, Ties: board.Ties}}
}

// teams decodes a run of the teams' ranking.
func (r *run) teams(board *leaderboard.Board) ([]leaderboard.TeamEntry, error) {
	rows, err := r.entries(ofTeams(board), inWhole)
	teams := make([]leaderboard.TeamEntry, len(rows))
	for i, row := range rows {
		teams[i] = leaderboard.TeamEntry{TeamID: row.UserID, Rank: row.Rank, Position: row.Position, Score: row.Score, ReachedAt: row.ReachedAt}
	}
	return teams, err
}

// teamsPage decodes the answer to a question about teams.
func (a *readAnswer) teamsPage(board *leaderboard.Board, kind leaderboard.Kind) (page leaderboard.Page, err error) {
	if kind == leaderboard.AskTeamCount {
		return leaderboard.Page{Total: a.Index}, nil
	}
	page.Teams, err = (&run{Index: a.Index, FirstRank: a.FirstRank, Members: a.Members}).teams(board)
	return page, err
}
