package archive

import (
	"cmp"
	"regexp"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
)

// MaxArrival is where the counter of views with one time stops.
const MaxArrival = 999

// Guest is the part of a record that only a guest's has.
type Guest struct {
	// ExpiresAt is when all of the guest's data goes.
	ExpiresAt *time.Time `json:"expiresAt,omitempty"`
}

// View is one row of a history.
type View struct {
	ListID   string    `json:"listId"`
	UserID   string    `json:"userId"`
	ItemID   string    `json:"itemId"`
	ViewedAt time.Time `json:"viewedAt"`
	// Arrival orders views with one time.
	Arrival  int     `json:"arrival"`
	Metadata *string `json:"metadata,omitempty"`
	// MetadataAt is as in history.View.
	MetadataAt *time.Time `json:"metadataAt,omitempty"`
	Guest
}

// Validate checks all that does not depend on the list.
func (v *View) Validate() error {
	recording := history.Recording{
		History: history.History{UserID: v.UserID}, Visit: history.Visit{ItemID: v.ItemID, ViewedAt: &v.ViewedAt, Metadata: v.Metadata},
	}
	if v.MetadataAt != nil && v.MetadataAt.After(v.ViewedAt) {
		return fault.BadInput("metadataAt", "must not be after viewedAt")
	}
	return cmp.Or(valid.ID("userId", v.UserID), recording.Validate(), valid.Instant("metadataAt", v.MetadataAt), valid.Between("arrival", v.Arrival, 0, MaxArrival))
}

// Cleared is the time before which a history ignores views that are synced late.
type Cleared struct {
	ListID string    `json:"listId"`
	UserID string    `json:"userId"`
	At     time.Time `json:"at"`
	Guest
}

// Counted says how many items of a list have counted a user as a viewer. Only a user's export has it, and an import passes over it.
type Counted struct {
	ListID string `json:"listId"`
	UserID string `json:"userId"`
	Items  int    `json:"items"`
	// Until is when the last of them stops counting the user.
	Until time.Time `json:"until"`
}

// Paused is a user whose views are not recorded.
type Paused struct {
	UserID string `json:"userId"`
	Guest
}

// GuestOf returns whose the record is and what it says of them, if it is of a kind that a guest can have.
func (r Record) GuestOf() (userID string, guest Guest) {
	switch {
	case r.View != nil:
		return r.View.UserID, r.View.Guest
	case r.Cleared != nil:
		return r.Cleared.UserID, r.Cleared.Guest
	case r.Removed != nil:
		return r.Removed.UserID, r.Removed.Guest
	case r.ClearedSpan != nil:
		return r.ClearedSpan.UserID, r.ClearedSpan.Guest
	case r.Paused != nil:
		return r.Paused.UserID, r.Paused.Guest
	}
	return "", Guest{}
}

// Mark is something that was removed from a history for good.
type Mark struct {
	ListID string    `json:"listId"`
	UserID string    `json:"userId"`
	At     time.Time `json:"at"`
	Guest
}

// Removed is an item whose views up to the time of the mark are ignored.
type Removed struct {
	Mark
	ItemDigest string `json:"itemDigest,omitempty"`
	// ItemID takes the digest's place in an export of version 2.
	ItemID string `json:"itemId,omitempty"`
}

var itemDigestPattern = regexp.MustCompile(`^[0-9a-f]{16}$`)

// Validate checks how the item is named.
func (r *Removed) Validate() error {
	switch {
	case r.ItemDigest == "":
		return valid.ID("itemId", r.ItemID)
	case r.ItemID != "":
		return fault.BadInput("itemId", "cannot go with itemDigest")
	case !itemDigestPattern.MatchString(r.ItemDigest):
		return fault.BadInput("itemDigest", "must be as it was exported")
	}
	return nil
}

// Digest returns the item's, however a valid record names it.
func (r *Removed) Digest() string {
	return cmp.Or(r.ItemDigest, history.Digest(r.UserID, r.ItemID))
}

// ClearedSpan is a span of time whose views are ignored.
type ClearedSpan struct {
	Mark
	Since time.Time `json:"since"`
	Until time.Time `json:"until"`
}

// Validate checks the bounds.
func (c *ClearedSpan) Validate() error {
	if c.Until.After(c.At.Add(time.Millisecond)) {
		return fault.BadInput("until", "must not be after at")
	}
	return history.Span{Since: &c.Since, Until: &c.Until}.Validate()
}

// Claim says that an account has claimed a guest. It names both by digests.
type Claim struct {
	Guest     string    `json:"guest"`
	Account   string    `json:"account"`
	ExpiresAt time.Time `json:"expiresAt"`
}

var digestPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

// Validate checks the digests, of which one goes into a key's name.
func (c *Claim) Validate() error {
	if !digestPattern.MatchString(c.Guest) || !digestPattern.MatchString(c.Account) {
		return fault.BadInput("claim", "must have its guest and account as they were exported")
	}
	return nil
}
