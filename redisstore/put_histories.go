package redisstore

import (
	"context"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	putViewsScript   = redisconn.NewScript[putViewsArgs, redisconn.Nothing](lua, "lua/put_views.lua")
	putClearedScript = redisconn.NewScript[putClearedArgs, redisconn.Nothing](lua, "lua/put_cleared.lua")
)

type putViewsArgs struct {
	History historyArg  `json:"history"`
	Late    bool        `json:"late"`
	Views   []givenView `json:"views"`
}

type givenView struct {
	ID       string  `json:"id"`
	Score    int64   `json:"score"`
	Metadata *string `json:"metadata,omitempty"`
}

type putClearedArgs struct {
	History historyArg `json:"history"`
	At      int64      `json:"at"`
}

// PutViews stores views that the caller has validated, with their exact order.
// If they are late, a pause, a clearing or a newer view keeps them out, as in Record.
func (s *Store) PutViews(ctx context.Context, h history.History, views []archive.View, late bool) error {
	for slice := range slices.Chunk(views, putSlice) {
		args := putViewsArgs{History: s.historyArg(h), Late: late, Views: make([]givenView, len(slice))}
		for i, view := range slice {
			args.Views[i] = givenView{ID: view.ItemID, Score: view.ViewedAt.UnixMilli()*arrivals + int64(view.Arrival), Metadata: view.Metadata}
		}
		if _, err := putViewsScript.Run(ctx, s.conn, args); err != nil {
			return err
		}
	}
	return nil
}

// PutCleared makes a history ignore late views from before a time. It removes none.
func (s *Store) PutCleared(ctx context.Context, h history.History, at time.Time) error {
	_, err := putClearedScript.Run(ctx, s.conn, putClearedArgs{History: s.historyArg(h), At: at.UnixMilli()})
	return err
}
