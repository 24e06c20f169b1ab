package behaviour_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestPopularItemsComeByViewersAndThenByID(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.stock("b", "a", "c", "rare", "delisted")
		s.visit(5, "bare")
		s.visit(4, "c")
		s.visit(3, "b", "a", "delisted")
		s.visit(2, "rare")
		s.user("u1").setHidden(true, "delisted")
		awaitReply(s.Client, `{ historyList { popular { itemId viewers item { title } } } }`, "historyList.popular",
			`[{"itemId":"c","viewers":4,"item":{"title":"c"}},{"itemId":"a","viewers":3,"item":{"title":"a"}},{"itemId":"b","viewers":3,"item":{"title":"b"}}]`)
		s.restart()
		require.Equal(t, "c 4, a 3", s.popular(2))
		require.Empty(t, s.popular(0))
		require.Equal(t, []int{5, 4, 0, 0, 0, 4}, s.viewersOf("bare", "c", "rare", "delisted", "unseen", "c"))
		require.Empty(t, s.viewersOf())

		s.stock("bare")
		s.user("u1").setHidden(false, "delisted")
		require.Equal(t, "bare 5, c 4, a 3, b 3, delisted 3", s.popular(20))
		s.visit(6, "bare")
		s.restart()
		require.Equal(t, "bare 6, c 4", s.popular(2))
	})
}

func TestAHistoryListAndItsPopularDays(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		const query = `{ historyList { id popularDays popular { itemId } viewersOf(itemIds: "x") } none: historyList(id: "none") { id } }`
		const without = `{"historyList": {"id": "default", "popularDays": null, "popular": null, "viewersOf": null}, "none": null}`
		require.JSONEq(t, without, string(h.Must(query, nil).Data))
		counts{h.Client}.setDays(31)
		h.configure(5, nil)
		require.JSONEq(t, `{"id": "default", "popularDays": 31, "popular": [], "viewersOf": [0]}`, h.Must(query, nil).At("historyList"))

		for _, days := range []int{0, 32, -1} {
			h.Fails("BAD_USER_INPUT", "popularDays", configureListMutation, testkit.Vars{"in": testkit.Vars{"id": "default", "popularDays": days}})
		}
		h.Fails("BAD_USER_INPUT", "id", `{ historyList(id: "") { id } }`, nil)
		h.Fails("BAD_USER_INPUT", "first", `{ historyList { popular(first: -1) { itemId } } }`, nil)
		h.Fails("BAD_USER_INPUT", "itemIds", `{ historyList { viewersOf(itemIds: "") } }`, nil)
		counts{h.Client}.setDays(nil)
		require.JSONEq(t, without, string(h.Must(query, nil).Data))
	})
}

func TestOnlyAChangeOfPopularDaysStartsTheCountsAfresh(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.stock("x")
		s.visit(4, "x")
		s.setDays(7)
		s.user("u1").configure(10, nil)
		s.user("u5").in("films").configure(10, nil).view("x")
		s.restart()
		require.Equal(t, "x 4", s.popular(20))
		for _, between := range []any{30, nil} {
			s.setDays(between)
			s.setDays(7)
			require.Empty(t, s.popular(20))
			require.Equal(t, []int{0}, s.viewersOf("x"))
			s.visit(3, "x")
			s.restart()
			require.Equal(t, "x 3", s.popular(20))
		}
	})
}

func TestOneUserCountsOnce(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.visit(3, "x")
		s.visit(2, "y")
		u := s.user("u3").configure(2, nil)
		u.view(slices.Repeat([]string{"x"}, 50)...)
		for _, forget := range []func(){
			func() { u.remove("x") }, func() { u.clear(viewTime(0), nil) }, func() { u.view("a", "b") },
			func() { u.pause(true); u.pause(false) }, func() { s.user("other").mergeFrom(u) }, func() { u.clear(nil, nil) },
		} {
			forget()
			for _, days := range []time.Duration{-6, -1, 0, 1, 400} {
				u.record(viewRow{ItemID: "x", ViewedAt: time.Now().Add(days * 24 * time.Hour)})
			}
			u.view("x")
		}
		u.view("y")
		s.user("other").view("x")
		s.restart()
		require.Equal(t, []int{3, 3}, s.viewersOf("x", "y"))
	})
}

func TestAViewThatAHistoryIgnoresCountsNothing(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.user("u1").configure(1, nil)
		s.visit(3, "x")
		s.user("paused").pause(true)
		s.user("cleared").clear(nil, nil)
		s.user("span").clear(viewTime(0), nil)
		s.user("removed").remove("x")
		s.user("full").view("newer")
		ignoring := []string{"paused", "cleared", "span", "removed", "full"}
		for _, user := range ignoring {
			require.Nil(t, s.user(user).record(viewRow{ItemID: "x", ViewedAt: time.Now().Add(-time.Hour)}), user)
		}
		require.NotNil(t, s.user("too early").record(viewAt("x", 0)))
		s.restart()
		require.Equal(t, []int{3}, s.viewersOf("x"))

		s.user("paused").pause(false)
		for _, user := range ignoring {
			s.user(user).view("x")
		}
		s.restart()
		require.Equal(t, []int{8}, s.viewersOf("x"))
	})
}

func TestAGuestAndTheirAccountAreOneViewer(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.setDays(nil)
		guest := newGuest(s.server)
		guest.view("before")
		s.setDays(7)
		s.visit(3, "x", "before")
		guest.view("x")
		s.user("ann").claim(guest)
		s.restart()
		require.Equal(t, []int{4, 3}, s.viewersOf("x", "before"))

		s.user("ann").view("x", "before")
		s.restart()
		require.Equal(t, []int{4, 4}, s.viewersOf("x", "before"))

		guest = newGuest(s.server)
		guest.record(viewRow{ItemID: "x", ViewedAt: time.Now().Add(-time.Hour)})
		s.user("bob").clear(nil, nil) // so that the account ignores the guest's view
		s.user("bob").claim(guest)
		s.user("bob").view("x")
		s.restart()
		require.Equal(t, []int{5}, s.viewersOf("x"))
	})
}

func TestAUserWhoViewsTooManyItemsCountsForNoMore(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.visit(3, "x", "last", "beyond")
		for most, h := range map[int]userHistory{100: newGuest(s.server), 1000: s.user("ann")} {
			h.view("x")
			h.view(itemSeries("filler", most-2)...)
			h.view("last", "beyond", "x")
		}
		s.restart()
		require.Equal(t, []int{5, 5, 3}, s.viewersOf("x", "last", "beyond"))
	})
}

func TestInventedItemsTakeNoRealItemsPlace(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.stock("real")
		s.visit(3, "real")
		s.visit(4, itemSeries("invented", 250)...)
		s.restart()
		require.Equal(t, "real 3", s.popular(1))
	})
}

func TestAWindowRanksItsBest200(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		items := itemSeries("p", 260)
		s.stock(items...)
		s.visit(3, items...)
		s.restart()
		require.Equal(t, strings.Join(items[:200], " 3, ")+" 3", s.popular(1000))
		s.visit(4, "p0259")
		s.restart()
		require.Equal(t, "p0259 4, "+strings.Join(items[:199], " 3, ")+" 3", s.popular(1000))
		s.server.Stop()
		dump := s.store.Dump(t)
		require.Len(t, dump[dump.Mentioning(":known")[0]].Contents, 200)
	})
}

func TestPopularItemsComeFromTheCatalogue(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		shop := startCatalogue(t, map[string]string{"default/lamp": `{"id": "lamp", "title": "Lamp"}`})
		server := shop.serve(t, store)
		c := counts{server.Client}
		c.setDays(7)
		c.visit(4, itemSeries("invented", 210)...)
		c.visit(3, "lamp")
		server.Stop()
		server = shop.serve(t, store)
		require.Equal(t, "lamp 3", counts{server.Client}.popular(20))
		server.Stop()

		shop.stock(nil)
		server = shop.serve(t, store)
		counts{server.Client}.visit(5, "desk")
		server.Stop()
		server = shop.serve(t, store)
		reply := server.Post(`{ historyList { popular { item { title } } } }`, nil)
		require.Equal(t, `[{"item":{"title":"Lamp"}}]`, reply.At("historyList.popular"))
		require.Equal(t, []string{"[historyList popular] UNAVAILABLE"}, pathsAndCodes(reply))
		server.Stop()

		shop.stock(map[string]string{"default/desk": `{"id": "desk", "title": "Desk"}`})
		require.Equal(t, "desk 5, lamp 3", counts{shop.serve(t, store).Client}.popular(20))
	})
}

func TestWhatIsKeptOfAViewerNamesNoItemAndIsErased(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		s.visit(3, "pregnancy-test")
		s.user("u1").clear(nil, nil)
		s.server.Stop()
		dump := s.store.Dump(t)
		require.Equal(t, []string{"{u:u1}:cleared:default", "{u:u1}:counted:default"}, dump.Mentioning("{u:u1}"))
		for _, name := range dump.Mentioning("pregnancy") {
			require.NotContains(t, name, "u1")
		}
		kept := dump["{u:u1}:counted:default"]
		require.Len(t, kept.Contents, 2)
		for digest, lastWindow := range kept.Contents {
			if lastWindow != "0" { // that is the list's generation
				require.NotContains(t, dump["{u:u2}:counted:default"].Contents, digest, "another's history would explain it")
			}
		}
		require.InDelta(t, 6.5*24, kept.TTL.Hours(), 13, "until its last window ends")
		for _, name := range dump.Mentioning("{p:default}") {
			require.InDelta(t, 4*24, dump[name].TTL.Hours(), 4*24-0.001, name)
		}

		s.start()
		s.Mutate(`eraseUser(userId: "u1")`)
		require.Equal(t, []int{3}, s.viewersOf("pregnancy-test"))
		s.server.Stop()
		require.Empty(t, s.store.Dump(t).Mentioning("{u:u1}"))
	})
}

// A server that has the whole store, but not the secret, is as well placed as anyone to test a guess.
func TestOnlyTheServersSecretTellsWhatAUserWasCountedFor(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		older, newer := strings.Repeat("o", 32), strings.Repeat("n", 32)
		viewersAfterViewing := func(secrets string) int {
			flags := append([]string{"--api-key", testkit.APIKey, "--jwt-secret", secrets}, store.Flags...)
			server := testkit.Start(t, flags...)
			c := counts{server.With(testkit.APIKey)}
			c.setDays(7)
			c.visit(3, "x")
			server.Stop()
			server = store.Serve(t)
			defer server.Stop()
			return counts{server.Client}.viewersOf("x")[0]
		}
		require.Equal(t, 3, viewersAfterViewing(older))
		require.Equal(t, 3, viewersAfterViewing(newer+","+older))
		require.Equal(t, 6, viewersAfterViewing(newer))
	})
}

func TestTheDemoHasPopularProducts(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		require.Equal(t, "p3 38, p10 35, p17 32", counts{store.Serve(t, "--demo").Client}.popular(3))
	})
}
