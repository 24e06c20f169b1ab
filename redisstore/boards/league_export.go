package boards

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
)

type storedSeat struct {
	UserID string
	Cohort int
	Tiers  storedTiers
	Left   []int
}

func seatsByUser(board *leaderboard.Board, stored []storedSeat) (map[string]*archive.Seat, error) {
	seats := make(map[string]*archive.Seat, len(stored))
	for _, seat := range stored {
		tier, next, err := seat.Tiers.decode(board)
		if err != nil {
			return nil, err
		}
		seats[seat.UserID] = &archive.Seat{Cohort: seat.Cohort, Tier: *tier, Next: next, Left: seat.Left}
	}
	return seats, nil
}

// exportCohorts comes after the seats, so that no number is missing below that of a cohort opened meanwhile.
func (s *Store) exportCohorts(ctx context.Context, st *leaderboard.Standings, key string, emit func(archive.Record) error) error {
	return s.conn.ScanHash(ctx, key, func(field, value string) error {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil // it says which cohort is the newest, or which ones a user has left
		}
		var tier, held, vacated int
		if _, err := fmt.Sscan(value, &tier, &held, &vacated); err != nil {
			return err
		}
		name, err := tierNamed(st.Board, tier)
		if err != nil {
			return err
		}
		return emit(archive.Record{Cohort: &archive.Cohort{
			LeaderboardID: st.Board.ID, Stretch: st.Name, Cohort: number, Tier: name, Vacated: vacated,
		}})
	})
}

// exportTiers takes the stretch that was the latest played when the export began, or "".
func (s *Store) exportTiers(ctx context.Context, board *leaderboard.Board, latest string, emit func(archive.Record) error) error {
	if board.League == nil {
		return nil
	}
	return s.conn.ScanHash(ctx, s.keysOf(board).Tiers, func(userID, value string) error {
		if userID == progressField {
			return nil
		}
		tier, err := tierRecord(board, latest, userID, value)
		if err != nil {
			return err
		}
		return emit(archive.Record{Tier: tier})
	})
}

func tierRecord(board *leaderboard.Board, latest, userID, stored string) (*archive.Tier, error) {
	var period, tier, next int
	if _, err := fmt.Sscan(stored, &period, &tier, &next); err != nil {
		return nil, err
	}
	if period > periodNumber(latest) {
		next = tier // the export may lack the standings that this move follows from
	}
	stretch, stretchErr := stretchNumbered(board, period)
	tierName, tierErr := tierNamed(board, tier)
	nextName, nextErr := tierNamed(board, next)
	record := &archive.Tier{LeaderboardID: board.ID, Stretch: stretch.Name, UserID: userID, Tier: tierName, Next: nextName}
	return record, cmp.Or(stretchErr, tierErr, nextErr)
}
