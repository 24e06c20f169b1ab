package webhook

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/scalar"
)

// messagePositions is how many of the results a message holds.
const messagePositions = 100

type message struct {
	Type      string  `json:"type"`
	Timestamp instant `json:"timestamp"`
	Data      final   `json:"data"`
}

type final struct {
	LeaderboardID     string             `json:"leaderboardId"`
	StandingsID       string             `json:"standingsId"`
	Period            leaderboard.Period `json:"period"`
	StartsAt          *instant           `json:"startsAt"`
	EndsAt            *instant           `json:"endsAt"`
	TotalCount        int                `json:"totalCount"`
	Results           []row              `json:"results"`
	WithheldPositions []int              `json:"withheldPositions"`
}

type row struct {
	UserID      string    `json:"userId"`
	Rank        int       `json:"rank"`
	Position    int       `json:"position"`
	Score       float64   `json:"score"`
	Tiebreakers []float64 `json:"tiebreakers"`
	Tier        *string   `json:"tier"`
	NextTier    *string   `json:"nextTier"`
}

// instant is written as the API writes a DateTime.
type instant time.Time

func (i instant) MarshalJSON() ([]byte, error) { return scalar.AppendTime(nil, time.Time(i)), nil }

func encodeMessage(st *leaderboard.Standings, results *leaderboard.Results) ([]byte, error) {
	rows := make([]row, len(results.Entries))
	for i, entry := range results.Entries {
		rows[i] = row{
			UserID: entry.UserID, Rank: entry.Rank, Position: entry.Position, Score: entry.Score, Tiebreakers: append([]float64{}, entry.Tiebreakers...),
			Tier: entry.Tier, NextTier: entry.NextTier,
		}
	}
	return json.Marshal(message{Type: "standings.final", Timestamp: instant(*st.FinalAt()), Data: final{
		LeaderboardID: st.Board.ID, StandingsID: st.ID(), Period: st.Period,
		StartsAt: (*instant)(st.StartsAt()), EndsAt: (*instant)(st.EndsAt()), TotalCount: results.Total,
		Results: rows, WithheldPositions: append([]int{}, results.Withheld...),
	}})
}

// subject names the standings that one message is about. Its text is a stored format.
type subject struct{ leaderboardID, generation, stretch string }

func subjectOf(st *leaderboard.Standings) subject {
	return subject{st.Board.ID, st.Board.Generation, st.Name}
}

// String can join with line feeds, since ids hold no control characters.
func (s subject) String() string { return s.leaderboardID + "\n" + s.generation + "\n" + s.stretch }

func parseSubject(text string) (s subject) {
	s.leaderboardID, text, _ = strings.Cut(text, "\n")
	s.generation, s.stretch, _ = strings.Cut(text, "\n")
	return s
}

// messageID must never change for a subject: receivers go by it to pay once.
func (s subject) messageID() string {
	return fmt.Sprintf("msg_%.16x", sha256.Sum256([]byte(s.String())))
}
