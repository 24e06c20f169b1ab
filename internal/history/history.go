// Package history holds the types and rules of "recently viewed" lists. It
// knows neither Redis nor GraphQL.
package history

import (
	"cmp"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault/valid"
)

const (
	// DefaultListID names the list that always exists.
	DefaultListID = "default"
	// DefaultCapacity is how many views a list keeps unless configured.
	DefaultCapacity = 1000
	// MaxLists bounds the work of erasing or merging a user, which visits every list.
	MaxLists = 1000

	maxCapacity = 10_000
)

// List is a kind of history. Its JSON form is a stored format.
type List struct {
	ID               string `json:"id"`
	Capacity         int    `json:"capacity"`
	RetentionSeconds *int   `json:"retentionSeconds,omitempty"`
}

// Validate checks the list's settings.
func (l List) Validate() error {
	return cmp.Or(
		valid.ID("id", l.ID),
		valid.Between("capacity", l.Capacity, 1, maxCapacity),
		valid.AtLeast("retentionSeconds", l.RetentionSeconds, 1),
	)
}

// History names one user's views in one list.
type History struct {
	UserID string
	List   List
}

// ID names the user and the list.
func (h History) ID() string { return cursor.Name(h.UserID, h.List.ID) }

// Visit is a view on its way to a history. With no ViewedAt it happens now.
type Visit struct {
	ItemID   string
	ViewedAt *time.Time
	Metadata *string
}

// Validate checks the visit's fields.
func (v Visit) Validate() error {
	return cmp.Or(valid.ID("itemId", v.ItemID), valid.Instant("viewedAt", v.ViewedAt), valid.Metadata(v.Metadata))
}

// Recording is a visit, and the history that it goes to.
type Recording struct {
	History History
	Visit   Visit
}

// Validate checks the visit, and whose it is.
func (r Recording) Validate() error {
	return cmp.Or(r.Visit.Validate(), valid.ID("userId", r.History.UserID))
}

// ViewJob is a view in a batch. Its output is the item's view as the history then holds it, or nil.
type ViewJob = batch.Job[Recording, *View]

// View is one row of a history.
type View struct {
	ItemID   string
	ViewedAt time.Time
	Metadata *string
	// Place is where the row sorts, for cursors.
	Place cursor.Place
}

// Page is a run of views, newest first, and how many the history holds.
type Page struct {
	Views                []View
	Total                int
	HasPrevious, HasNext bool
}
