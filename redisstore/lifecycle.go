package redisstore

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/valid"
)

// sliceSize is how many stretches one script handles, so that none blocks Redis for long.
const sliceSize = 100

var (
	createScript = script("create", "common")
	updateScript = script("update", "common")
	retimeScript = script("retime", "common")
	deleteScript = script("delete")
)

// newToken returns 60 random bits, for a generation or a revision.
func newToken() string { return rand.Text()[:12] }

// CreateLeaderboard creates a leaderboard, or returns the one that has the same settings.
func (s *Store) CreateLeaderboard(ctx context.Context, settings *leaderboard.Settings) (*leaderboard.Board, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	// The index is on another slot. Adding before covers a failure in between;
	// adding after covers a listing that pruned the id in between.
	if err := s.index(ctx, settings.ID); err != nil {
		return nil, err
	}
	var board *leaderboard.Board
	err := retryStale(func() (err error) {
		board, err = s.create(ctx, settings)
		return err
	})
	if err != nil {
		return nil, err
	}
	return board, s.index(ctx, settings.ID)
}

func (s *Store) create(ctx context.Context, settings *leaderboard.Settings) (*leaderboard.Board, error) {
	generation, stored := newToken(), settings.Encode()
	reply, err := s.conn.Run(ctx, createScript, []string{s.keys.Board(settings.ID)},
		generation, stored, expiryArg(settings.Expiry()))
	if err != nil {
		return nil, err
	}
	switch reply.At(0).Text() {
	case "ok":
		return &leaderboard.Board{Settings: settings, Generation: generation, Revision: generation, Now: reply.At(1).Time()}, nil
	case "expired":
		if err := s.unindex(ctx, settings.ID); err != nil {
			return nil, err
		}
		return nil, fault.BadInput("endsAt", "is more than retentionSeconds ago, so the leaderboard would expire at once")
	}
	existing, err := s.readBoard(ctx, settings.ID)
	switch {
	case err != nil:
		return nil, err
	case !alive(existing):
		if err := s.purge(ctx, existing); err != nil {
			return nil, err
		}
		return nil, errStale
	case existing.Encode() != stored:
		return nil, fault.New(fault.Conflict, "id", "leaderboard %q exists with other settings", settings.ID)
	}
	return existing, nil
}

// UpdateLeaderboard applies change to a copy of the settings, stores them, and
// moves the deadlines of all kept standings to match.
func (s *Store) UpdateLeaderboard(ctx context.Context, id string, change func(*leaderboard.Settings)) (*leaderboard.Board, error) {
	ctx = context.WithoutCancel(ctx) // a client that leaves must not stop this halfway
	var next leaderboard.Board
	err := s.withBoard(ctx, "id", id, func(board *leaderboard.Board) error {
		next = *board
		next.Settings, next.Revision = new(*board.Settings), newToken()
		change(next.Settings)
		if err := board.CheckUpdate(next.Settings); err != nil {
			return err
		}
		checkedUntil := board.Expiry()
		if board.Status() == leaderboard.Upcoming {
			checkedUntil = *board.StartsAt
		}
		_, err := s.runChecked(ctx, updateScript, s.boardKeys(board),
			board.Revision, checkedUntil.UnixMilli(), next.Revision, next.Encode())
		return err
	})
	switch fault.CodeOf(err) {
	case "":
		return &next, s.settle(ctx, id)
	case fault.NotFound: // perhaps a repeat of an update that made it expire, and then failed
		return nil, cmp.Or(s.settle(ctx, id), err)
	}
	return nil, err
}

// settle brings the stored keys in line with whichever update is the latest by now.
func (s *Store) settle(ctx context.Context, id string) error {
	return retryStale(func() error {
		board, err := s.readBoard(ctx, id)
		if err != nil {
			return err
		}
		if !alive(board) {
			return s.purge(ctx, board)
		}
		return s.retime(ctx, board)
	})
}

func (s *Store) retime(ctx context.Context, board *leaderboard.Board) error {
	names, err := s.stretchNames(ctx, board)
	if err != nil {
		return err
	}
	for _, slice := range append(slices.Collect(slices.Chunk(names, sliceSize)), nil) {
		args := []any{board.Revision, expiryArg(board.Expiry())}
		for _, name := range slice {
			stretch, err := board.StretchNamed(name)
			if err != nil {
				return err
			}
			args = append(args, expiryArg(board.ExpiryOf(stretch)))
		}
		if _, err := s.runChecked(ctx, retimeScript, s.withStandings(s.boardKeys(board), board, slice...), args...); err != nil {
			return err
		}
	}
	return nil
}

// DeleteLeaderboard deletes a leaderboard with its standings, and reports whether there was one.
func (s *Store) DeleteLeaderboard(ctx context.Context, id string) (bool, error) {
	if err := valid.ID("id", id); err != nil {
		return false, err
	}
	board, err := s.readBoard(ctx, id)
	if err != nil {
		return false, err
	}
	if err := s.purge(ctx, board); err != nil {
		return false, err
	}
	return board != nil && !board.Expired(), s.unindex(ctx, id)
}

// purge removes the keys of one generation. A nil board has none.
func (s *Store) purge(ctx context.Context, board *leaderboard.Board) error {
	if board == nil {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	for {
		names, err := s.conn.Do(ctx, "zrange", s.generation(board).Stretches(), 0, sliceSize-1)
		if err != nil {
			return err
		}
		args := append([]any{board.Generation}, textArgs(names.Texts())...)
		done, err := s.conn.Run(ctx, deleteScript, s.withStandings(s.boardKeys(board), board, names.Texts()...), args...)
		if err != nil || done.Int() == 1 {
			return err
		}
	}
}

// runChecked runs a script that answers nil when its revision is outdated.
func (s *Store) runChecked(ctx context.Context, script *redisconn.Script, keys []string, args ...any) (redisconn.Reply, error) {
	reply, err := s.conn.Run(ctx, script, keys, args...)
	if err == nil && reply.IsNil() {
		err = errStale
	}
	return reply, err
}
