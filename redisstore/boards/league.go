package boards

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// latestField is the field of a league's tiers that is no user's, as in lib/tiers.lua.
const latestField = ""

var errNoSuchTier = errors.New("a user is in a tier that its league does not have")

// leagueArg is one stretch of a league, as lib/league.lua takes it.
type leagueArg struct {
	Period      int `json:"period"`
	HighestTier int `json:"highestTier"`
	Size        int `json:"size"`
	Promote     int `json:"promote"`
	Demote      int `json:"demote"`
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
	if number < 1 || number > len(board.League.Tiers) {
		return "", errNoSuchTier
	}
	return board.League.Tiers[number-1], nil
}

// LatestPlayed returns the latest stretch in which a league has had a score. All
// earlier ones are settled. It is nil if there is no league, or has been no score.
func (s *Store) LatestPlayed(ctx context.Context, board *leaderboard.Board) (*leaderboard.Stretch, error) {
	if board.League == nil {
		return nil, nil
	}
	number, err := redisconn.Get[*int](ctx, s.conn, "hget", s.keysOf(board).Tiers, latestField)
	if err != nil || number == nil {
		return nil, blame(board.ID, err)
	}
	stretch, err := stretchNumbered(board, *number)
	return &stretch, blame(board.ID, err)
}
