// Package auth works out who is calling.
package auth

import (
	"context"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/valid"
)

// Caller is who made a request. The zero value is anonymous.
type Caller struct {
	// HasKey gives every right. It names no user.
	HasKey bool
	// UserID and Expires come from a user token.
	UserID  string
	Expires time.Time
	// Address is the caller's network address, for limits on anonymous callers.
	Address string
}

type callerKey struct{}

// With returns a context that carries the caller.
func With(ctx context.Context, c *Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// From returns the context's caller, or an anonymous one.
func From(ctx context.Context) *Caller {
	if c, ok := ctx.Value(callerKey{}).(*Caller); ok {
		return c
	}
	return &Caller{}
}

// Account names whom limits count against: the user, or else the address.
func (c *Caller) Account() string {
	if c.UserID != "" {
		return "user " + c.UserID
	}
	return "address " + c.Address
}

// Deny returns the refusal that fits the caller.
func (c *Caller) Deny(field, reason string) error {
	if c.UserID == "" {
		return fault.New(fault.Unauthenticated, field, "%s", reason)
	}
	return fault.New(fault.Forbidden, field, "%s", reason)
}

// ActAs returns the user whose private data a call is about. Users act only as
// themselves, and the API key must say as whom.
func (c *Caller) ActAs(userID *string) (string, error) {
	if err := valid.OptionalID("userId", userID); err != nil {
		return "", err
	}
	switch {
	case c.HasKey && userID == nil:
		return "", fault.BadInput("userId", "is required, because the caller is no user")
	case c.HasKey:
		return *userID, nil
	case c.UserID == "" || userID != nil && *userID != c.UserID:
		return "", c.Deny("userId", "needs that user's token, or the API key")
	}
	return c.UserID, nil
}

// LookAs returns the user whose public row a read is about: the one given in
// field, or the caller. It is "" if there is neither.
func (c *Caller) LookAs(field string, userID *string) (string, error) {
	if userID == nil {
		return c.UserID, nil
	}
	return *userID, valid.ID(field, *userID)
}
