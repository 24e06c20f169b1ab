package demo

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
)

// The rivals, u71 to u110, play the rally, the league and the season. The first of them also count their steps.
const firstRival, rivals, walkers = 70, 40, 20

var countries = []string{"BR", "DE", "JP", "KE", "US"}

func (s seeder) arena(ctx context.Context) error {
	settings := leaderboard.Settings{ID: "arena", Name: new("Arena"), Operator: leaderboard.Add}
	return s.board(ctx, settings, players, func(i int) leaderboard.Submission {
		return leaderboard.Submission{UserID: userID(i), Score: float64(9850 - 75*i - 5*(i*i%13))}
	})
}

func (s seeder) campaign(ctx context.Context) error {
	const entrants = 100
	settings := leaderboard.Settings{
		ID: "campaign", Name: new("Treasure hunt"), Operator: leaderboard.Add, ClientWrites: true,
		Periods:  []leaderboard.Period{leaderboard.Daily, leaderboard.Weekly, leaderboard.AllTime},
		StartsAt: new(s.now.Truncate(day).Add(-7 * day)), EndsAt: new(s.now.Truncate(day).Add(30 * day)),
		FinalAfterSeconds: new(30),
	}
	// Yesterday's scores, then today's.
	return s.board(ctx, settings, 2*entrants, func(i int) leaderboard.Submission {
		player := i % entrants
		score := leaderboard.Submission{UserID: userID(player), Score: float64(100 + 10*s.random.IntN(90)), Details: country(player)}
		if score.UserID == viewer {
			score.Score = 240
		}
		if i < entrants {
			score.At = new(s.now.Add(-day))
		}
		return score
	})
}

func (s seeder) speedrun(ctx context.Context) error {
	settings := leaderboard.Settings{
		ID: "speedrun", Name: new("Speedrun"), Operator: leaderboard.Best, Order: leaderboard.LowestFirst, Ties: leaderboard.Shared,
	}
	return s.board(ctx, settings, players/2, func(i int) leaderboard.Submission {
		return leaderboard.Submission{UserID: userID(2 * i), Score: 58.4 + 0.35*float64(s.random.IntN(70))}
	})
}

// country is a player's segment, the same on every leaderboard that has segments.
func country(player int) leaderboard.Details {
	return leaderboard.Details{Segments: []string{"country:" + countries[player%len(countries)]}}
}

func (s seeder) rally(ctx context.Context) error {
	settings := leaderboard.Settings{
		ID: "rally", Name: new("Rally"), Operator: leaderboard.Best, Order: leaderboard.LowestFirst,
		Tiebreakers: []leaderboard.Tiebreaker{{Name: "Penalties", Order: leaderboard.LowestFirst}},
	}
	// There are fewer times than rivals, so that penalties decide between some.
	return s.board(ctx, settings, rivals, func(i int) leaderboard.Submission {
		player := firstRival + i
		return leaderboard.Submission{
			UserID: userID(player), Score: 92 + 0.5*float64(7*i%25), Tiebreakers: []float64{float64(i % 4)}, Details: country(player),
		}
	})
}

func (s seeder) league(ctx context.Context) error {
	settings := leaderboard.Settings{
		ID: "league", Name: new("Weekly league"), Operator: leaderboard.Add, ClientWrites: true,
		Periods: []leaderboard.Period{leaderboard.Weekly, leaderboard.AllTime},
		League:  &leaderboard.League{Tiers: []string{"Bronze", "Silver", "Gold"}, Size: 10, Promote: 3, Demote: 3},
	}
	// Last week's scores come first, since this week's settle them.
	return s.board(ctx, settings, 2*rivals, func(i int) leaderboard.Submission {
		player := firstRival + i%rivals
		score := leaderboard.Submission{UserID: userID(player), Score: float64(50 + 5*(37*i%83)), At: &s.now, Details: country(player)}
		if i < rivals {
			score.At = new(s.now.Add(-7 * day))
			if score.UserID == viewer {
				score.Score = 480 // the week's best, which earns a promotion
			}
		}
		return score
	})
}

// steps has a score for each of the last eight days, so that yesterday's window is as full as today's.
func (s seeder) steps(ctx context.Context) error {
	const days = 7
	settings := leaderboard.Settings{
		ID: "steps", Name: new("Steps, last 7 days"), Operator: leaderboard.Add, ClientWrites: true,
		Periods: []leaderboard.Period{leaderboard.Rolling}, RollingDays: new(days), RankMovement: true,
	}
	random := rand.New(rand.NewPCG(3, 3))
	return s.board(ctx, settings, (days+1)*walkers, func(i int) leaderboard.Submission {
		player, daysAgo := firstRival+i%walkers, days-i/walkers
		habit := 4000 + 250*(11*player%walkers)
		return leaderboard.Submission{
			UserID: userID(player), Score: float64(habit + random.IntN(6000)), Details: country(player),
			At: new(s.now.Add(-time.Duration(daysAgo) * day)),
		}
	})
}

// board adds a leaderboard with its scores, and then takes any further steps, unless it exists.
func (s seeder) board(ctx context.Context, settings leaderboard.Settings, count int, score func(int) leaderboard.Submission, further ...func() error) error {
	if existing, err := s.store.Boards.Leaderboard(ctx, settings.ID); err != nil || existing != nil {
		return err
	}
	settings.Order, settings.Ties = cmp.Or(settings.Order, leaderboard.HighestFirst), cmp.Or(settings.Ties, leaderboard.FirstToReach)
	settings.TimeZone, settings.Visibility = "UTC", leaderboard.Public
	if settings.Periods == nil {
		settings.Periods = []leaderboard.Period{leaderboard.AllTime}
	}
	// Final standings would refuse the earlier days' scores, so that setting comes last.
	finalAfter := settings.FinalAfterSeconds
	settings.FinalAfterSeconds = nil
	_, err := s.store.Boards.CreateLeaderboard(ctx, &settings)
	if err == nil {
		err = s.submit(ctx, settings.ID, count, score)
	}
	for _, step := range further {
		if err == nil {
			err = step()
		}
	}
	if err == nil && finalAfter != nil {
		_, err = s.store.Boards.UpdateLeaderboard(ctx, settings.ID, false, func(next *leaderboard.Settings) { next.FinalAfterSeconds = finalAfter })
	}
	if fault.CodeOf(err) == fault.Conflict {
		return nil // another server is adding it
	}
	return err
}

func (s seeder) submit(ctx context.Context, leaderboardID string, count int, score func(int) leaderboard.Submission) error {
	var jobs []*leaderboard.ScoreJob
	for i := range count {
		submission := score(i)
		if s.erased[submission.UserID] {
			continue
		}
		// With idempotency keys, two servers that start together add each score once.
		submission.LeaderboardID, submission.IdempotencyKey = leaderboardID, new(fmt.Sprint("demo-", i))
		jobs = append(jobs, &leaderboard.ScoreJob{In: &submission})
	}
	s.store.Boards.SubmitEach(ctx, jobs)
	return batch.FirstError(jobs)
}
