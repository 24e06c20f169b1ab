package histories

import (
	"context"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/redisconn"
)

var pauseScript = redisconn.NewScript[pauseArgs, redisconn.Nothing](lua, "lua/pause.lua")

type pauseArgs struct {
	Key     string    `json:"key" script:"key"`
	Channel string    `json:"channel"`
	Paused  bool      `json:"paused"`
	Guest   *guestArg `json:"guest,omitempty"`
}

// SetPaused stops or resumes recording in all of a user's histories.
func (s *Store) SetPaused(ctx context.Context, userID string, paused bool) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	if !paused {
		return s.pause(ctx, userID, false)
	}
	return s.storing(ctx, userID, func() error { return s.pause(ctx, userID, true) })
}

func (s *Store) pause(ctx context.Context, userID string, paused bool) error {
	guest, err := s.guestArg(ctx, userID)
	if err != nil {
		return err
	}
	_, err = pauseScript.Run(ctx, s.conn, pauseArgs{Key: s.keys.Paused(userID), Channel: s.keys.User(userID), Paused: paused, Guest: guest})
	return err
}

// Paused reports whether a user's histories are paused.
func (s *Store) Paused(ctx context.Context, userID string) (bool, error) {
	return redisconn.Get[bool](ctx, s.conn, "exists", s.keys.Paused(userID))
}
