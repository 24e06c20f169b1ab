// Package history holds the types and rules of "recently viewed" lists. It
// knows neither Redis nor GraphQL.
package history

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

const (
	// DefaultListID names the list that always exists.
	DefaultListID = "default"
	// DefaultCapacity is how many views a list keeps unless configured.
	DefaultCapacity = 1000
	// MaxLists bounds the work of erasing or merging a user, which goes through every list.
	MaxLists = 1000
	// MaxCapacity is the most views that any history holds.
	MaxCapacity = 10_000
	// SpareViews is how many hidden items a first page can pass over without checking the whole history.
	SpareViews = 16
	// MergeSlice is how many views a merge moves at once.
	MergeSlice = 250
)

// List is a kind of history. Its JSON form is a stored format.
type List struct {
	ID               string `json:"id"`
	Capacity         int    `json:"capacity"`
	RetentionSeconds *int   `json:"retentionSeconds,omitempty"`
	PopularDays      *int   `json:"popularDays,omitempty"`
	// Generation is a random name for the counts under this setting of PopularDays. It is in no export.
	Generation string `json:"-"`
	// Hides tells whether any of its items is hidden. It is no setting.
	Hides bool `json:"-"`
}

// NewList returns a list with the default settings.
func NewList(id string) List { return List{ID: id, Capacity: DefaultCapacity} }

// HasRetention reports whether the list has just this retention, which is nil for none.
func (l List) HasRetention(seconds *int) bool {
	if seconds == nil || l.RetentionSeconds == nil {
		return seconds == l.RetentionSeconds
	}
	return *seconds == *l.RetentionSeconds
}

// Validate checks the list's settings.
func (l List) Validate() error {
	return cmp.Or(
		valid.ID("id", l.ID),
		valid.Between("capacity", l.Capacity, 1, MaxCapacity),
		valid.AtLeast("retentionSeconds", l.RetentionSeconds, 1),
		l.checkPopularDays(),
	)
}

// HasSettingsOf reports whether two lists keep and count views alike.
func (l List) HasSettingsOf(other List) bool {
	return l.Capacity == other.Capacity && l.HasRetention(other.RetentionSeconds) && l.WindowDays() == other.WindowDays()
}

// History names one user's views in one list.
type History struct {
	UserID string
	List   List
}

// ID names the user and the list.
func (h History) ID() string { return cursor.Name(h.UserID, h.List.ID) }

// Capacity is the most views that the history keeps.
func (h History) Capacity() int {
	if IsGuest(h.UserID) {
		return min(h.List.Capacity, GuestCapacity)
	}
	return h.List.Capacity
}

// Visit is a view on its way to a history. With no ViewedAt it happens now.
type Visit struct {
	ItemID   string
	ViewedAt *time.Time
	Metadata *string
	// DropsMetadata takes the item's metadata away, if the visit has none.
	DropsMetadata bool
	// MetadataAt is set if Metadata came with an earlier view.
	MetadataAt *time.Time
	// IsMerged marks a view that comes from another user's history, and so is no new viewer.
	IsMerged bool
	// CountedUntil is the last window that counts that other user for the item, or 0.
	CountedUntil Day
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
	return cmp.Or(r.Visit.Validate(), valid.ID("userId", r.History.UserID), checkGuestMetadata(r))
}

// ViewJob is a view in a batch. Its output is the item's view as the history then holds it, or nil.
type ViewJob = batch.Job[Recording, *View]

// View is one row of a history.
type View struct {
	ItemID   string
	ViewedAt time.Time
	Metadata *string
	// MetadataAt is when Metadata came, if that was before ViewedAt. With no Metadata, it is when that was dropped.
	MetadataAt *time.Time
	// Place is where the row sorts, for cursors.
	Place cursor.Place
}

// Digest stands for an id in what is remembered for a user, such as an item's removal.
// It differs between users, so that one table cannot undo it for all.
func Digest(userID, id string) string {
	sum := sha256.Sum256([]byte(userID + "\n" + id))
	return hex.EncodeToString(sum[:8])
}

// Span is the time from one instant up to but not including another. Either may be left open.
type Span struct{ Since, Until *time.Time }

// Validate checks the bounds.
func (s Span) Validate() error {
	if s.Since != nil && s.Until != nil && s.Until.Before(*s.Since) {
		return fault.BadInput("until", "must not be before since")
	}
	return cmp.Or(valid.Instant("since", s.Since), valid.Instant("until", s.Until))
}

// Query asks for a page of the views in a span, less those of some items: the first after a place, or after an offset.
type Query struct {
	First, Offset int
	After         *cursor.Place
	Span
	Except []string
}

// IsForNewest reports whether the query is for the first page of the whole history.
func (q Query) IsForNewest() bool {
	return q.Offset == 0 && q.After == nil && q.Span == Span{} && len(q.Except) == 0
}

// Validate checks each field.
func (q Query) Validate() error {
	return cmp.Or(valid.Count("first", q.First), valid.AtLeast("offset", &q.Offset, 0), q.Span.Validate(), valid.IDs("except", q.Except))
}

// Page is a run of views, newest first.
type Page struct {
	Views []View
	// Total is how many views match. A first page may leave it at 0.
	Total                int
	HasPrevious, HasNext bool
}

// Hiding hides an item of a list, or shows it. With no Hidden, it leaves it as it is.
type Hiding struct {
	List   List
	ItemID string
	Hidden *bool
}

// HidingJob is a hiding in a batch. Its output is whether the item is then hidden.
type HidingJob = batch.Job[Hiding, bool]
