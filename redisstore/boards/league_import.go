package boards

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var putTiersScript = redisconn.NewScript[putTiersArgs, redisconn.Nothing](lua, "lua/put_tiers.lua")

type putTiersArgs struct {
	Board   boardArg    `json:"board"`
	Latest  int         `json:"latest"`
	Records []givenTier `json:"records"`
}

type givenTier struct {
	User   string `json:"user"`
	Period int    `json:"period"`
	Tier   int    `json:"tier"`
	Next   int    `json:"next"`
}

type givenSeat struct {
	User   string `json:"user"`
	Cohort int    `json:"cohort"`
	Tier   int    `json:"tier"`
}

type givenCohort struct {
	Number  int `json:"number"`
	Tier    int `json:"tier"`
	Vacated int `json:"vacated"`
}

func newGivenSeat(board *leaderboard.Board, userID string, seat archive.Seat) givenSeat {
	return givenSeat{User: userID, Cohort: seat.Cohort, Tier: board.League.TierNumber(seat.Tier)}
}

// PutSeats stores records of one stretch that the caller has validated. A user who has a seat in that tier keeps it.
func (s *Store) PutSeats(ctx context.Context, st *leaderboard.Standings, seats []archive.KeptSeat, cohorts []archive.Cohort) error {
	args := putEntriesArgs{Entries: []givenEntry{}}
	for _, record := range seats {
		args.Seats = append(args.Seats, newGivenSeat(st.Board, record.UserID, record.Seat))
	}
	for _, record := range cohorts {
		args.Cohorts = append(args.Cohorts, givenCohort{Number: record.Cohort, Tier: st.Board.League.TierNumber(record.Tier), Vacated: record.Vacated})
	}
	_, err := s.putStandings(ctx, st, args)
	return err
}

// PutTiers stores records of one league that the caller has validated, from an export with
// this LatestPlayed. A user who has played a later period keeps their tier.
func (s *Store) PutTiers(ctx context.Context, board *leaderboard.Board, latestPlayed string, records []archive.Tier) error {
	for slice := range slices.Chunk(records, putSlice) {
		given, latest := make([]givenTier, len(slice)), periodNumber(latestPlayed)
		for i, record := range slice {
			given[i] = givenTier{
				User: record.UserID, Period: periodNumber(record.Stretch),
				Tier: board.League.TierNumber(record.Tier), Next: board.League.TierNumber(record.Next),
			}
			latest = max(latest, given[i].Period)
		}
		if err := s.putTiers(ctx, board, latest, given); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) putTiers(ctx context.Context, read *leaderboard.Board, latest int, given []givenTier) error {
	return s.changeGeneration(ctx, read, func(board *leaderboard.Board) error {
		_, err := putTiersScript.Run(ctx, s.conn, putTiersArgs{
			Board: s.boardArg(board), Latest: latest, Records: given,
		})
		return err
	})
}
