package boards

import (
	"context"
	"errors"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var createScript = redisconn.NewScript[createArgs, createReply](lua, "lua/create.lua")

var errExpiresAtOnce = fault.BadInput("endsAt", "is more than retentionSeconds ago, so the leaderboard would expire at once")

type createArgs struct {
	Board      keys.Leaderboard `json:"board"`
	Generation string           `json:"generation"`
	Revision   string           `json:"revision"`
	Life       string           `json:"life,omitempty"`
	Importing  bool             `json:"importing,omitempty"`
	Settings   string           `json:"settings"`
	Expiry     *int64           `json:"expiry,omitempty"`
	// BecomesFinal notes the time, since standings that are final already are never announced.
	BecomesFinal bool `json:"becomesFinal,omitempty"`
	// RankMovement notes the time too, since changes are noted only from the next day on.
	RankMovement bool `json:"rankMovement,omitempty"`
	// Replaces has the id already, and gives way if it holds nothing.
	Replaces *boardArg `json:"replaces,omitempty"`
}

type createReply struct{ Now time.Time }

// origin is how a leaderboard comes to be created.
type origin struct {
	// An import gives these. They are stored in the same step, so that no score comes first. The generation is "" for a new one.
	generation string
	importing  bool
	// anyVisibility lets a leaderboard that exists differ in its visibility, which it keeps.
	anyVisibility bool
	// replaces is as in createArgs.
	replaces *boardArg
}

// CreateLeaderboard creates a leaderboard, or returns the one that has the same settings. If they name no visibility, it may have any.
func (s *Store) CreateLeaderboard(ctx context.Context, settings *leaderboard.Settings) (*leaderboard.Board, error) {
	return s.createFrom(ctx, settings, origin{anyVisibility: settings.Visibility == ""})
}

func (s *Store) createFrom(ctx context.Context, settings *leaderboard.Settings, from origin) (*leaderboard.Board, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	ctx = context.WithoutCancel(ctx) // a client that leaves must not stop this halfway
	if err := s.beginCreating(ctx, settings.ID); err != nil {
		return nil, err
	}
	var board *leaderboard.Board
	err := s.rescheduling(ctx, settings, func() error {
		return retryStale(settings.ID, func() (err error) {
			board, err = s.create(ctx, settings, from)
			return err
		})
	})
	if leaderboard.StoreIsDown(err) {
		return nil, err // the note of its creation lapses by itself
	}
	if err := s.index(ctx, settings.ID); err != nil {
		return nil, err
	}
	if errors.Is(err, errExpiresAtOnce) {
		if err := s.unindex(ctx, settings.ID); err != nil {
			return nil, err
		}
	}
	return board, err
}

func (s *Store) create(ctx context.Context, settings *leaderboard.Settings, from origin) (*leaderboard.Board, error) {
	// The revision is never restored, since a server may remember it with other settings.
	token := NewToken()
	board := &leaderboard.Board{Settings: settings, Generation: token, Revision: token}
	if from.generation != "" {
		// Receipts outlast a deletion, so the life tells this one's from the generation's earlier ones.
		board.Generation, board.Life = from.generation, token
	}
	created, err := createScript.Run(ctx, s.conn, createArgs{
		Board: s.keysOf(board), Generation: board.Generation, Revision: board.Revision, Life: board.Life, Importing: from.importing,
		Settings: settings.Encode(), Expiry: millisUnlessNever(settings.Expiry()), BecomesFinal: settings.FinalAfterSeconds != nil,
		RankMovement: settings.RankMovement, Replaces: from.replaces,
	})
	switch {
	case errors.Is(err, redisconn.Refusal("taken")):
		return s.existing(ctx, settings, from)
	case errors.Is(err, redisconn.Refusal("expired")):
		return nil, errExpiresAtOnce
	case err != nil:
		return nil, err
	}
	board.Now = created.Now
	s.remember(board)
	return board, nil
}

// existing returns the leaderboard that has an id already, if it has these settings.
// If there are only remains of one, it clears them away for another attempt.
func (s *Store) existing(ctx context.Context, settings *leaderboard.Settings, from origin) (*leaderboard.Board, error) {
	found := s.lookUp(ctx, settings.ID)[0]
	if found.err != nil {
		return nil, found.err
	}
	if found.board == nil {
		if err := s.purge(ctx, found); err != nil {
			return nil, err
		}
		return nil, redisconn.ErrStale
	}
	if from.anyVisibility {
		settings = settings.WithVisibility(found.board.Visibility)
	}
	if err := found.board.CheckSameAs(settings); err != nil {
		return nil, err
	}
	if from.generation != "" && from.generation != found.board.Generation && from.replaces == nil {
		from.replaces = new(s.boardArg(found.board))
		return s.create(ctx, settings, from)
	}
	return found.board, nil
}
