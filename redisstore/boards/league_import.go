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
	Board boardArg `json:"board"`
	progressArg
	Records []givenTier `json:"records"`
}

// progressArg is the latest period with a score, and the first that is not settled.
type progressArg struct {
	Latest    int `json:"latest"`
	Unsettled int `json:"unsettled"`
}

type givenTier struct {
	User   string `json:"user"`
	Period int    `json:"period"`
	Tier   int    `json:"tier"`
	Next   int    `json:"next"`
	// HasResults says that the store has frozen that period.
	HasResults bool `json:"hasResults,omitempty"`
}

type givenSeat struct {
	User   string `json:"user"`
	Cohort int    `json:"cohort"`
	Tier   int    `json:"tier"`
	Next   int    `json:"next,omitempty"`
	Left   []int  `json:"left,omitempty"`
}

type givenCohort struct {
	Number  int `json:"number"`
	Tier    int `json:"tier"`
	Vacated int `json:"vacated"`
}

func newGivenSeat(board *leaderboard.Board, userID string, seat archive.Seat) givenSeat {
	given := givenSeat{User: userID, Cohort: seat.Cohort, Tier: board.League.TierNumber(seat.Tier), Left: seat.Left}
	if seat.Next != nil {
		given.Next = board.League.TierNumber(*seat.Next)
	}
	return given
}

// PutSeats stores validated records of one stretch, from an export of this leaderboard, ahead of
// the users' entries. A user who has a seat in that tier keeps it.
func (s *Store) PutSeats(ctx context.Context, st *leaderboard.Standings, from *archive.Leaderboard, seats []archive.KeptSeat, cohorts []archive.Cohort) error {
	args := putEntriesArgs{Entries: []givenEntry{}, WereSettled: periodNumber(st.Name) < progressOf(from).Unsettled}
	for _, record := range seats {
		args.Seats = append(args.Seats, newGivenSeat(st.Board, record.UserID, record.Seat))
	}
	for _, record := range cohorts {
		args.Cohorts = append(args.Cohorts, givenCohort{Number: record.Cohort, Tier: st.Board.League.TierNumber(record.Tier), Vacated: record.Vacated})
	}
	_, err := s.putStandings(ctx, st, args)
	return err
}

func progressOf(record *archive.Leaderboard) progressArg {
	progress := record.Progress()
	if progress == nil {
		return progressArg{}
	}
	return progressArg{Latest: periodNumber(progress.Latest.Name), Unsettled: periodNumber(record.FirstUnsettled(*progress).Name)}
}

// PutTiers stores validated records from an export of this leaderboard. A user who has played a later period keeps their tier.
func (s *Store) PutTiers(ctx context.Context, board *leaderboard.Board, from *archive.Leaderboard, records []archive.Tier) error {
	frozen, err := s.frozenAmong(ctx, board, records)
	if err != nil {
		return err
	}
	for slice := range slices.Chunk(records, putSlice) {
		args := putTiersArgs{progressArg: progressOf(from), Records: make([]givenTier, len(slice))}
		for i, record := range slice {
			args.Records[i] = givenTier{
				User: record.UserID, Period: periodNumber(record.Stretch), HasResults: frozen[record.Stretch],
				Tier: board.League.TierNumber(record.Tier), Next: board.League.TierNumber(record.Next),
			}
			if args.Records[i].Period > args.Latest { // it was first played during the export
				later := archive.Leaderboard{Settings: from.Settings, LatestPlayed: record.Stretch}
				if from.FinalAfterSeconds != nil {
					later.Unsettled = new(leaderboard.MaxUnsettled)
				}
				args.Latest, args.Unsettled = args.Records[i].Period, max(args.Unsettled, progressOf(&later).Unsettled)
			}
		}
		if err := s.putTiers(ctx, board, args); err != nil {
			return err
		}
	}
	return nil
}

// frozenAmong tells which of the records' stretches have results. Nothing freezes during an import, so the answer lasts.
func (s *Store) frozenAmong(ctx context.Context, board *leaderboard.Board, records []archive.Tier) (map[string]bool, error) {
	frozen := map[string]bool{}
	if board.FinalAfterSeconds == nil {
		return frozen, nil
	}
	var names []string
	var commands [][]any
	for _, record := range records {
		if !slices.Contains(names, record.Stretch) {
			names = append(names, record.Stretch)
			commands = append(commands, []any{"hget", s.keysOf(board).Standings(record.Stretch).Results, "total"})
		}
	}
	for i, total := range redisconn.GetEach[*string](ctx, s.conn, commands) {
		if total.Err != nil {
			return nil, blame(board.ID, total.Err)
		}
		frozen[names[i]] = total.Value != nil
	}
	return frozen, nil
}

func (s *Store) putTiers(ctx context.Context, read *leaderboard.Board, args putTiersArgs) error {
	return s.changeGeneration(ctx, read, func(board *leaderboard.Board) error {
		args.Board = s.boardArg(board)
		_, err := putTiersScript.Run(ctx, s.conn, args)
		return err
	})
}
