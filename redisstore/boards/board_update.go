package boards

import (
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	updateScript = redisconn.NewScript[updateArgs, redisconn.Nothing](lua, "lua/update.lua")
	retimeScript = redisconn.NewScript[retimeArgs, redisconn.Nothing](lua, "lua/retime.lua")
)

type updateArgs struct {
	Board boardArg `json:"board"`
	// ValidUntil is when the checks of the new settings stop holding.
	ValidUntil  int64  `json:"validUntil"`
	NewRevision string `json:"newRevision"`
	Settings    string `json:"settings"`
	// BecomesFinal and RankMovement are as in createArgs.
	BecomesFinal bool `json:"becomesFinal,omitempty"`
	RankMovement bool `json:"rankMovement,omitempty"`
}

type retimeArgs struct {
	Board     boardArg     `json:"board"`
	Stretches []stretchArg `json:"stretches"`
}

// settingsChange is the chore of an update or a deletion. The leaderboard's hash says what is left to do.
type settingsChange struct {
	LeaderboardID string `json:"leaderboardId"`
	// Token keeps it apart from others that overlap it.
	Token string `json:"token"`
}

// UpdateLeaderboard applies change to a copy of the settings, stores them, and
// moves the deadlines of all kept standings to match. Only with deleteExpired may that delete any at once.
func (s *Store) UpdateLeaderboard(ctx context.Context, id string, deleteExpired bool, change func(*leaderboard.Settings)) (*leaderboard.Board, error) {
	if err := valid.ID("id", id); err != nil {
		return nil, err
	}
	var next leaderboard.Board
	chore := settingsChange{LeaderboardID: id, Token: NewToken()}
	err := s.settingsChore.Do(ctx, chore, func(ctx context.Context) error {
		_, err := s.change(ctx, "id", id, func(board *leaderboard.Board) error {
			next = *board
			next.Settings, next.Revision = new(*board.Settings), NewToken()
			change(next.Settings)
			if err := board.CheckUpdate(next.Settings); err != nil {
				return err
			}
			if err := s.checkSeasonsStay(ctx, board, next.Settings); err != nil {
				return err
			}
			if !deleteExpired {
				if err := s.checkNothingExpires(ctx, board, &next); err != nil {
					return err
				}
			}
			return s.rescheduling(ctx, next.Settings, func() error { return s.replaceSettings(ctx, board, &next) })
		})
		// With no leaderboard, this may be the repeat of an update that made it expire, and then failed.
		if err != nil && fault.CodeOf(err) != fault.NotFound {
			return err
		}
		if err := s.finishSettings(ctx, chore); err != nil {
			return err
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return &next, nil
}

// TryUpdate writes nothing, and returns why the store would refuse valid settings without deleteExpired.
func (s *Store) TryUpdate(ctx context.Context, board *leaderboard.Board, settings *leaderboard.Settings) error {
	importing, err := redisconn.Get[bool](ctx, s.conn, "hexists", s.keysOf(board).Hash, "importing")
	switch {
	case err != nil:
		return err
	case importing:
		return leaderboard.HalfImported(board.ID)
	}
	if err := s.checkSeasonsStay(ctx, board, settings); err != nil {
		return err
	}
	next := *board
	next.Settings = settings
	return s.checkNothingExpires(ctx, board, &next)
}

// checkSeasonsStay refuses to count seasons from another day once any standings are stored.
// None can be added before the update is, since that holds only while the leaderboard is UPCOMING.
func (s *Store) checkSeasonsStay(ctx context.Context, board *leaderboard.Board, next *leaderboard.Settings) error {
	if !board.MovesSeasons(next) {
		return nil
	}
	hasStandings, err := redisconn.Get[bool](ctx, s.conn, "exists", s.keysOf(board).Stretches)
	if hasStandings {
		return fault.New(fault.Conflict, "startsAt", "cannot move to another day, since seasons are counted from it and the leaderboard has scores")
	}
	return err
}

// checkNothingExpires refuses settings under which the leaderboard, or any standings with an entry, would have expired already.
func (s *Store) checkNothingExpires(ctx context.Context, board, next *leaderboard.Board) error {
	if next.RetentionSeconds == nil {
		return nil
	}
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	var checks [][]any
	for _, stretch := range stretches {
		if board.Keeps(stretch) && !next.Keeps(stretch) {
			checks = append(checks, []any{"exists", s.keysOf(board).Standings(stretch.Name).Stamps})
		}
	}
	doomed := 0
	for _, hasEntries := range redisconn.GetEach[int](ctx, s.conn, checks) {
		if hasEntries.Err != nil {
			return hasEntries.Err
		}
		doomed += hasEntries.Value
	}
	const unconfirmed = "must be true for this update, which would delete "
	switch {
	case next.Expired():
		return fault.New(fault.Conflict, "deleteExpired", unconfirmed+"the whole leaderboard at once, with %d standings", doomed)
	case doomed > 0:
		return fault.New(fault.Conflict, "deleteExpired", unconfirmed+"%d standings at once", doomed)
	}
	return nil
}

func (s *Store) replaceSettings(ctx context.Context, board, next *leaderboard.Board) error {
	_, err := updateScript.Run(ctx, s.conn, updateArgs{
		Board: s.boardArg(board), ValidUntil: board.UpdateHoldsUntil(next.Settings).UnixMilli(),
		NewRevision: next.Revision, Settings: next.Encode(), BecomesFinal: next.FinalAfterSeconds != nil, RankMovement: next.RankMovement,
	})
	if errors.Is(err, redisconn.Refusal("importing")) {
		return leaderboard.HalfImported(board.ID)
	}
	return err
}

// finishSettings brings the stored keys in line with whichever update or deletion is the latest by now.
func (s *Store) finishSettings(ctx context.Context, chore settingsChange) error {
	id := chore.LeaderboardID
	return retryStale(id, func() error {
		found := s.lookUp(ctx, id)[0]
		switch {
		case found.err != nil:
			return found.err
		case found.board == nil:
			return s.prune(ctx, []stored{found})
		}
		return s.retime(ctx, found.board)
	})
}

func (s *Store) retime(ctx context.Context, board *leaderboard.Board) error {
	stretches, err := s.stretchesOf(ctx, board)
	if err != nil {
		return err
	}
	args := retimeArgs{Board: s.boardArg(board)}
	for _, slice := range append(slices.Collect(slices.Chunk(stretches, sliceSize)), nil) {
		args.Stretches = newStretchArgs(board, args.Board.Keys, slice)
		for i, stretch := range slice {
			args.Stretches[i].Keys = args.Board.Keys.Standings(stretch.Name) // notes may be left from before rankMovement was turned off
		}
		if _, err := retimeScript.Run(ctx, s.conn, args); err != nil {
			return err
		}
	}
	return nil
}
