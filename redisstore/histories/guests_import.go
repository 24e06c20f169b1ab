package histories

import (
	"context"
	"errors"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

var putDeadlineScript = redisconn.NewScript[putDeadlineArgs, redisconn.Nothing](lua, "lua/put_deadline.lua")

type putDeadlineArgs struct {
	Guest    *guestArg `json:"guest,omitempty"`
	Deadline int64     `json:"deadline"`
}

// PutGuest restores when a guest's keys expire, and counts them as idle since their last view.
func (s *Store) PutGuest(ctx context.Context, guestID string, deadline time.Time) error {
	guest, err := s.guestArg(ctx, guestID)
	if err != nil {
		return err
	}
	if _, err := putDeadlineScript.Run(ctx, s.conn, putDeadlineArgs{Guest: guest, Deadline: deadline.UnixMilli()}); err != nil {
		return err
	}
	return s.countGuest(ctx, countedGuest{ID: guestID, At: new(deadline.Add(-history.GuestLifetime).UnixMilli())})
}

// PutClaim restores the valid record of a claim, unless the store has one for that guest.
func (s *Store) PutClaim(ctx context.Context, claim archive.Claim) error {
	err := s.recordClaim(ctx, s.keys.Claim(claim.Guest), claim.Account, &claim.ExpiresAt)
	if errors.Is(err, redisconn.Refusal("taken")) {
		return nil
	}
	return err
}
