package behaviour_test

import (
	"flag"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

// clockChanges are days on which a zone's clocks changed.
var clockChanges = []struct {
	name, zone, date string
	dayStartsAtHour  int
}{
	{"a day of 23 hours", "Europe/Berlin", "2025-03-30", 0},
	{"a day of 25 hours, whose first hour comes twice", "America/New_York", "2025-11-02", 1},
	{"a midnight that is skipped", "America/Santiago", "2025-09-07", 0},
	{"a midnight that is put off by an hour", "America/Santiago", "2025-04-06", 0},
	{"half an hour that is skipped as a day begins", "Australia/Lord_Howe", "2025-10-05", 2},
}

// dayBoards is how many leaderboards are played side by side on one calendar.
const dayBoards = 3

// dayRuns are those leaderboards.
type dayRuns struct {
	runs []*dayRun
	seed int
}

// eachClockChange runs a test in parallel on each change's calendar, with its day and a number of its own.
func eachClockChange(t *testing.T, test func(t *testing.T, calendar dayCalendar, day, number int)) {
	for i, change := range clockChanges {
		t.Run(change.name, func(t *testing.T) {
			t.Parallel()
			zone, err := time.LoadLocation(change.zone)
			require.NoError(t, err)
			noon, err := time.ParseInLocation(time.DateTime, change.date+" 12:00:00", zone)
			require.NoError(t, err)
			calendar := dayCalendar{zone, change.dayStartsAtHour}
			test(t, calendar, calendar.dayOf(noon), i)
		})
	}
}

func newDayRuns(t *testing.T, client testkit.Client, calendar dayCalendar, day, number int) *dayRuns {
	seed, err := strconv.Atoi(flag.Lookup("rapid.seed").Value.String())
	require.NoError(t, err)
	all := &dayRuns{seed: 1e6*seed + 1e3*number}
	for i := range dayBoards {
		all.draw(func(draws *rapid.T) {
			all.runs = append(all.runs, newDayRun(draws, client, calendar, seed+dayBoards*number+i, day))
		})
	}
	return all
}

func (all *dayRuns) draw(play func(*rapid.T)) {
	all.seed++
	modelExample(all.seed, play)
}

// play reads the standings of a day, makes some writes on it, and reads them again.
func (all *dayRuns) play(day, writes int) {
	for _, run := range all.runs {
		run.note("it is %s, and day %d is played", time.Now().UTC().Format(time.RFC3339), day)
		run.played = day
		run.checkToday()
		if writes > 0 {
			all.draw(func(draws *rapid.T) { run.play(draws, writes) })
			run.checkToday()
		}
	}
}

func (all *dayRuns) checkAll() {
	for _, run := range all.runs {
		run.checkAll()
	}
}

func TestWindowsAndArrowsAgreeWithAReplayAsDaysPass(t *testing.T) {
	t.Parallel()
	eachClockChange(t, func(t *testing.T, calendar dayCalendar, change, number int) {
		testkit.Simulate(t, calendar.start(change-2).Add(time.Hour), func(t *testing.T, server *testkit.Simulation) {
			all := newDayRuns(t, server.Client, calendar, change-2, number)
			for _, run := range all.runs {
				run.knowsNow = true
			}
			all.play(change-2, 4)
			restore := func() {
				backup := server.Store.MustRun(t, "", "export", "-")
				server.Store = testkit.Embedded(t)
				server.Store.MustRun(t, backup, "import", "-")
			}
			// The server runs through the midnight that ends each of these days. Nobody plays on the days between.
			for _, night := range []struct {
				day, writesBefore, writesAfter int
				// first runs on the day before, since a backup lacks what rankYesterday keeps.
				first []func()
			}{
				{change - 2, 1, 3, nil}, {change - 1, 2, 3, nil}, {change, 2, 0, nil}, {change + 1, 0, 3, nil},
				{change + 3, 2, 3, []func(){restore}}, {change + 8, 0, 2, nil}, {change + 17, 1, 1, nil},
			} {
				midnight := calendar.start(night.day + 1)
				server.SkipTo(midnight.Add(-time.Millisecond), night.first...)
				all.play(night.day, night.writesBefore)
				testkit.AwaitTime(midnight)
				all.play(night.day+1, night.writesAfter)
			}
			all.checkAll()
		})
	})
}

// A real Redis's clock cannot be moved, so its scores are dated: around each clock change, and in the last few days.
func TestWindowsAndArrowsAgreeWithAReplayOfDatedScores(t *testing.T) {
	t.Parallel()
	play := func(t *testing.T, calendar dayCalendar, day, number int) {
		all := newDayRuns(t, testkit.SharedRedis(t).Serve(t).Client, calendar, day, number)
		all.play(day, 12)
		all.checkAll()
	}
	eachClockChange(t, func(t *testing.T, calendar dayCalendar, change, number int) { play(t, calendar, change+1, number) })
	for number := range 3 {
		t.Run(fmt.Sprint("today ", number), func(t *testing.T) {
			t.Parallel()
			calendar := dayCalendar{zone: boardNoon(t).Location()}
			play(t, calendar, calendar.today(), len(clockChanges)+number)
		})
	}
}
