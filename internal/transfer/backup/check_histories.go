package backup

import (
	"cmp"
	"context"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
)

func (c *checker) historyList(ctx context.Context, list history.List) error {
	if err := cmp.Or(list.Validate(), checkRetention(list.RetentionSeconds)); err != nil {
		return err
	}
	c.lists[list.ID] = list
	return c.store.Histories.CheckListImport(ctx, list)
}

// ofHistories is check for the records of histories and items.
func (c *checker) ofHistories(r archive.Record) (expired bool, err error) {
	switch {
	case r.View != nil:
		return c.outlived(r.View.ListID, r.View.ViewedAt), cmp.Or(c.list(r.View.ListID), r.View.Validate(), c.past("viewedAt", r.View.ViewedAt))
	case r.Cleared != nil:
		mark := r.Cleared
		return c.outlived(mark.ListID, mark.At), cmp.Or(c.list(mark.ListID), valid.ID("userId", mark.UserID), c.past("at", mark.At))
	case r.Removed != nil:
		return c.mark(r.Removed.Mark, r.Removed.Validate())
	case r.ClearedSpan != nil:
		return c.mark(r.ClearedSpan.Mark, r.ClearedSpan.Validate())
	case r.Counted != nil:
		return false, cmp.Or(c.list(r.Counted.ListID), valid.ID("userId", r.Counted.UserID))
	case r.Paused != nil:
		return false, valid.ID("userId", r.Paused.UserID)
	case r.Claim != nil:
		expired, err := c.deadline(r.Claim.ExpiresAt)
		return expired, cmp.Or(r.Claim.Validate(), err)
	case r.HiddenItem != nil:
		return false, cmp.Or(c.list(r.HiddenItem.ListID), valid.ID("itemId", r.HiddenItem.ItemID))
	}
	return false, cmp.Or(c.list(r.Item.ListID), valid.ID("itemId", r.Item.ItemID), r.Item.Card().ValidateItem())
}

// mark checks a removal's or a span's mark. restErr is from the record's other fields.
func (c *checker) mark(mark archive.Mark, restErr error) (expired bool, err error) {
	return c.outlived(mark.ListID, mark.At), cmp.Or(c.list(mark.ListID), valid.ID("userId", mark.UserID), c.past("at", mark.At), restErr)
}

func (c *checker) guest(userID string, guest archive.Guest) (expired bool, err error) {
	switch isGuest := history.IsGuest(userID); {
	case isGuest && guest.ExpiresAt == nil:
		return false, fault.BadInput("expiresAt", "is missing, and userId is a guest's")
	case isGuest:
		return c.deadline(*guest.ExpiresAt)
	case guest.ExpiresAt != nil:
		return false, fault.BadInput("expiresAt", "goes only with a guest's userId")
	}
	return false, nil
}

// deadline checks when a guest's data, or the record of their claim, expires.
func (c *checker) deadline(at time.Time) (expired bool, err error) {
	if at.After(c.now.Add(history.GuestLifetime + valid.ClockSlack)) {
		return false, fault.BadInput("expiresAt", "is more than 30 days ahead: the store's clock says %s", c.now.Format(time.RFC3339))
	}
	return !at.After(c.now), valid.Instant("expiresAt", &at)
}

func (c *checker) list(id string) error {
	if _, known := c.lists[id]; !known {
		return fault.BadInput("listId", "no earlier line has the history list %.128q", id)
	}
	return nil
}

func (c *checker) outlived(listID string, t time.Time) bool {
	retention := c.lists[listID].RetentionSeconds
	return retention != nil && c.now.Sub(t) >= time.Duration(*retention)*time.Second
}
