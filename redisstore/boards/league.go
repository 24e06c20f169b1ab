package boards

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// progressField is the field of a league's tiers that is no user's, as in lib/tiers.lua.
const progressField = ""

var errNoSuchTier = errors.New("a user is in a tier that its league does not have")

// leagueArg is one stretch of a league, as lib/league.lua takes it.
type leagueArg struct {
	Period      int `json:"period"`
	HighestTier int `json:"highestTier"`
	Size        int `json:"size"`
	Promote     int `json:"promote"`
	Demote      int `json:"demote"`
	// Previous is set for a write to a league with finalAfterSeconds.
	Previous *previousArg `json:"previous,omitempty"`
}

// previousArg is the stretch that may stay unsettled while another is played, as lib/tiers.lua takes it.
type previousArg struct {
	Period  int    `json:"period"`
	FinalAt int64  `json:"finalAt"`
	Cohorts string `json:"cohorts" script:"key"`
}

// nextArg is the standings in which a write may reseat users, as lib/review.lua takes them.
type nextArg struct {
	standingsArg
	Expiry *int64 `json:"expiry,omitempty"`
}

// addNeighbours does not go by the clock, since only the script can tell which periods are played and settled.
func (arg *stretchArg) addNeighbours(board *leaderboard.Board, names keys.Leaderboard, stretch leaderboard.Stretch) {
	asPrevious := func(st leaderboard.Stretch) *previousArg {
		return &previousArg{Period: periodNumber(st.Name), FinalAt: board.FinalOf(st).UnixMilli(), Cohorts: names.Standings(st.Name).Cohorts}
	}
	next := board.StretchAt(stretch.Period, stretch.End, 0)
	arg.Next = &nextArg{standingsArg: newStandingsArg(board, names, next.Name), Expiry: millisUnlessNever(board.ExpiryOf(next))}
	arg.League.Previous = asPrevious(board.StretchAt(stretch.Period, stretch.Start, 1))
	arg.Next.League.Previous = asPrevious(stretch)
}

// newLeagueArg returns nil for a stretch in which no league is played.
func newLeagueArg(board *leaderboard.Board, stretch string) *leagueArg {
	period, _, _ := strings.Cut(stretch, ":")
	if !board.HasLeagueIn(leaderboard.Period(period)) {
		return nil
	}
	league := board.League
	return &leagueArg{
		Period:      periodNumber(stretch),
		HighestTier: len(league.Tiers), Size: league.Size, Promote: league.Promote, Demote: league.Demote,
	}
}

// periodNumber turns a stretch's name, such as WEEKLY:2026-03-02, into a number that Lua can compare: 20260302.
func periodNumber(stretch string) int {
	_, date, _ := strings.Cut(stretch, ":")
	number, _ := strconv.Atoi(strings.ReplaceAll(date, "-", "")) // a damaged name gives 0, which is before all others
	return number
}

// stretchNumbered is the inverse of periodNumber.
func stretchNumbered(board *leaderboard.Board, number int) (leaderboard.Stretch, error) {
	return board.StretchNamed(fmt.Sprintf("%s:%04d-%02d-%02d", board.Periods[0], number/10000, number/100%100, number%100))
}

func tierNamed(board *leaderboard.Board, number int) (string, error) {
	if board.League == nil || number < 1 || number > len(board.League.Tiers) {
		return "", errNoSuchTier
	}
	return board.League.Tiers[number-1], nil
}

// storedTiers are a seat's tier and its move, from lib/cohorts.lua.
type storedTiers struct {
	Tier int
	// Next is nil if the seat was settled before moves were kept.
	Next *int
}

func (t *storedTiers) decode(board *leaderboard.Board) (tier, next *string, _ error) {
	played, err := tierNamed(board, t.Tier)
	if err != nil || t.Next == nil {
		return &played, nil, err
	}
	reached, err := tierNamed(board, *t.Next)
	return &played, &reached, err
}

// Progress returns how far a league had come when its leaderboard was read. It is nil if there is no league, or has been no score.
func (s *Store) Progress(ctx context.Context, board *leaderboard.Board) (*leaderboard.Progress, error) {
	if board.League == nil {
		return nil, nil
	}
	stored, err := redisconn.Get[*string](ctx, s.conn, "hget", s.keysOf(board).Tiers, progressField)
	if err != nil || stored == nil {
		return nil, blame(board.ID, err)
	}
	var latest, unsettled int
	if _, err := fmt.Sscan(*stored+" "+*stored, &latest, &unsettled); err != nil { // a lone period is both
		return nil, blame(board.ID, err)
	}
	stretch, err := stretchNumbered(board, latest)
	if err != nil {
		return nil, blame(board.ID, err)
	}
	progress := &leaderboard.Progress{Latest: stretch}
	for ; progress.Unsettled < leaderboard.MaxUnsettled; progress.Unsettled++ {
		earlier := board.StretchAt(stretch.Period, stretch.Start, progress.Unsettled)
		if periodNumber(earlier.Name) < unsettled || board.IsFinal(earlier) {
			break
		}
	}
	return progress, nil
}
