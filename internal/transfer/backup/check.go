package backup

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/redisstore"
)

// finalSlack is how far the exported store's clock may have been ahead.
const finalSlack = time.Minute

// checker validates records in the order of their file. It writes nothing.
type checker struct {
	store *redisstore.Store
	now   time.Time
	// boards and lists are those that the file has named so far.
	boards map[string]*leaderboard.Board
	lists  map[string]history.List
	// standings are those of the latest record that names a stretch.
	standings *leaderboard.Standings
}

func newChecker(ctx context.Context, store *redisstore.Store) (*checker, error) {
	now, err := store.Now(ctx)
	return &checker{store: store, now: now, boards: map[string]*leaderboard.Board{}, lists: map[string]history.List{}}, err
}

// check validates a record, and reports whether it has expired since the export.
func (c *checker) check(ctx context.Context, r archive.Record) (expired bool, err error) {
	switch {
	case r.Leaderboard != nil:
		return c.leaderboard(ctx, r.Leaderboard)
	case r.Entry != nil:
		return c.entry(r.Entry)
	case r.Seat != nil:
		return c.ofLeague(r.Seat.LeaderboardID, r.Seat.Stretch, r.Seat.Validate)
	case r.Cohort != nil:
		return c.ofLeague(r.Cohort.LeaderboardID, r.Cohort.Stretch, r.Cohort.Validate)
	case r.Tier != nil: // a tier outlasts its standings
		_, err := c.ofLeague(r.Tier.LeaderboardID, r.Tier.Stretch, r.Tier.Validate)
		return err == nil && c.standings.Board.Expired(), err
	case r.Segments != nil:
		return c.ownSegments(r.Segments)
	case r.TeamEntry != nil:
		return c.teamEntry(r.TeamEntry)
	case r.Ban != nil || r.Hiding != nil:
		ruling := cmp.Or(r.Ban, r.Hiding).Ruling()
		board, err := c.board(ruling.LeaderboardID)
		return err == nil && board.Expired(), cmp.Or(err, ruling.Validate())
	case r.Result != nil:
		if _, err := c.ofFinal(r.Result.LeaderboardID, r.Result.Stretch, r.Result.Validate); err != nil {
			return false, err
		}
		return c.entry(&r.Result.Entry)
	case r.Final != nil:
		return c.ofFinal(r.Final.LeaderboardID, r.Final.Stretch, r.Final.Validate)
	case r.Profile != nil:
		return false, cmp.Or(valid.ID("userId", r.Profile.UserID), r.Profile.Card().ValidateProfile())
	case r.TeamProfile != nil:
		return false, cmp.Or(valid.ID("teamId", r.TeamProfile.TeamID), r.TeamProfile.Card().ValidateProfile())
	case r.CachedProfile != nil:
		return false, valid.ID("userId", r.CachedProfile.UserID)
	case r.HistoryList != nil:
		return false, c.historyList(ctx, *r.HistoryList)
	}
	guestExpired, guestErr := c.guest(r.GuestOf())
	expired, err = c.ofHistories(r)
	return expired || guestExpired, cmp.Or(err, guestErr)
}

func (c *checker) leaderboard(ctx context.Context, record *archive.Leaderboard) (expired bool, err error) {
	settings := &record.Settings
	for _, bound := range []*time.Time{settings.StartsAt, settings.EndsAt} {
		if bound != nil {
			*bound = bound.UTC().Truncate(time.Millisecond) // as the API would
		}
	}
	if err := cmp.Or(record.Validate(), checkRetention(settings.RetentionSeconds)); err != nil {
		return false, err
	}
	if until := record.AnnouncedUntil; until != nil && until.After(c.now.Add(finalSlack)) {
		return false, fault.BadInput("announcedUntil", "is in the future: the store's clock says %s", c.now.Format(time.RFC3339))
	}
	if c.boards[settings.ID] != nil {
		return false, fault.BadInput("id", "leaderboard %q is in the file twice", settings.ID)
	}
	board := &leaderboard.Board{Settings: settings, Now: c.now}
	c.boards[settings.ID] = board
	if record.LatestPlayed != "" {
		if err := c.pickInLeague("latestPlayed", settings.ID, record.LatestPlayed); err != nil {
			return false, err
		}
	}
	if err := record.CheckUnsettled(c.now.Add(finalSlack)); err != nil {
		return false, err
	}
	if board.Expired() {
		return true, nil
	}
	existing, err := c.store.Boards.Leaderboard(ctx, settings.ID)
	if err != nil || existing == nil {
		return false, err
	}
	if err := c.keepsWebhookIDs(ctx, record, existing); err != nil {
		return false, err
	}
	if settings.Visibility == leaderboard.Restricted && existing.Visibility != leaderboard.Restricted {
		return false, fault.New(fault.Conflict, "visibility",
			"leaderboard %q is RESTRICTED in the file but %s in the store, where more people could read it; restrict it first", settings.ID, existing.Visibility)
	}
	err = existing.CheckSameAs(settings.WithVisibility(existing.Visibility))
	if fault.CodeOf(err) == fault.Conflict {
		return false, fmt.Errorf("%w; update it to match, delete it, or use another --key-prefix", err)
	}
	return false, err
}

// keepsWebhookIDs refuses to put announced results under another generation, from which a message's id is made.
func (c *checker) keepsWebhookIDs(ctx context.Context, record *archive.Leaderboard, existing *leaderboard.Board) error {
	if record.AnnouncedUntil == nil || record.Generation == "" || record.Generation == existing.Generation {
		return nil
	}
	if isEmpty, err := c.store.Boards.IsEmpty(ctx, existing); isEmpty || err != nil {
		return err
	}
	return fault.New(fault.Conflict, "generation", "leaderboard %q was created anew in the store, so its results would be announced "+
		"with another webhook-id, and could be paid twice; delete it first, or remove this field to accept that", record.ID)
}

// checkRetention applies the limit that the API has from GraphQL's Int.
func checkRetention(seconds *int) error {
	if seconds == nil {
		return nil
	}
	return valid.Between("retentionSeconds", *seconds, 0, math.MaxInt32)
}

func (c *checker) entry(entry *archive.Entry) (expired bool, err error) {
	if err := c.pick("stretch", entry.LeaderboardID, entry.Stretch); err != nil {
		return false, err
	}
	board := c.standings.Board
	if err := cmp.Or(entry.Validate(), board.CheckTiebreakers(entry.Tiebreakers), c.past("reachedAt", entry.ReachedAt)); err != nil {
		return false, err
	}
	if err := c.shares(entry); err != nil {
		return false, err
	}
	if entry.ConfirmedAt != nil {
		if err := c.past("confirmedAt", *entry.ConfirmedAt); err != nil {
			return false, err
		}
	}
	if entry.Seat != nil {
		return c.ofLeague(entry.LeaderboardID, entry.Stretch, entry.Seat.Validate)
	}
	return !board.Keeps(c.standings.Stretch), nil
}

// ofFinal checks a record that belongs to the results of one stretch. Results that came too early would close standings that are still open.
func (c *checker) ofFinal(boardID, stretch string, validate func() error) (expired bool, err error) {
	if err := c.pick("stretch", boardID, stretch); err != nil {
		return false, err
	}
	if at := c.standings.FinalAt(); at == nil || at.After(c.now.Add(finalSlack)) {
		return false, fault.BadInput("stretch", "%s of leaderboard %q is not final: the store's clock says %s", stretch, boardID, c.now.Format(time.RFC3339))
	}
	return !c.standings.Board.Keeps(c.standings.Stretch), validate()
}

// ofLeague checks a record that belongs to one stretch of a league.
func (c *checker) ofLeague(boardID, stretch string, validate func(*leaderboard.League) error) (expired bool, err error) {
	if err := c.pickInLeague("stretch", boardID, stretch); err != nil {
		return false, err
	}
	board := c.standings.Board
	return !board.Keeps(c.standings.Stretch), validate(board.League)
}

func (c *checker) pickInLeague(field, boardID, stretch string) error {
	if err := c.pick(field, boardID, stretch); err != nil {
		return err
	}
	if !c.standings.HasCohorts() {
		return fault.BadInput(field, "leaderboard %q has no league in %s", boardID, stretch)
	}
	return nil
}

// pick sets c.standings to those of a stretch, whose name came from field.
func (c *checker) pick(field, boardID, name string) error {
	board, err := c.board(boardID)
	if err != nil {
		return err
	}
	if c.standings != nil && c.standings.Board == board && c.standings.Name == name {
		return nil
	}
	stretch, err := board.StretchNamed(name)
	if err != nil || !slices.Contains(board.Periods, stretch.Period) {
		return fault.BadInput(field, "%.64q is no stretch of a leaderboard with %s", name, board.DescribeCalendar())
	}
	if err := board.CheckImportInto(field, stretch); err != nil {
		return err
	}
	// An entry in a future period would settle the league's current one.
	if board.HasLeagueIn(stretch.Period) && stretch.Start.After(c.now) {
		return fault.BadInput(field, "%s is in the future: the store's clock says %s", name, c.now.Format(time.RFC3339))
	}
	c.standings = &leaderboard.Standings{Board: board, Stretch: stretch}
	return nil
}

func (c *checker) board(id string) (*leaderboard.Board, error) {
	if board := c.boards[id]; board != nil {
		return board, nil
	}
	return nil, fault.BadInput("leaderboardId", "no earlier line has the leaderboard %.128q", id)
}

// past refuses a time in the future. A view with such a time would stay ahead of all real ones.
func (c *checker) past(field string, t time.Time) error {
	if t.After(c.now.Add(valid.ClockSlack)) {
		return fault.BadInput(field, "is in the future: the store's clock says %s", c.now.Format(time.RFC3339))
	}
	return valid.Instant(field, &t)
}
