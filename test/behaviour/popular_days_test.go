package behaviour_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	utcDay = 24 * time.Hour
	// countsLag is how soon a view must show.
	countsLag = 2 * time.Second
)

var countingStart = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func TestViewersLeaveWithTheDayOfTheirLastView(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, countingStart, func(t *testing.T, sim *testkit.Simulation) {
		c := counts{sim.Client}
		c.setDays(7)
		c.stock("x")
		c.visit(3, "x")
		c.user("u1").view(slices.Repeat([]string{"x"}, 50)...)
		c.user("u1").clear(nil, nil)
		sim.SkipTo(countingStart.Add(utcDay))
		c.user("u1").view("x")
		c.user("paused").pause(true)
		c.user("paused").view("x")
		time.Sleep(countsLag)
		require.Equal(t, "x 3", c.popular(20))

		guest := sim.NewGuest()
		guest.Mutate(`recordView(input: {itemId: "x"})`)
		time.Sleep(countsLag)
		require.Equal(t, "x 4", c.popular(20))
		c.Must(claimMutation, testkit.Vars{"token": guest.Credential, "user": "ann"})
		c.user("ann").view("x")
		c.user("u2").view("x")
		time.Sleep(countsLag)
		require.Equal(t, "x 4", c.popular(20))

		for i, want := range []string{"x 4", "x 3", "", ""} {
			sim.SkipTo(countingStart.Add(time.Duration(6+i) * utcDay))
			require.Equal(t, want, c.popular(20))
		}
		sim.SkipTo(countingStart.Add(10*utcDay), func() {
			require.Empty(t, sim.Store.Dump(t).Mentioning("{p:"))
			require.Empty(t, sim.Store.Dump(t).Mentioning(":counted:"))
		})
	})
}

func TestAFullRecordHasRoomAgainOnceItsItemsHaveLeft(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, countingStart, func(t *testing.T, sim *testkit.Simulation) {
		c := counts{sim.Client}
		c.setDays(2)
		guest := c.user(sim.NewGuest().ID)
		guest.view(itemSeries("p", 100)...)
		for i, want := range [][]int{{4, 3}, {4, 4}} {
			sim.SkipTo(countingStart.Add(time.Duration(1+i) * utcDay))
			c.visit(3, "p0000", "new")
			guest.view("p0000", "new")
			time.Sleep(countsLag)
			require.Equal(t, want, c.viewersOf("p0000", "new"))
		}
		sim.SkipTo(time.Now().Add(time.Hour), func() {
			require.Len(t, sim.Store.Dump(t)["{u:"+guest.user+"}:counted:default"].Contents, 3, "two items and the generation")
		})
	})
}

func TestAFullRecordHasRoomAgainOnceTheCountsStartAfresh(t *testing.T) {
	eachCountingServer(t, func(t *testing.T, s *countingServer) {
		guest := s.NewGuest().ID
		s.user(guest).view(itemSeries("p", 100)...)
		s.setDays(2)
		s.visit(3, "new")
		s.user(guest).view("new")
		s.restart()
		require.Equal(t, []int{4}, s.viewersOf("new"))
	})
}

func TestNoDeadlineTellsWhenAnItemWasViewed(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, countingStart, func(t *testing.T, sim *testkit.Simulation) {
		c := counts{sim.Client}
		c.setDays(7)
		var deadlines [2]map[string]int64
		for i := range deadlines {
			c.user("u1").view("x", fmt.Sprint("y", i))
			c.user(fmt.Sprint("other", i)).view("x")
			time.Sleep(time.Minute)
			sim.SkipTo(time.Now().Add(time.Minute), func() {
				dump := sim.Store.Dump(t)
				deadlines[i] = map[string]int64{}
				for _, name := range append(dump.Mentioning(":i:"), dump.Mentioning("{u:u1}:counted")...) {
					deadlines[i][name] = time.Now().Add(dump[name].TTL).UnixMilli()
				}
			})
		}
		require.Len(t, deadlines[0], 3)
		require.Subset(t, deadlines[1], deadlines[0])
	})
}

// viewersModel keeps every view that was not ignored since popularDays last changed.
type viewersModel struct {
	days      int
	views     []countedView
	paused    map[string]bool
	clearedAt map[string]time.Time
}

type countedView struct {
	user, item string
	at         time.Time
}

func (m *viewersModel) viewers(item string) int {
	first, users := time.Now().Truncate(utcDay).Add(-time.Duration(m.days-1)*utcDay), map[string]bool{}
	for _, view := range m.views {
		if view.item == item && !view.at.Before(first) {
			users[view.user] = true
		}
	}
	if len(users) < 3 {
		return 0
	}
	return len(users)
}

func (m *viewersModel) act(random *rand.Rand, c counts, items []string) {
	user, item := fmt.Sprint("u", random.IntN(8)), items[random.IntN(1+random.IntN(len(items)))]
	h, view, at := c.user(user), viewRow{ItemID: item}, time.Now()
	switch n := random.IntN(100); {
	case n < 3:
		h.clear(nil, nil)
		m.clearedAt[user] = at
		time.Sleep(2 * time.Millisecond) // a clearing also bars its own millisecond
		return
	case n < 7:
		h.Mutate(fmt.Sprintf(`removeViews(input: {userId: %q, itemIds: %q, forGood: false})`, user, item))
		return
	case n < 11:
		m.paused[user] = random.IntN(4) == 0
		h.pause(m.paused[user])
		return
	case n < 13:
		c.user("collector").mergeFrom(h)
		return
	case n < 16:
		view.ViewedAt = at.Add(3 * utcDay)
	case n < 45:
		at = at.Add(-time.Duration(1+random.IntN(24*(m.days+1))) * time.Hour)
		view.ViewedAt = at
	}
	h.record(view)
	if !m.paused[user] && at.After(m.clearedAt[user]) {
		m.views = append(m.views, countedView{user, item, at})
	}
}

// check takes the items that have details, and then all.
func (m *viewersModel) check(t *testing.T, c counts, stocked, items []string) {
	want, byItem := make([]int, len(items)), map[string]int{}
	for i, item := range items {
		if want[i] = m.viewers(item); want[i] > 0 && slices.Contains(stocked, item) {
			byItem[item] = want[i]
		}
	}
	var rows []string
	for _, item := range slices.SortedFunc(maps.Keys(byItem), func(a, b string) int { return cmp.Or(byItem[b]-byItem[a], cmp.Compare(a, b)) }) {
		rows = append(rows, fmt.Sprint(item, " ", byItem[item]))
	}
	require.Equal(t, want, c.viewersOf(items...), time.Now())
	require.Equal(t, strings.Join(rows, ", "), c.popular(20), time.Now())
}

func TestViewersMatchAModelAcrossMidnightsAndIdleDays(t *testing.T) {
	t.Parallel()
	items, stocked := []string{"e", "bare", "c", "a", "d", "b"}, []string{"a", "b", "c", "d", "e"}
	for seed, days := range [][]int{{1, 2}, {3, 7}, {31, 4}} {
		t.Run(fmt.Sprint(days), func(t *testing.T) {
			t.Parallel()
			testkit.Simulate(t, countingStart, func(t *testing.T, sim *testkit.Simulation) {
				c, random := counts{sim.Client}, rand.New(rand.NewPCG(uint64(seed), 29))
				c.stock(stocked...)
				m := &viewersModel{paused: map[string]bool{}, clearedAt: map[string]time.Time{}}
				for _, m.days = range days {
					c.setDays(m.days)
					m.views = nil
					for range 6 {
						// The first round's gains are still being gathered at midnight.
						idle := time.Duration(random.IntN(1+random.IntN(m.days+2))) * utcDay
						sim.SkipTo(time.Now().Truncate(utcDay).Add(utcDay + idle - 100*time.Millisecond))
						m.check(t, c, stocked, items)
						for range 2 {
							for range 15 {
								m.act(random, c, items)
							}
							time.Sleep(countsLag)
							m.check(t, c, stocked, items)
						}
					}
				}
			})
		})
	}
}
