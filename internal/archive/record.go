// Package archive reads and writes the export format of docs/formats.md: JSON
// Lines, with a header, one record a line, and a last line that counts them.
package archive

import (
	"cmp"
	"encoding/json"
	"regexp"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
)

const (
	formatName = "topmost-export"
	// version is that of every export that is written. The records of older versions are among its own.
	version = 3
	// visibilitySince is the first version whose leaderboards were not all public.
	visibilitySince = 3

	// maxSequence is half of what a stamp can hold, so that an imported leaderboard has numbers left for new scores.
	maxSequence = 1 << 47
)

type header struct {
	Format     string    `json:"format"`
	Version    int       `json:"version"`
	ExportedAt time.Time `json:"exportedAt"`
}

type line struct {
	Record
	End *end `json:"end,omitempty"`
}

type end struct {
	Records int `json:"records"`
}

// Record is one stored thing: exactly one field is set. The JSON form of it and
// of the types below is a stored format.
type Record struct {
	Leaderboard   *Leaderboard   `json:"leaderboard,omitempty"`
	Entry         *Entry         `json:"entry,omitempty"`
	Seat          *KeptSeat      `json:"seat,omitempty"`
	Cohort        *Cohort        `json:"cohort,omitempty"`
	Tier          *Tier          `json:"tier,omitempty"`
	Segments      *OwnSegments   `json:"segments,omitempty"`
	TeamEntry     *TeamEntry     `json:"teamEntry,omitempty"`
	Ban           *Ban           `json:"ban,omitempty"`
	Hiding        *Ban           `json:"hiding,omitempty"`
	Result        *Result        `json:"result,omitempty"`
	Final         *Final         `json:"final,omitempty"`
	HistoryList   *history.List  `json:"historyList,omitempty"`
	View          *View          `json:"view,omitempty"`
	Cleared       *Cleared       `json:"cleared,omitempty"`
	Removed       *Removed       `json:"removed,omitempty"`
	ClearedSpan   *ClearedSpan   `json:"clearedSpan,omitempty"`
	Counted       *Counted       `json:"counted,omitempty"`
	Paused        *Paused        `json:"paused,omitempty"`
	Claim         *Claim         `json:"claim,omitempty"`
	Profile       *Profile       `json:"profile,omitempty"`
	CachedProfile *CachedProfile `json:"cachedProfile,omitempty"`
	TeamProfile   *TeamProfile   `json:"teamProfile,omitempty"`
	Item          *Item          `json:"item,omitempty"`
	HiddenItem    *HiddenItem    `json:"hiddenItem,omitempty"`
}

// Leaderboard is a leaderboard's settings, and its generation.
type Leaderboard struct {
	leaderboard.Settings
	Generation string `json:"generation,omitempty"`
	// LatestPlayed names the latest stretch in which its league has had a score.
	LatestPlayed string `json:"latestPlayed,omitempty"`
	// Unsettled is how many stretches up to that one were not settled. It is nil for one.
	Unsettled *int `json:"unsettled,omitempty"`
	// AnnouncedUntil is set if the store had a webhook. Standings that were final by then need no announcement.
	AnnouncedUntil *time.Time `json:"announcedUntil,omitempty"`
}

// Entry is a user's row in one stretch's standings.
type Entry struct {
	LeaderboardID string      `json:"leaderboardId"`
	Stretch       string      `json:"stretch"`
	UserID        string      `json:"userId"`
	Score         *float64    `json:"score"`
	Tiebreakers   Tiebreakers `json:"tiebreakers,omitempty"`
	ReachedAt     time.Time   `json:"reachedAt"`
	// Sequence orders entries with one sort key and one time.
	Sequence int64 `json:"sequence"`
	// ConfirmedAt is the time of the latest equal SET or correction, if that came after ReachedAt.
	ConfirmedAt *time.Time `json:"confirmedAt,omitempty"`
	leaderboard.Details
	Seat *Seat `json:"seat,omitempty"`
	// Shares are what the user gave to teams. If they are nil, the entry's team gets the score as by a correction.
	Shares []Share `json:"shares,omitzero"`
	// TeamsFinal says that the standings were final, so that their teams' scores no longer follow from Shares.
	TeamsFinal bool `json:"teamsFinal,omitempty"`
	// Yesterday is only in the export of one user. An import passes over it.
	Yesterday *Yesterday `json:"yesterday,omitempty"`
}

// Yesterday is what an entry that has changed today had when the day began.
type Yesterday struct {
	Score       float64     `json:"score"`
	Tiebreakers Tiebreakers `json:"tiebreakers,omitempty"`
	ReachedAt   time.Time   `json:"reachedAt"`
}

// Tiebreakers are an entry's numbers.
type Tiebreakers []float64

// UnmarshalJSON refuses null among them, which would otherwise be read as 0.
func (t *Tiebreakers) UnmarshalJSON(text []byte) error {
	var numbers []*float64
	if err := json.Unmarshal(text, &numbers); err != nil {
		return err
	}
	*t = nil
	for _, number := range numbers {
		if number == nil {
			return &json.UnmarshalTypeError{Value: "null"}
		}
		*t = append(*t, *number)
	}
	return nil
}

// EntryOf returns the record of an entry in these standings.
func EntryOf(st *leaderboard.Standings, entry leaderboard.Entry) *Entry {
	return &Entry{
		LeaderboardID: st.Board.ID, Stretch: st.Name, UserID: entry.UserID, Score: &entry.Score, Tiebreakers: entry.Tiebreakers,
		ReachedAt: entry.ReachedAt, Sequence: entry.Sequence, Details: entry.Details,
	}
}

// Ban is a user whose scores a leaderboard refuses, or as a hiding, one whose entries it does not show.
type Ban struct {
	LeaderboardID string `json:"leaderboardId"`
	UserID        string `json:"userId"`
	leaderboard.Sanction
}

// Ruling returns what imposes it.
func (b *Ban) Ruling() leaderboard.Ruling {
	return leaderboard.Ruling{LeaderboardID: b.LeaderboardID, UserID: b.UserID, Imposed: true, Sanction: b.Sanction}
}

var generationPattern = regexp.MustCompile(`^[A-Z2-7]{12}$`)

// Validate checks the settings, and the generation, which goes into key names.
func (l *Leaderboard) Validate() error {
	if l.Generation != "" && !generationPattern.MatchString(l.Generation) {
		return fault.BadInput("generation", "must be as it was exported, or left out")
	}
	if l.AnnouncedUntil != nil && l.FinalAfterSeconds == nil {
		return fault.BadInput("announcedUntil", "goes only with finalAfterSeconds")
	}
	if err := valid.Instant("announcedUntil", l.AnnouncedUntil); err != nil {
		return err
	}
	return l.Settings.Validate()
}

// Validate checks all that does not depend on the leaderboard.
func (e *Entry) Validate() error {
	if e.Score == nil {
		return fault.BadInput("score", "is missing")
	}
	if err := checkSequence(e.Sequence); err != nil {
		return err
	}
	if e.ConfirmedAt != nil && !e.ConfirmedAt.After(e.ReachedAt) {
		return fault.BadInput("confirmedAt", "must be after reachedAt")
	}
	if err := cmp.Or(valid.ID("userId", e.UserID), leaderboard.CheckScore(*e.Score), valid.Instant("reachedAt", &e.ReachedAt)); err != nil {
		return err
	}
	return e.Details.Validate()
}

func checkSequence(sequence int64) error {
	if sequence < 1 || sequence > maxSequence {
		return fault.BadInput("sequence", "must be from 1 to %d, not %d", int64(maxSequence), sequence)
	}
	return nil
}
