package histories

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

// A history's keys get their deadlines from its user's writes. When a list's retention
// changes, a pass through the store gives the new ones to the users who stay away.

const (
	// retentionGrace is the time in which a retention that was set by mistake can be undone.
	retentionGrace = 24 * time.Hour
	// staleWrites is how long after a change a write may still reach Redis with the
	// old settings: a server caches them for half a second, and a call may wait for three.
	staleWrites = 4 * time.Second
)

var retimeScript = redisconn.NewScript[retimeArgs, redisconn.Nothing](lua, "lua/retime.lua")

var (
	errSuperseded = errors.New("the list has another retention")
	errTimeIsUp   = errors.New("the pass has had its time")
)

// retentionChange is the chore of one change of a list's retention.
type retentionChange struct {
	ListID           string `json:"listId"`
	RetentionSeconds *int   `json:"retentionSeconds,omitempty"`
	At               int64  `json:"at"`
}

type retimeArgs struct {
	History   historyArg `json:"history"`
	ChangedAt int64      `json:"changedAt"`
	Grace     int64      `json:"grace"`
}

// changeRetention runs write, which gives a list a new retention, and then pass.
func (s *Store) changeRetention(ctx context.Context, list history.List, write func(context.Context) error, pass retentionPass) error {
	now, err := s.conn.Now(ctx)
	if err != nil {
		return err
	}
	change := retentionChange{ListID: list.ID, RetentionSeconds: list.RetentionSeconds, At: now.UnixMilli()}
	return s.retentionChore.Do(ctx, change, func(ctx context.Context) error {
		err := write(ctx)
		if err != nil && !errors.Is(err, redisconn.ErrStale) {
			return err
		}
		// The caller who was quicker may have made the same change, and so share this chore.
		return cmp.Or(pass(ctx, change), err)
	})
}

// RenewDeadlines has every list's retention reach its stored histories in the background, as if it were new.
func (s *Store) RenewDeadlines(ctx context.Context) error {
	ids, err := redisconn.Get[[]string](ctx, s.conn, "hkeys", s.keys.Lists())
	if err != nil {
		return err
	}
	now, err := s.conn.Now(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		_, list, err := s.storedList(ctx, id)
		if err != nil {
			return err
		}
		change := retentionChange{ListID: id, RetentionSeconds: list.RetentionSeconds, At: now.UnixMilli()}
		if err := s.retentionChore.Freeing().Later(ctx, change); err != nil {
			return err
		}
	}
	return nil
}

// retentionPass is applyRetention, or has it run later.
type retentionPass func(context.Context, retentionChange) error

// applyRetention gives every history of a list its deadline, unless the list has another retention by now.
func (s *Store) applyRetention(ctx context.Context, change retentionChange) error {
	// Only a pass that begins after the stale writes can be the last. But an old deadline may be near, so the wait is used too.
	settled := time.Now().Add(haste.Apply(ctx, staleWrites))
	err := s.retimeAll(ctx, change, func() bool { return time.Now().Before(settled) })
	if err == nil || errors.Is(err, errTimeIsUp) {
		if !sleep.For(ctx, time.Until(settled)) {
			return ctx.Err()
		}
		err = s.retimeAll(ctx, change, func() bool { return true })
	}
	if errors.Is(err, errSuperseded) {
		return nil
	}
	return err
}

func (s *Store) retimeAll(ctx context.Context, change retentionChange, goOn func() bool) error {
	return s.conn.Scan(ctx, s.keys.ListPattern(change.ListID), func(names []string) error {
		if !goOn() {
			return errTimeIsUp
		}
		users := map[string]bool{}
		for _, name := range names {
			userID, _, _ := s.keys.SplitUser(name)
			users[userID] = true
		}
		return s.retime(ctx, change, users)
	})
}

func (s *Store) retime(ctx context.Context, change retentionChange, users map[string]bool) error {
	_, list, err := s.storedList(ctx, change.ListID)
	if err != nil {
		return err
	}
	if !list.HasRetention(change.RetentionSeconds) {
		return errSuperseded
	}
	var each []retimeArgs
	for userID := range users {
		arg, err := s.writtenArg(ctx, history.History{UserID: userID, List: list}, true)
		if err != nil {
			return err
		}
		each = append(each, retimeArgs{History: arg, ChangedAt: change.At, Grace: retentionGrace.Milliseconds()})
	}
	for _, outcome := range retimeScript.RunEach(ctx, s.conn, each) {
		if outcome.Err != nil && !redisconn.IsWrongType(outcome.Err) { // one damaged history must not stop the others
			return outcome.Err
		}
	}
	return nil
}
