package behaviour_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/testkit"
)

func TestMergeSyncsAGuestsViewsLateInEveryList(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		guest, films := h.of("guest"), h.in("films").configure(2, nil)
		h.sync(viewAt("a", 10).noting("ann's"), viewAt("b", 20).noting("ann's"), viewAt("c", 30))
		guest.sync(viewAt("b", 15).noting("guest's"), viewAt("a", 25).noting("guest's"), viewAt("z", 30), viewAt("y", 30))
		films.sync(viewAt("f", 2))
		guest.in("films").sync(viewAt("e", 1), viewAt("g", 3))

		for range 2 {
			require.JSONEq(t, `[{"totalCount": 5, "list": {"id": "default"}}, {"totalCount": 2, "list": {"id": "films"}}]`,
				h.mergeFrom(guest).At("mergeHistory.histories"))
			h.holdsViews(viewAt("y", 30), viewAt("z", 30), viewAt("c", 30), viewAt("a", 25).noting("guest's"), viewAt("b", 20).noting("ann's"))
			films.holds("g", "f")
			guest.holds()
			guest.in("films").holds()
		}
	})
}

func TestMergeObeysTheAccountsClearingAndPause(t *testing.T) {
	eachHistory(t, func(_ *testing.T, h userHistory) {
		guest := h.of("guest")
		guest.record(viewAt("before", 0))
		h.clear(nil, nil)
		guest.view("after")
		h.mergeFrom(guest)
		h.holds("after")

		guest.view("while paused")
		h.pause(true)
		h.mergeFrom(guest)
		h.holds("after")
		guest.holds()
	})
}

func TestARepeatedMergeDoesNotPauseAnAccountThatHasResumed(t *testing.T) {
	eachHistory(t, func(_ *testing.T, h userHistory) {
		visitor := h.of("visitor")
		visitor.pause(true)
		h.mergeFrom(visitor)
		h.view("while paused")
		h.pause(false)
		h.mergeFrom(visitor)
		h.view("resumed")
		visitor.view("still paused")
		visitor.holds()

		visitor.pause(false)
		visitor.pause(true)
		h.mergeFrom(visitor)
		h.view("paused anew")
		h.holds("resumed")
	})
}

func TestMergeKeepsTheOrderAcrossSlices(t *testing.T) {
	eachHistory(t, func(_ *testing.T, h userHistory) {
		guest, views := h.of("guest"), viewSeries(501, 300)
		guest.sync(views...)
		// What a merge leaves if it fails between copying a slice and removing it.
		h.sync(views[:250]...)
		h.mergeFrom(guest)
		h.holdsViews(newestViewsFirst(views)...)
		guest.holds()
	})
}

func TestMergeLosesNothingOfAGuestWhoGoesOnViewing(t *testing.T) {
	t.Parallel()
	h := annsHistory(testkit.SharedRedis(t).Serve(t)).configure(10_000, nil)
	guest, views := h.of("guest"), viewSeries(2000, 1)
	guest.sync(views...)

	var merged atomic.Bool
	var viewer sync.WaitGroup
	added, viewing := 0, make(chan struct{})
	viewer.Go(func() {
		for ; !merged.Load() && added < 5000; added++ {
			reply, err := guest.Try(recordViewMutation, testkit.Vars{"in": guest.input(viewRow{ItemID: fmt.Sprint("new", added)})})
			assert.NoError(t, err)
			assert.Empty(t, reply.Errors)
			if added == 0 {
				close(viewing)
			}
		}
	})
	<-viewing // Otherwise the merge could be over before the first view.
	h.mergeFrom(guest)
	merged.Store(true)
	viewer.Wait()

	moved := h.walk(1000)
	require.Equal(t, len(views)+added, len(moved)+guest.count())
	require.Equal(t, newestViewsFirst(views), moved[max(0, len(moved)-len(views)):])
}

// fillHistory stores views directly, which for a full history is many times quicker than the API.
func fillHistory(t *testing.T, store *testkit.Store, user string, views []viewRow) {
	space, err := keys.New(store.Prefix)
	require.NoError(t, err)
	names := space.History(user, "default")
	members, notes := make([]redis.Z, len(views)), map[string]any{}
	for i, view := range views {
		members[i] = redis.Z{Member: view.ItemID, Score: float64(view.ViewedAt.UnixMicro())}
		views[i], notes[view.ItemID] = view.noting(view.ItemID), view.ItemID
	}
	store.Inspect(t, func(client redis.UniversalClient) {
		require.NoError(t, client.ZAdd(t.Context(), names.Views, members...).Err())
		require.NoError(t, client.HSet(t.Context(), names.Metadata, notes).Err())
	})
}

func TestHistoriesAtFullCapacity(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		views := viewSeries(10_000, 1)
		for _, user := range []string{"ranged", "shrunk", "guest"} {
			fillHistory(t, store, user, views)
		}
		h := annsHistory(store.Serve(t)).configure(10_000, nil)
		require.Equal(t, 10_000, h.of("ranged").clear(viewTime(0), nil))

		if store.Client != nil { // the embedded store sorts the whole history for each view that it takes
			h.sync(viewAt("oldest", -1), viewAt("newest", 10_000))
			h.mergeFrom(h.of("guest"))
			h.holdsViews(append([]viewRow{viewAt("newest", 10_000)}, newestViewsFirst(views[1:])...)...)
			h.of("guest").holds()
		}

		h.configure(1, nil).of("shrunk").view("only")
		h.configure(10_000, nil).of("shrunk").holds("only")
	})
}

// The embedded store writes such scores with an exponent, which its Lua cannot read back.
func TestViewsAtRoundTimesBehaveLikeAnyOther(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		h.configure(10, 1<<31-1)
		for _, seconds := range []int64{1e9, 1.7e9} {
			account, guest := h.of(fmt.Sprint("account", seconds)), h.of(fmt.Sprint("guest", seconds))
			a, b := viewRow{ItemID: "a", ViewedAt: time.Unix(seconds, 0).UTC()}, viewRow{ItemID: "b", ViewedAt: time.Unix(seconds, 0).UTC()}
			guest.sync(b, b, a)
			account.mergeFrom(guest)
			guest.holds()
			require.Equal(t, []viewRow{a, b}, account.walk(1))
			require.Equal(t, 1, account.remove("a"))
			require.Equal(t, 1, account.clear(nil, nil))
		}
	})
}
