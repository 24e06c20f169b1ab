package backup

import (
	"cmp"

	"github.com/topmost/topmost/internal/archive"
)

// ownSegments also sorts them.
func (c *checker) ownSegments(own *archive.OwnSegments) (expired bool, err error) {
	board, err := c.board(own.LeaderboardID)
	if err != nil {
		return false, err
	}
	own.Segments, err = board.CheckOwnSegments(own.UserID, own.Segments)
	return board.Expired(), err
}

func (c *checker) teamEntry(team *archive.TeamEntry) (expired bool, err error) {
	validate := func() error {
		return cmp.Or(team.Validate(c.standings.Board.Settings), c.past("reachedAt", team.ReachedAt))
	}
	if team.FinalScore != nil {
		return c.ofFinal(team.LeaderboardID, team.Stretch, validate)
	}
	if err := c.pick("stretch", team.LeaderboardID, team.Stretch); err != nil {
		return false, err
	}
	return !c.standings.Board.Keeps(c.standings.Stretch), validate()
}

// shares checks what an entry of c.standings says of teams.
func (c *checker) shares(entry *archive.Entry) error {
	validate := func() error { return entry.ValidateTeams(c.standings.Board.Settings) }
	if !entry.TeamsFinal {
		return validate()
	}
	_, err := c.ofFinal(entry.LeaderboardID, entry.Stretch, validate)
	return err
}
