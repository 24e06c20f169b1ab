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

// messagePositions is how many of the results, and of the teams, a message holds.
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
	// Teams is nil for a leaderboard without teams.
	Teams []teamRow `json:"teams"`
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

type teamRow struct {
	TeamID   string  `json:"teamId"`
	Rank     int     `json:"rank"`
	Position int     `json:"position"`
	Score    float64 `json:"score"`
}

// instant is written as the API writes a DateTime.
type instant time.Time

func (i instant) MarshalJSON() ([]byte, error) { return scalar.AppendTime(nil, time.Time(i)), nil }

// readingFor asks for all that the message about some standings holds.
func readingFor(st *leaderboard.Standings) *leaderboard.Reading {
	questions := []leaderboard.Question{{Kind: leaderboard.AskResults, Size: messagePositions}}
	if st.HasTeams() {
		questions = append(questions, leaderboard.Question{Kind: leaderboard.AskTeams, Size: messagePositions})
	}
	return &leaderboard.Reading{Standings: st, Tiers: st.HasCohorts(), Questions: questions}
}

func teamRows(read *leaderboard.Reading) []teamRow {
	if !read.Standings.HasTeams() {
		return nil
	}
	rows := []teamRow{}
	for _, team := range read.Answers[1].Teams {
		rows = append(rows, teamRow{TeamID: team.TeamID, Rank: team.Rank, Position: team.Position, Score: team.Score})
	}
	return rows
}

// encodeMessage takes a reading from readingFor that has found the standings final.
func encodeMessage(read *leaderboard.Reading) ([]byte, error) {
	st, results := read.Standings, read.Results(0)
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
		Results: rows, WithheldPositions: append([]int{}, results.Withheld...), Teams: teamRows(read),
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
