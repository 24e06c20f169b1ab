package boards

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var exportEntriesScript = redisconn.NewScript[exportEntriesArgs, exportedUsers](lua, "lua/export_entries.lua").ReadOnly()

type exportEntriesArgs struct {
	Board     boardArg     `json:"board"`
	Standings standingsArg `json:"standings"`
	Users     []string     `json:"users"`
}

type exportedUsers struct {
	Entries []struct {
		Stored      storedEntry
		ConfirmedAt *time.Time
		Shares      *string
	}
	Seats []storedSeat
}

// Export emits every leaderboard, ahead of its records.
// A partial error names the leaderboards of which it left out some or all.
func (s *Store) Export(ctx context.Context, emit func(archive.Record) error) error {
	// A record that cannot be written is no fault of the leaderboard that it belongs to.
	var emitErr error
	watched := func(record archive.Record) error {
		emitErr = emit(record)
		return emitErr
	}
	return s.sweep(ctx, func(boards []*leaderboard.Board) (unusable []error, err error) {
		for _, board := range boards {
			err := blame(board.ID, s.exportBoard(ctx, board, watched))
			switch {
			case emitErr != nil:
				return nil, emitErr
			case leaderboard.IsUnusable(err):
				unusable = append(unusable, err)
			case err != nil:
				return nil, err
			}
		}
		return unusable, nil
	})
}

// exportBoard goes on past damaged standings, and returns their error at the end.
func (s *Store) exportBoard(ctx context.Context, board *leaderboard.Board, emit func(archive.Record) error) error {
	progress, err := s.readyResults(ctx, board)
	if err != nil {
		return err
	}
	record, err := s.boardRecord(ctx, board)
	if err != nil {
		return err
	}
	if board.FinalAfterSeconds != nil {
		record.AnnouncedUntil = progress.until
	}
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	if found := s.lookUp(ctx, board.ID)[0]; found.board == nil {
		return found.err // one that has gone since it was listed is left out whole
	}
	if err := emit(archive.Record{Leaderboard: record}); err != nil {
		return err
	}
	// Tiers and hidings come first, so that an import has them before it seats or ranks anyone.
	if err := s.exportTiers(ctx, board, record.LatestPlayed, emit); err != nil {
		return err
	}
	if err := s.exportHidings(ctx, board, emit); err != nil {
		return err
	}
	if err := s.exportOwnSegments(ctx, board, emit); err != nil {
		return err
	}
	var damage error
	if progress.importing {
		damage = leaderboard.HalfImported(board.ID)
	}
	for _, stretch := range stretches {
		if !board.Keeps(stretch) {
			continue
		}
		st := &leaderboard.Standings{Board: board, Stretch: stretch}
		err := s.exportEntries(ctx, st, emit)
		if err == nil {
			err = s.exportOutcome(ctx, st, progress, emit)
		}
		switch {
		case errors.Is(err, redisconn.ErrGone):
			return leaderboard.CutShort(board.ID)
		case errors.Is(err, redisconn.ErrDamaged) || redisconn.IsWrongType(err):
			damage = err
		case err != nil:
			return err
		}
	}
	if err := s.exportBans(ctx, board, emit); err != nil {
		return err
	}
	if damage != nil {
		return damage
	}
	return s.checkStillWhole(ctx, board, stretches)
}

// exportOutcome emits the teams and any results. The standings may have become final since the
// export began, so it reads the clock again: results must not go with teams that could still change.
func (s *Store) exportOutcome(ctx context.Context, st *leaderboard.Standings, progress announcing, emit func(archive.Record) error) error {
	if st.HasTeams() {
		found := s.lookUp(ctx, st.Board.ID)[0]
		if found.board == nil {
			return cmp.Or(found.err, redisconn.ErrGone)
		}
		isFinal := !found.board.Now.Before(st.Board.FinalOf(st.Stretch))
		if err := s.exportTeams(ctx, st, isFinal, emit); err != nil || !isFinal {
			return err
		}
	}
	return s.exportResults(ctx, st, progress, emit)
}

func (s *Store) boardRecord(ctx context.Context, board *leaderboard.Board) (*archive.Leaderboard, error) {
	record := &archive.Leaderboard{Settings: *board.Settings, Generation: board.Generation}
	progress, err := s.Progress(ctx, board)
	if progress != nil {
		record.SetProgress(*progress)
	}
	return record, err
}

// checkStillWhole comes after a leaderboard's export, since a scan of a key that is
// removed halfway ends like any other. Standings that expired as their exported
// settings say are no loss: an import leaves them out.
func (s *Store) checkStillWhole(ctx context.Context, exported *leaderboard.Board, stretches []leaderboard.Stretch) error {
	found := s.lookUp(ctx, exported.ID)[0]
	current := found.board
	if current == nil || current.Generation != exported.Generation || current.Life != exported.Life {
		return cmp.Or(found.err, leaderboard.CutShort(exported.ID))
	}
	for _, stretch := range stretches {
		if !current.Keeps(stretch) && current.Now.Before(exported.ExpiryOf(stretch)) {
			return leaderboard.CutShort(exported.ID)
		}
	}
	return nil
}

// exportEntries scans the users instead of paging through the ranking, where
// one who climbed past the cursor would be missed.
func (s *Store) exportEntries(ctx context.Context, st *leaderboard.Standings, emit func(archive.Record) error) error {
	board := s.boardArg(st.Board)
	args := exportEntriesArgs{Board: board, Standings: newStandingsArg(st.Board, board.Keys, st.Name)}
	export := func(userIDs []string) error {
		args.Users = userIDs
		found, err := exportEntriesScript.Run(ctx, s.conn, args)
		if err != nil {
			return err
		}
		return found.emit(st, emit)
	}
	// With no stamps there is nothing to scan, so this is what notices that they were evicted.
	if err := export([]string{}); err != nil {
		return err
	}
	names := args.Standings.Keys
	if args.Standings.League == nil {
		return s.conn.ScanFields(ctx, names.Stamps, export)
	}
	// Everyone with an entry has a seat, and so do those whose entry was removed.
	if err := s.conn.ScanFields(ctx, names.Seats, export); err != nil {
		return err
	}
	return s.exportCohorts(ctx, st, names.Cohorts, emit)
}

// emit gives each entry its seat. The seats that are left have records of their own.
func (u exportedUsers) emit(st *leaderboard.Standings, emit func(archive.Record) error) error {
	seats, err := seatsByUser(st.Board, u.Seats)
	if err != nil {
		return err
	}
	for _, row := range u.Entries {
		entry, err := row.Stored.decode(st.Board, inWhole)
		if err != nil {
			return err
		}
		record := archive.EntryOf(st, entry)
		record.ConfirmedAt, record.Seat = row.ConfirmedAt, seats[entry.UserID]
		delete(seats, entry.UserID)
		if err := addShares(record, st, row.Shares); err != nil {
			return err
		}
		if err := emit(archive.Record{Entry: record}); err != nil {
			return err
		}
	}
	for userID, seat := range seats {
		if err := emit(archive.Record{Seat: &archive.KeptSeat{LeaderboardID: st.Board.ID, Stretch: st.Name, UserID: userID, Seat: *seat}}); err != nil {
			return err
		}
	}
	return nil
}
