package behaviour_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const arrowFields = `{ rankYesterday user { id } }`

var withMovement = testkit.Vars{"rankMovement": true}

type arrow struct {
	RankYesterday *int
	User          struct{ ID string }
}

type arrows []arrow

// String writes each row as its user and their rank of yesterday: "c:3 d:-".
func (rows arrows) String() string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = row.User.ID + ":-"
		if row.RankYesterday != nil {
			texts[i] = fmt.Sprint(row.User.ID, ":", *row.RankYesterday)
		}
	}
	return strings.Join(texts, " ")
}

func arrowsAt(reply testkit.Response, path string) string {
	if strings.HasPrefix(reply.At(path), "{") {
		return arrows{testkit.Get[arrow](reply.T, reply, path)}.String()
	}
	return testkit.Get[arrows](reply.T, reply, path).String()
}

// cameFrom checks all rows of the standings, twice so that the second come from the cache.
func (b testBoard) cameFrom(want string) {
	for range 2 {
		require.Equal(b.T, want, arrowsAt(b.read("top "+arrowFields), "top"), "standings(%s)", b.stretch)
	}
}

// mayAt returns an hour of a day in May 2026, in UTC. The 4th is a Monday.
func mayAt(day, hour int) time.Time { return time.Date(2026, 5, day, hour, 0, 0, 0, time.UTC) }

// overMidnights runs a test on the embedded store, whose clock moves, and on Redis, which only forgets the day's
// changes. Its ALL_TIME leaderboard with rankMovement is "b", and the function that it gets begins the next day.
func overMidnights(t *testing.T, settings testkit.Vars, test func(t *testing.T, b testBoard, nextDay func())) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		testkit.Simulate(t, mayAt(5, 12), func(t *testing.T, sim *testkit.Simulation) {
			test(t, newBoard(sim.Client, "b", withMovement, settings), func() { sim.SkipTo(time.Now().Add(24 * time.Hour)) })
		})
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		store := testkit.SharedRedis(t)
		b := newBoard(store.Serve(t).Client, "b", withMovement, settings, testkit.Vars{"timeZone": boardNoon(t).Location().String()})
		test(t, b, func() { store.ForgetToday(t, "b") })
	})
}
