package server_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	viewsMutation = `mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { __typename } }`
	itemsMutation = `mutation($in: [UpdateItemInput!]!) { updateItems(inputs: $in) { __typename } }`
)

// shop is a benchmark's server, with a default list of some popularDays.
type shop struct {
	*testkit.Server
	scriptMeter
	store *testkit.Store
}

func startShop(b *testing.B, days any) *shop {
	s := &shop{scriptMeter: startMeter(b)}
	s.store = s.redis.Store()
	s.restart()
	s.Must(`mutation($days: Int) { configureHistoryList(input: {id: "default", popularDays: $days}) { __typename } }`, testkit.Vars{"days": days})
	return s
}

// restart makes the server write the counts that it has gathered.
func (s *shop) restart() {
	if s.Server != nil {
		s.Stop()
	}
	s.Server = s.store.Serve(s.b, "--key-prefix", "topmost")
}

// close has the counts written, and reports the longest script before bytesOf can outdo it.
func (s *shop) close() {
	s.Stop()
	s.finish()
}

func (s *shop) send(mutation string, count int, input func(int) testkit.Vars) {
	for start := 0; start < count; start += 1000 {
		inputs := make([]testkit.Vars, min(1000, count-start))
		for i := range inputs {
			inputs[i] = input(start + i)
		}
		s.Must(mutation, testkit.Vars{"in": inputs})
	}
}

func (s *shop) stock(items int) {
	s.send(itemsMutation, items, func(i int) testkit.Vars { return testkit.Vars{"itemId": productID(i), "title": "A product"} })
}

// bytesOf deletes the keys that match, and returns how much memory that has freed, and their number.
func (s *shop) bytesOf(pattern string) (bytes float64, keys int) {
	names := slices.Collect(s.redis.Client.Scan(s.b.Context(), 0, pattern, 10_000).Iterator().Vals(s.b.Context()))
	before := usedMemory(s.b, s.redis)
	for slice := range slices.Chunk(names, 100) {
		require.NoError(s.b, s.redis.Client.Del(s.b.Context(), slice...).Err())
	}
	return float64(before - usedMemory(s.b, s.redis)), len(names)
}

func productID(i int) string { return fmt.Sprintf("item-%07d", i) }

// viewOf is a view of some days ago.
func viewOf(user int, itemID string, daysAgo int) testkit.Vars {
	view := testkit.Vars{"userId": fmt.Sprintf("user-%07d", user), "itemId": itemID}
	if daysAgo > 0 {
		view["viewedAt"] = time.Now().AddDate(0, 0, -daysAgo)
	}
	return view
}

// BenchmarkPopular gives the figures in docs/performance.md: Redis's time for a view, with the writing of its count, and for the reads.
// Each of 1,000 items has 100 viewers. A read of popular is of a server that has not cached it.
func BenchmarkPopular(b *testing.B) {
	const items, views, singles = 1000, 100_000, 2000
	for _, days := range []any{nil, 7, 30} {
		b.Run(fmt.Sprint(days, " days"), func(b *testing.B) {
			s := startShop(b, days)
			s.stock(items)
			all := func(int) {
				s.send(viewsMutation, views, func(i int) testkit.Vars { return viewOf(i%(views/20), productID(i/(views/items)), 0) })
				s.restart()
			}
			s.measure("first", 1, views, all)
			s.measure("repeat", 1, views, all)
			s.measure("single", 1, singles, func(int) {
				for i := range singles {
					s.Must(viewsMutation, testkit.Vars{"in": viewOf(views+i, productID(i%items), 0)})
				}
				s.restart()
			})
			if days != nil {
				s.measureCommand("popular", "zrange", `popular { itemId viewers item { title } }`)
				s.measureCommand("viewersOf", "mget", `viewersOf(itemIds: "`+productID(0)+`")`)
			}
			s.finish()
		})
	}
}

// measureCommand is measure for a read that runs no script.
func (s *shop) measureCommand(unit, command, field string) {
	const repeats = 20
	require.NoError(s.b, s.redis.Client.ConfigResetStat(s.b.Context()).Err())
	total := 0
	for range repeats {
		s.restart()
		total -= s.microsOf(command)
		s.Must(`{ historyList { `+field+` } }`, nil)
		total += s.microsOf(command)
	}
	s.b.ReportMetric(float64(total)/repeats, "µs/"+unit)
}

func (s *shop) microsOf(command string) (micros int) {
	stats := s.redis.Client.InfoMap(s.b.Context(), "commandstats").Item("Commandstats", "cmdstat_"+command)
	_, _ = fmt.Sscanf(stats, "calls=%d,usec=%d", new(int), &micros) // it has no line until it has run
	return micros
}

// BenchmarkBytesOfPopular gives the sizes in docs/operations.md. They are what deleting the keys frees, so they leave out Redis's own tables.
func BenchmarkBytesOfPopular(b *testing.B) {
	const counts, counted = "*{p:default}:*", "*:counted:*"
	for _, days := range []int{7, 30} {
		run := func(name string, measure func(*testing.B, *shop)) {
			b.Run(strconv.Itoa(days)+" days/"+name, func(b *testing.B) {
				measure(b, startShop(b, days))
			})
		}
		// Each is viewed once, by a user who views 20.
		run("a million items", func(b *testing.B, s *shop) {
			const items = 1_000_000
			s.stock(items)
			s.send(viewsMutation, items, func(i int) testkit.Vars { return viewOf(i/20, productID(i), 0) })
			s.close()
			bytes, keys := s.bytesOf(counts + ":i:*")
			require.Equal(b, items, keys)
			b.ReportMetric(bytes/items, "B/item")
			bytes, users := s.bytesOf(counted)
			b.ReportMetric(bytes/float64(users), "B/user")
		})
		run("viewed daily", func(b *testing.B, s *shop) {
			const items = 5000
			s.stock(items)
			s.send(viewsMutation, items*days, func(i int) testkit.Vars { return viewOf(i/1000, productID(i%items), i/items) })
			s.close()
			bytes, _ := s.bytesOf(counts + ":i:*")
			b.ReportMetric(bytes/items, "B/item")
			bytes, _ = s.bytesOf(counts + "known")
			b.ReportMetric(bytes/1000, "KB/rankings")
			bytes, users := s.bytesOf(counted)
			b.ReportMetric(bytes/float64(users), "B/fullest-user")
		})
		// Guests invent more of the longest ids for each day than it takes.
		run("flood", func(b *testing.B, s *shop) {
			const eachDay, eachGuest = 21_000, 100
			s.send(viewsMutation, eachDay*days, func(i int) testkit.Vars {
				view := viewOf(0, fmt.Sprintf("%0128d", i), i/eachDay)
				view["userId"] = guestID(i / eachGuest)
				return view
			})
			s.close()
			bytes, _ := s.bytesOf(counts)
			b.ReportMetric(bytes/1e6, "MB/counts")
			bytes, guests := s.bytesOf(counted)
			b.ReportMetric(bytes/float64(guests), "B/guest")
		})
	}
}

// guestID spells a number's digits as letters.
func guestID(n int) string {
	id := fmt.Appendf(nil, "%026d", n)
	for i := range id {
		id[i] += 'A' - '0'
	}
	return "guest~" + string(id)
}
