package histories

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

// putSlice is how many views one script stores: a few milliseconds' worth.
const putSlice = 500

var (
	putViewsScript   = redisconn.NewScript[putViewsArgs, redisconn.Nothing](lua, "lua/put_views.lua")
	putClearedScript = redisconn.NewScript[putClearedArgs, redisconn.Nothing](lua, "lua/put_cleared.lua")
	putMarksScript   = redisconn.NewBatchScript[historyArgs, givenMark, redisconn.Nothing, redisconn.Nothing](lua, "lua/put_marks.lua")
)

type putViewsArgs struct {
	History historyArg  `json:"history"`
	Late    bool        `json:"late"`
	Views   []givenView `json:"views"`
}

type givenView struct {
	ID         string  `json:"id"`
	Score      int64   `json:"score"`
	Metadata   *string `json:"metadata,omitempty"`
	MetadataAt *int64  `json:"metadataAt,omitempty"`
	// Mark is for a late view.
	Mark string `json:"mark,omitempty"`
}

type putClearedArgs struct {
	History historyArg `json:"history"`
	At      int64      `json:"at"`
}

// givenMark is of an item, or else of a span.
type givenMark struct {
	At     int64  `json:"at"`
	Mark   string `json:"mark,omitempty"`
	Since  int64  `json:"since"`
	Before int64  `json:"before"`
}

// CheckListImport refuses other settings for a list that has histories, since they would delete views, or keep them too long.
func (s *Store) CheckListImport(ctx context.Context, file history.List) error {
	stored, list, err := s.storedList(ctx, file.ID)
	isNew := stored == "" && file.ID != history.DefaultListID
	if err != nil || isNew || list.HasSettingsOf(file) {
		return err
	}
	return s.conn.Scan(ctx, s.keys.ListPattern(file.ID), func(names []string) error {
		if len(names) == 0 {
			return nil
		}
		settings, _ := json.Marshal(list) // text and numbers always encode
		return fault.New(fault.Conflict, "historyList",
			"has histories in the store, under other settings: %s; put those in this line, or configure the list to match it", settings)
	})
}

// PutViews stores views that the caller has validated, with their exact order, in place of their items' views and metadata.
// If they are late, metadata stays, and a pause, a clearing, a mark or a newer view keeps them out, as in Record.
func (s *Store) PutViews(ctx context.Context, h history.History, views []archive.View, late bool) error {
	arg, err := s.writtenArg(ctx, h, late)
	if err != nil {
		return err
	}
	for slice := range slices.Chunk(views, putSlice) {
		args := putViewsArgs{History: arg, Late: late, Views: make([]givenView, len(slice))}
		for i, view := range slice {
			args.Views[i] = givenView{
				ID: view.ItemID, Score: view.ViewedAt.UnixMilli()*arrivals + int64(view.Arrival),
				Metadata: view.Metadata, MetadataAt: redisconn.Millis(view.MetadataAt),
			}
			if late {
				args.Views[i].Mark = ItemMark(h.UserID, view.ItemID)
			}
		}
		if _, err := putViewsScript.Run(ctx, s.conn, args); err != nil {
			return err
		}
	}
	return nil
}

// PutCleared makes a history ignore late views from before a time. It removes none.
func (s *Store) PutCleared(ctx context.Context, h history.History, at time.Time) error {
	arg, err := s.writtenArg(ctx, h, false)
	if err != nil {
		return err
	}
	_, err = putClearedScript.Run(ctx, s.conn, putClearedArgs{History: arg, At: at.UnixMilli()})
	return err
}

// PutPaused pauses a user. Unlike SetPaused, it does not count as a guest's activity.
func (s *Store) PutPaused(ctx context.Context, userID string) error {
	return s.pause(ctx, userID, true)
}

// PutRemoved makes a history ignore an item's late views. It removes none.
func (s *Store) PutRemoved(ctx context.Context, h history.History, mark archive.Removed) error {
	return s.putMark(ctx, h, givenMark{At: mark.At.UnixMilli(), Mark: markPrefix + mark.Digest()})
}

// PutClearedSpan is PutRemoved for the views in a span.
func (s *Store) PutClearedSpan(ctx context.Context, h history.History, mark archive.ClearedSpan) error {
	return s.putMark(ctx, h, givenMark{At: mark.At.UnixMilli(), Since: mark.Since.UnixMilli(), Before: mark.Until.UnixMilli()})
}

func (s *Store) putMark(ctx context.Context, h history.History, mark givenMark) error {
	arg, err := s.writtenArg(ctx, h, true)
	if err != nil {
		return err
	}
	return putMarksScript.Run(ctx, s.conn, redisconn.Batch[historyArgs, givenMark]{Args: historyArgs{arg}, Items: []givenMark{mark}}).Err
}
