package bulk

import "github.com/topmost/topmost/internal/leaderboard"

// Tally counts the scores read, those with no time, and those whose periods have all expired.
// Changed, Banned, Final and Settled count entries, of which a score has one in each period.
type Tally struct {
	Scores, Undated, Expired, Changed, Banned int
	// Final and Settled count the entries left out because their standings were final, or a later period of their league had a score.
	Final, Settled int

	RoundedScores, RoundedTiebreakers Rounded
	// Repeated counts the users with a score that replaces another of the source's.
	Repeated     int
	FirstRepeats []Repeat
}

func (t *Tally) count(score Score, stretches []leaderboard.Stretch) {
	t.Scores++
	if len(stretches) == 0 {
		t.Expired++
	}
	if score.At == nil {
		t.Undated++
	}
	t.RoundedScores.add(score.Score, score.UserID)
	for _, tiebreaker := range score.Tiebreakers {
		t.RoundedTiebreakers.add(tiebreaker, score.UserID)
	}
}

// Rounded counts the numbers with more decimals than are stored.
type Rounded struct {
	Count     int
	First     float64
	FirstUser string
}

func (r *Rounded) add(number float64, userID string) {
	if leaderboard.Round(number) == number {
		return
	}
	if r.Count == 0 {
		r.First, r.FirstUser = number, userID
	}
	r.Count++
}
