package bulk

import (
	"time"

	"github.com/topmost/topmost/internal/leaderboard"
)

// league is what a job must know of a leaderboard's league, in which a period's
// first score can settle earlier ones. With no league, nothing is settled or waits.
type league struct {
	board *leaderboard.Board
	// settledUntil is the start of the first stretch that was not settled when the job began.
	settledUntil time.Time
	// newest is the start of the latest period that the source has reached so far.
	newest time.Time
	// unsorted is true if the source goes back to a period after a later one.
	unsorted bool
}

func (l *league) isSettled(stretch leaderboard.Stretch) bool {
	return l.board.HasLeagueIn(stretch.Period) && stretch.Start.Before(l.settledUntil)
}

// noteOrder takes the stretches of the source's next score.
func (l *league) noteOrder(stretches []leaderboard.Stretch) {
	for _, stretch := range stretches {
		switch {
		case !l.board.HasLeagueIn(stretch.Period):
		case stretch.Start.Before(l.newest):
			l.unsorted = true
		default:
			l.newest = stretch.Start
		}
	}
}

// mustWait reports whether writing to a stretch could settle an earlier stretch for which the source has more scores.
func (l *league) mustWait(stretch leaderboard.Stretch) bool {
	return l.unsorted && l.board.HasLeagueIn(stretch.Period)
}
