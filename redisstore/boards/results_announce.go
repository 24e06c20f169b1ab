package boards

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// A leaderboard's own keys say which of its results have been announced. The queue
// of finals only says when to look, so it can be lost and built again.

// safetyDelay is when a leaderboard is looked at if the server that changes it dies right after.
const safetyDelay = 3 * time.Second

var unannouncedScript = redisconn.NewScript[unannouncedArgs, struct{ Waiting []string }](lua, "lua/unannounced.lua")

type unannouncedArgs struct {
	Board     boardArg     `json:"board"`
	Stretches []stretchArg `json:"stretches"`
	// Stretches has all that became final after StoredUntil, or its stand-in, and up to LookedUntil.
	StoredUntil string `json:"storedUntil"`
	LookedUntil int64  `json:"lookedUntil"`
}

// rescheduling runs a write that may change when a leaderboard's standings become final.
func (s *Store) rescheduling(ctx context.Context, settings *leaderboard.Settings, write func() error) error {
	if settings.FinalAfterSeconds == nil {
		return write()
	}
	if err := s.finals.Hasten(ctx, safetyDelay, settings.ID); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	return s.finals.Hasten(ctx, 0, settings.ID)
}

// ScheduleFinals makes each leaderboard whose standings become final due in the queue of finals.
func (s *Store) ScheduleFinals(ctx context.Context) error {
	return s.sweep(ctx, func(boards []*leaderboard.Board) ([]error, error) {
		var ids []string
		for _, board := range boards {
			if board.FinalAfterSeconds != nil {
				ids = append(ids, board.ID)
			}
		}
		return nil, s.finals.Hasten(ctx, 0, ids...)
	})
}

// announcing is how far a leaderboard's announcements have come.
type announcing struct {
	// until is nil if no server of the store has had a webhook. Standings that were final by then need no announcement.
	until *time.Time
	// stored is the hash's field, which is "" until the first look.
	stored    string
	importing bool
}

func (s *Store) announcingOf(ctx context.Context, board *leaderboard.Board) (announcing, error) {
	fields, err := redisconn.Get[struct {
		AnnouncedUntil, FinalSince *time.Time
		Importing                  *string
	}](ctx, s.conn, "hmget", s.keysOf(board).Hash, "announcedUntil", "finalSince", "importing")
	found := announcing{until: fields.AnnouncedUntil, importing: fields.Importing != nil}
	if err != nil {
		return found, err
	}
	if found.until != nil {
		found.stored = strconv.FormatInt(found.until.UnixMilli(), 10)
		return found, nil
	}
	found.until, err = s.finals.Opened(ctx)
	if found.until != nil && fields.FinalSince != nil && fields.FinalSince.After(*found.until) {
		found.until = fields.FinalSince
	}
	return found, err
}

// Unannounced returns a leaderboard as it now is, and its final standings that the webhook has yet to deliver.
func (s *Store) Unannounced(ctx context.Context, id string) (board *leaderboard.Board, waiting []*leaderboard.Standings, err error) {
	board, err = s.change(ctx, "id", id, func(board *leaderboard.Board) error {
		if board.FinalAfterSeconds == nil {
			return nil
		}
		progress, err := s.announcingOf(ctx, board)
		if err != nil || progress.until == nil {
			return err
		}
		due, err := s.finalAfter(ctx, board, *progress.until)
		switch {
		case err != nil:
			return err
		case len(due) > 0 && progress.importing:
			return leaderboard.HalfImported(board.ID)
		case len(due) == 0 && progress.stored != "": // the first look is noted too, so that the queues can be lost
			return nil
		}
		names := s.keysOf(board)
		found, err := unannouncedScript.Run(ctx, s.conn, unannouncedArgs{
			Board: s.boardArg(board), Stretches: newStretchArgs(board, names, due),
			StoredUntil: progress.stored, LookedUntil: board.Now.UnixMilli(),
		})
		if err == nil {
			waiting, err = standingsNamed(board, found.Waiting)
		}
		return err
	})
	return board, waiting, err
}

// finalAfter returns the kept stretches that have become final after a time.
func (s *Store) finalAfter(ctx context.Context, board *leaderboard.Board, t time.Time) ([]leaderboard.Stretch, error) {
	leastEnd := t.UnixMilli() - *redisconn.SecondsAsMillis(board.FinalAfterSeconds)
	names, err := redisconn.Get[[]string](ctx, s.conn, "zrangebyscore", s.keysOf(board).Stretches, leastEnd, "+inf")
	if err != nil {
		return nil, err
	}
	stretches, err := stretchesNamed(board, names)
	return slices.DeleteFunc(stretches, func(stretch leaderboard.Stretch) bool {
		return !board.IsFinal(stretch) || !board.FinalOf(stretch).After(t) || !board.Keeps(stretch)
	}), err
}

// NoteAnnounced notes that final standings need no more deliveries.
func (s *Store) NoteAnnounced(ctx context.Context, st *leaderboard.Standings) error {
	return s.conn.Do(ctx, "hdel", s.keysOf(st.Board).Standings(st.Name).Results, "unannounced")
}
