package histories

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

// A guest's histories are stored like an account's, and so spread over a cluster. One
// sorted set counts the guests, on another slot, where the records of claims are too.

var countGuestsScript = redisconn.NewBatchScript[countGuestsArgs, countedGuest, redisconn.Nothing, struct{ Evicted []string }](lua, "lua/count_guests.lua")

type countGuestsArgs struct {
	Guests   string `json:"guests" script:"key"`
	Most     int    `json:"most,omitempty"`
	Lifetime int64  `json:"lifetime"`
}

type countedGuest struct {
	ID string `json:"id"`
	// Claim, if given, refuses a guest who has been claimed.
	Claim string `json:"claim,omitempty" script:"key"`
	// At is when they last wrote, if that is not now.
	At *int64 `json:"at,omitempty"`
}

// guestArg is what lib/guests.lua needs to give all of a guest's keys one deadline.
type guestArg struct {
	Deadline  string     `json:"deadline" script:"key"`
	Paused    string     `json:"paused" script:"key"`
	Histories []viewsArg `json:"histories"`
	Lifetime  int64      `json:"lifetime"`
}

// ServeGuests sets the rules for guests. Call it before any other use.
func (s *Store) ServeGuests(rules history.GuestRules) { s.guests = rules }

// GuestRules returns what ServeGuests has set.
func (s *Store) GuestRules() history.GuestRules { return s.guests }

// guestArg returns nil for an account. It covers the lists for guests, and any that is being written.
func (s *Store) guestArg(ctx context.Context, userID string, written ...history.List) (*guestArg, error) {
	if !history.IsGuest(userID) {
		return nil, nil
	}
	lists, err := s.Lists(ctx)
	for _, id := range s.guests.Lists {
		i, found := slices.BinarySearchFunc(lists, id, byID)
		if found && !slices.ContainsFunc(written, func(list history.List) bool { return list.ID == id }) {
			written = append(written, lists[i])
		}
	}
	histories := make([]viewsArg, len(written))
	for i, list := range written {
		histories[i] = s.markedArg(history.History{UserID: userID, List: list})
	}
	return &guestArg{Deadline: s.keys.Deadline(userID), Paused: s.keys.Paused(userID), Histories: histories, Lifetime: history.GuestLifetime.Milliseconds()}, err
}

// storing runs a write that may store something for a user.
//
// A guest is counted after it, so that an eviction cannot pass them over. If they have
// been claimed by then, the claim may have missed the write, which is therefore refused.
func (s *Store) storing(ctx context.Context, userID string, write func() error) error {
	if !history.IsGuest(userID) {
		return write()
	}
	if err := s.CheckGuest(ctx, userID); err != nil {
		return err
	}
	err := write()
	if errors.Is(err, redisconn.Refusal("crowded")) {
		return fault.Outage("the store is full for guests, who may not use the last tenth of its maxmemory", err)
	}
	// A write that failed may have applied, and a client must not escape the count by leaving.
	countErr := s.countGuest(context.WithoutCancel(ctx), countedGuest{ID: userID, Claim: s.claimKey(userID)})
	return cmp.Or(err, countErr)
}

// countGuest also removes the guests who must make room. If that fails, their keys are left to expire.
func (s *Store) countGuest(ctx context.Context, guest countedGuest) error {
	outcome := countGuestsScript.Run(ctx, s.conn, redisconn.Batch[countGuestsArgs, countedGuest]{
		Args:  countGuestsArgs{Guests: s.keys.Guests(), Most: s.guests.Most, Lifetime: history.GuestLifetime.Milliseconds()},
		Items: []countedGuest{guest},
	})
	if outcome.Err != nil {
		return outcome.Err
	}
	answer := outcome.Answers[0]
	if errors.Is(answer.Err, redisconn.Refusal("claimed")) {
		return history.ErrClaimed
	}
	var evicted []eraseHistoryArgs
	for _, guestID := range answer.Value.Evicted {
		for _, listID := range s.guests.Lists {
			evicted = append(evicted, s.eraseHistoryArgs(guestID, listID))
		}
	}
	eraseHistoryScript.RunEach(ctx, s.conn, evicted)
	return answer.Err
}
