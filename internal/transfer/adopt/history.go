package adopt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/transfer"
	"github.com/topmost/topmost/redisstore"
)

const (
	// historyWidth is how many sorted sets are copied at once.
	historyWidth = 16
	// leastMillis tells the units apart: Unix milliseconds passed it in 1973, and Unix seconds will in the year 5138.
	leastMillis = 1e11
)

var globEscaper = strings.NewReplacer(`\`, `\\`, `?`, `\?`, `[`, `\[`, `]`, `\]`)

// Histories is the job of copying one sorted set for each user into a history list.
type Histories struct {
	From *redisconn.Conn
	// Pattern is the sets' name, with * for the user id.
	Pattern string
	// Seconds says that scores are Unix seconds, not milliseconds.
	Seconds bool

	Store *redisstore.Store
	// Keys are the store's own, which the pattern must not pick up if the two share a Redis.
	Keys   keys.Space
	List   history.List
	DryRun bool
	Meter  *transfer.Meter
}

// Tally counts the sorted sets read, their views within the list's capacity,
// and the keys that match the pattern but are of another type.
type Tally struct{ Users, Views, OtherKeys int }

// Run reads the source twice: to check it, and unless this is a dry run, to write it.
func (h Histories) Run(ctx context.Context) (Tally, error) {
	if strings.Count(h.Pattern, "*") != 1 {
		return Tally{}, fmt.Errorf("--key must have exactly one *, for the user id, as in 'seen:*'; it is %q", h.Pattern)
	}
	h.Meter.Start("Checking histories")
	tally, err := h.pass(ctx, false)
	switch {
	case err != nil:
		return tally, fmt.Errorf("%w; nothing was written", err)
	case tally.Users == 0:
		return tally, fmt.Errorf("the source has no sorted set that matches %q", h.Pattern)
	case h.DryRun:
		return tally, nil
	}
	h.Meter.Start("Writing histories")
	tally, err = h.pass(ctx, true)
	if err != nil {
		return tally, fmt.Errorf("%w; some views may be written, and it is safe to repeat the command", err)
	}
	return tally, nil
}

func (h Histories) pass(ctx context.Context, write bool) (tally Tally, err error) {
	now, err := h.Store.Now(ctx)
	if err != nil {
		return tally, err
	}
	err = h.From.Scan(ctx, globEscaper.Replace(h.Pattern), func(names []string) error {
		names = slices.DeleteFunc(names, h.Keys.Owns)
		counts := make([]int, len(names))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(historyWidth)
		for i, key := range names {
			group.Go(func() (err error) {
				counts[i], err = h.copy(ctx, key, now, write)
				if err != nil {
					return fmt.Errorf("key %.200q: %w", key, err)
				}
				return nil
			})
		}
		err := group.Wait()
		for _, views := range counts {
			tally.Views += views
			if views > 0 {
				tally.Users++
			} else {
				tally.OtherKeys++
			}
		}
		h.Meter.Add(len(names))
		return err
	})
	return tally, err
}

// copy returns how many views it read: none for a key that is no sorted set.
func (h Histories) copy(ctx context.Context, key string, now time.Time, write bool) (int, error) {
	members, err := redisconn.Get[redisconn.Members](ctx, h.From, "zrevrange", key, 0, h.List.Capacity-1, "withscores")
	if redisconn.IsWrongType(err) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	before, after, _ := strings.Cut(h.Pattern, "*")
	userID := key[len(before) : len(key)-len(after)]
	if err := cmp.Or(valid.ID("userId", userID), history.CheckAccount("userId", userID)); err != nil {
		return 0, err
	}
	slices.Reverse(members)
	views := make([]archive.View, len(members))
	for i, m := range members {
		view := archive.View{UserID: userID, ItemID: m.Name}
		view.ViewedAt, err = h.timeOf(m.Score, now)
		if err == nil {
			err = view.Validate()
		}
		if err != nil {
			return 0, fmt.Errorf("member %.140q with score %s: %w", m.Name, leaderboard.FormatNumber(m.Score), err)
		}
		if i > 0 && view.ViewedAt.Equal(views[i-1].ViewedAt) {
			view.Arrival = min(views[i-1].Arrival+1, archive.MaxArrival)
		}
		views[i] = view
	}
	if write {
		err = h.Store.Histories.PutViews(ctx, history.History{UserID: userID, List: h.List}, views, true)
	}
	return len(views), err
}

func (h Histories) timeOf(score float64, now time.Time) (time.Time, error) {
	millis, latest := score, float64(now.Add(valid.ClockSlack).UnixMilli())
	if h.Seconds {
		millis *= 1000
	}
	switch {
	case millis >= leastMillis && millis <= latest:
		return time.UnixMilli(min(int64(math.Round(millis)), now.UnixMilli())), nil
	case h.Seconds:
		return now, errors.New("it is no past time in Unix seconds; for milliseconds, leave out --seconds")
	default:
		return now, errors.New("it is no past time in Unix milliseconds; for seconds, add --seconds")
	}
}
