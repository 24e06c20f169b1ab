package histories

import (
	"cmp"
	"context"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/jobs"
	"github.com/topmost/topmost/internal/redisconn"
)

// merger is the chore of a merge or a claim.
type merger struct {
	FromUserID string `json:"fromUserId"`
	IntoUserID string `json:"intoUserId"`
}

// MergeHistory moves one user's views to another, in every list, and pauses the second if the first is paused.
func (s *Store) MergeHistory(ctx context.Context, fromUserID, intoUserID string) error {
	if err := cmp.Or(valid.ID("fromUserId", fromUserID), valid.ID("intoUserId", intoUserID), history.CheckAccount("intoUserId", intoUserID)); err != nil {
		return err
	}
	if fromUserID == intoUserID {
		return fault.BadInput("intoUserId", "must differ from fromUserId")
	}
	m := merger{FromUserID: fromUserID, IntoUserID: intoUserID}
	return s.mergeChore.Do(ctx, m, func(ctx context.Context) error { return s.mergeAll(ctx, m) })
}

// EndMergesInto ends the merges and claims into a user that are not finished, which would refill an erased history.
// What a full or failing store keeps it from moving stays where it is.
func (s *Store) EndMergesInto(ctx context.Context, userID string) error {
	if err := endInto(ctx, s.mergeChore, s.mergeAll, userID); err != nil {
		return err
	}
	return endInto(ctx, s.claimChore, s.finishClaim, userID)
}

func endInto(ctx context.Context, kind jobs.Chore[merger], finish func(context.Context, merger) error, userID string) error {
	unfinished, err := kind.Unfinished(ctx)
	if err != nil {
		return err
	}
	for _, m := range unfinished {
		if m.IntoUserID != userID {
			continue
		}
		err := kind.Freeing().Do(ctx, m, func(ctx context.Context) error {
			_ = finish(ctx, m) // the erasure must not wait for room
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// mergeAll copies views and then removes them, as the two users are on different slots. So a repeat finishes the job.
func (s *Store) mergeAll(ctx context.Context, m merger) error {
	lists, err := s.readLists(ctx)
	if err != nil {
		return err
	}
	for _, named := range lists {
		list, err := s.List(ctx, named.ID) // the settings may have changed while the other lists were merged
		if err != nil {
			return err
		}
		if err := s.merge(ctx, history.History{UserID: m.FromUserID, List: list}, history.History{UserID: m.IntoUserID, List: list}); err != nil {
			return err
		}
	}
	return s.carryPause(ctx, m.FromUserID, m.IntoUserID)
}

// carryPause comes after the views, which a paused account would ignore. The pause then holds a
// digest of the account, so that a repeat of the merge does not pause one that has resumed since.
func (s *Store) carryPause(ctx context.Context, fromUserID, intoUserID string) error {
	key, carried := s.keys.Paused(fromUserID), history.Digest(fromUserID, intoUserID)
	pause, err := redisconn.Get[*string](ctx, s.conn, "get", key)
	if pause == nil || *pause == carried {
		return err
	}
	if err := s.pause(ctx, intoUserID, true); err != nil {
		return err
	}
	if err := s.noteMerge(ctx, history.DefaultListID, fromUserID, intoUserID); err != nil { // a claim goes on to erase the guest's pause
		return err
	}
	_, err = redisconn.Get[*string](ctx, s.conn, "set", key, carried, "xx", "keepttl")
	return err
}

// merge goes oldest first, so that views with one time keep their order. The
// capacity bounds it, however fast the guest goes on viewing.
func (s *Store) merge(ctx context.Context, from, into history.History) error {
	for left := from.Capacity(); left > 0; left -= history.MergeSlice {
		page, err := s.oldest(ctx, from, history.MergeSlice)
		if err == nil {
			err = s.move(ctx, page.Views, from, into)
		}
		if err != nil || !page.HasPrevious {
			return err
		}
	}
	return nil
}

func (s *Store) move(ctx context.Context, views []history.View, from, into history.History) error {
	if len(views) == 0 {
		return nil
	}
	var visits []history.Visit
	copied := make([]unwantedView, 0, len(views))
	for _, view := range slices.Backward(views) {
		visits = append(visits, history.Visit{
			ItemID: view.ItemID, ViewedAt: &view.ViewedAt, Metadata: view.Metadata, MetadataAt: view.MetadataAt, IsMerged: true,
		})
		copied = append(copied, unwantedView{ID: view.ItemID, Score: &view.Place.Score, Metadata: view.Metadata})
	}
	if err := s.carryCounted(ctx, from, visits); err != nil {
		return err
	}
	if _, err := s.Record(ctx, into, visits...); err != nil {
		return err
	}
	if err := s.noteMerge(ctx, from.List.ID, from.UserID, into.UserID); err != nil {
		return err
	}
	_, err := s.removeViews(ctx, from, copied, false)
	return err
}
