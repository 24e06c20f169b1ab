package behaviour_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const oneDay = 24 * time.Hour

// leaveEveryKey gives a history views, metadata and each kind of mark.
func (h userHistory) leaveEveryKey() {
	h.clear(nil, nil)
	h.clear(viewTime(0), viewTime(1))
	h.remove("removed")
	h.record(viewRow{ItemID: "a"}.noting("note"))
}

// requireDeadline checks all keys of a history that leaveEveryKey has filled. No time is left of keys that never expire.
func (h userHistory) requireDeadline(dump testkit.Dump, left time.Duration) {
	for _, part := range []string{"views", "metadata", "cleared", "removed", "spans"} {
		name := "{u:" + h.user + "}:" + part + ":" + h.list
		require.Contains(h.T, dump, name)
		require.InDelta(h.T, left, dump[name].TTL, float64(10*time.Minute), name)
	}
}

// afterChores stops a server once the store has no chore left, and returns the store's keys.
func afterChores(t *testing.T, store *testkit.Store, server *testkit.Server) (dump testkit.Dump) {
	t.Helper()
	for wait := time.Second; ; wait *= 2 { // the embedded store can be looked into only while no server runs
		time.Sleep(wait)
		server.Stop()
		if dump = store.Dump(t); len(dump.Mentioning("chores")) == 0 {
			return dump
		}
		require.Less(t, wait, testkit.Patience, "a chore is not finished")
		server = store.Hurried().Serve(t)
	}
}

func TestANewRetentionReachesUsersWhoStayAway(t *testing.T) {
	const day = 86400
	changes := map[string]struct {
		retentions     []any
		account, guest time.Duration
	}{
		"added":   {[]any{nil, 7 * day}, 7 * oneDay, 7 * oneDay},
		"lifted":  {[]any{3600, nil}, 0, guestLifetime},
		"longer":  {[]any{3600, 90 * day}, 90 * oneDay, guestLifetime},
		"mistake": {[]any{nil, 1}, oneDay, oneDay},
		"undone":  {[]any{nil, 1, 7 * day, nil}, 0, guestLifetime},
		"same":    {[]any{3600, 3600}, time.Hour, time.Hour},
	}
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := serveGuests(t, store.Hurried(), "--guest-list", strings.Join(slices.Collect(maps.Keys(changes)), ","))
		ann, guest := annsHistory(server), newGuest(server)
		for list, change := range changes {
			ann.in(list).configure(10, change.retentions[0]).leaveEveryKey()
			guest.in(list).leaveEveryKey()
		}
		ann.later()
		for list, change := range changes {
			for _, retention := range change.retentions[1:] {
				ann.in(list).configure(10, retention)
			}
		}
		dump := afterChores(t, store, server)
		for list, change := range changes {
			ann.in(list).requireDeadline(dump, change.account)
			guest.in(list).requireDeadline(dump, change.guest)
		}
	})
}

func TestAnAppliedRetentionReachesHistoriesWithNoServerRunning(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		ann := annsHistory(server).in("films").configure(10, 3600)
		ann.leaveEveryKey()
		server.Stop()
		store.MustRun(t, `historyLists: [{id: films, retentionSeconds: null}]`, "apply", "-")
		ann.requireDeadline(store.Dump(t), 0)
	})
}

func TestANewRetentionReachesViewsFromAServerThatHadTheOldOne(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	server := store.Serve(t)
	here, there := annsHistory(server).in("films").configure(10, 3600), annsHistory(store.Serve(t)).in("films")
	there.view("so that it has read the list")
	here.configure(10, nil)
	for i := range 20 {
		there.of(fmt.Sprint("user", i)).view("a")
	}
	testkit.Await(t, "the pass to end", func() bool { return len(store.Dump(t).Mentioning("chores")) == 0 })
	for name, key := range store.Dump(t) {
		require.Zero(t, key.TTL, name)
	}
}
