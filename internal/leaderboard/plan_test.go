package leaderboard_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/leaderboard"
)

// eventAt is a leaderboard from noon on Monday 1 January 2024 to noon on the 10th, which keeps standings for a day.
func eventAt(t require.TestingT, now time.Time) *leaderboard.Board {
	settings := settingsIn(t, "UTC")
	settings.Periods = []leaderboard.Period{leaderboard.Daily, leaderboard.Weekly, leaderboard.AllTime}
	settings.StartsAt, settings.EndsAt, settings.RetentionSeconds = new(january(1, 12)), new(january(10, 12)), new(86400)
	return &leaderboard.Board{Settings: settings, Now: now}
}

func january(day, hour int) time.Time { return time.Date(2024, 1, day, hour, 0, 0, 0, time.UTC) }

func TestPlan(t *testing.T) {
	const day3, week1, all = "DAILY:2024-01-03 ", "WEEKLY:2024-01-01 ", "ALL_TIME "
	for name, c := range map[string]struct {
		now         time.Time
		at          *time.Time
		late        bool
		status      leaderboard.Status
		stretches   string
		from, until time.Time
	}{
		"now":              {january(3, 6), nil, false, leaderboard.Open, day3 + week1 + all, january(3, 0), january(4, 0)},
		"at midnight":      {january(3, 0), nil, false, leaderboard.Open, day3 + week1 + all, january(3, 0), january(4, 0)},
		"future is now":    {january(3, 6), new(january(3, 9)), false, leaderboard.Open, day3 + week1 + all, january(3, 0), january(3, 9)},
		"late":             {january(4, 6), new(january(3, 6)), true, leaderboard.Open, day3 + week1 + all, january(3, 6), january(5, 0)},
		"its day is gone":  {january(5, 0), new(january(3, 6)), true, leaderboard.Open, week1 + all, january(5, 0), january(9, 0)},
		"after the end":    {january(11, 0), new(january(3, 6)), true, leaderboard.Open, all, january(9, 0), january(11, 12)},
		"before the start": {january(1, 6), nil, false, leaderboard.Upcoming, "DAILY:2024-01-01 " + week1 + all, january(1, 0), january(1, 12)},
		"at the end":       {january(10, 12), nil, false, leaderboard.Ended, "DAILY:2024-01-10 WEEKLY:2024-01-08 " + all, january(10, 12), january(11, 0)},
	} {
		plan, names := eventAt(t, c.now).Plan(c.at), ""
		for _, stretch := range plan.Stretches {
			names += stretch.Name + " "
		}
		require.Equal(t, []any{c.late, c.status, c.stretches, c.from, c.until}, []any{plan.At != nil, plan.Status, names, plan.From, plan.Until}, name)
	}
}

// The submit script trusts a plan whenever its own clock is within the plan's bounds.
func TestAPlanHoldsThroughoutItsBounds(t *testing.T) {
	instants := rapid.Custom(func(t *rapid.T) time.Time {
		return january(0, 6*rapid.IntRange(0, 48).Draw(t, "quarter days")).Add(time.Duration(rapid.IntRange(-1, 1).Draw(t, "ms")) * time.Millisecond)
	})
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.Ptr(instants, true).Draw(t, "at")
		for _, estimate := range rapid.SliceOfN(instants, 20, 20).Draw(t, "estimates") {
			board := eventAt(t, estimate)
			plan := board.Plan(at)
			holds := !estimate.Before(plan.From) && estimate.Before(plan.Until)
			require.Equal(t, !board.Expired(), holds)
			if !holds {
				continue
			}
			for _, clock := range []time.Time{plan.From, plan.Until.Add(-time.Millisecond)} {
				require.Equal(t, plan, eventAt(t, clock).Plan(at))
			}
		}
	})
}

func TestNextChange(t *testing.T) {
	for _, c := range []struct {
		period    leaderboard.Period
		now, want time.Time
	}{
		{leaderboard.Daily, january(0, 0), january(2, 0)},
		{leaderboard.Daily, january(3, 6), january(4, 0)},
		{leaderboard.Daily, january(10, 6), january(11, 12)},
		{leaderboard.Weekly, january(3, 6), january(8, 0)},
		{leaderboard.AllTime, january(3, 6), january(11, 12)},
	} {
		standings, err := eventAt(t, c.now).Standings(&c.period, nil, nil)
		require.NoError(t, err)
		require.Equal(t, c.want, standings.NextChange(), c)
	}
}
