package demo

import (
	"context"
	"fmt"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/leaderboard"
)

const (
	guilds      = 7
	guildPrefix = "guild:"
)

var halls = []string{"Lodge", "Forge", "Harbour", "Tower", "Grove", "Order", "Caravan"}

func guildID(i int) string { return fmt.Sprint(guildPrefix, i%guilds+1) }

func (s seeder) guilds(ctx context.Context) error {
	ids := make([]string, guilds)
	for i := range ids {
		ids[i] = guildID(i)
	}
	edits, err := missing("", ids, s.profiles.Teams(ctx, ids), halls)
	if err != nil {
		return err
	}
	s.profiles.UpdateTeams(ctx, edits)
	return batch.FirstError(edits)
}

// season has last season's results, and the guilds' race in the one that began today.
func (s seeder) season(ctx context.Context) error {
	const days = 28
	settings := leaderboard.Settings{
		ID: "season", Name: new("Guild season"), Operator: leaderboard.Add, TeamPrefix: new(guildPrefix), ClientWrites: true,
		Periods: []leaderboard.Period{leaderboard.Season}, SeasonDays: new(days), StartsAt: new(s.now.Truncate(day).Add(-days * day)),
		FinalAfterSeconds: new(0),
	}
	segments := func(player int) []string { return append(country(player).Segments, guildID(player)) }
	return s.board(ctx, settings, 2*rivals, func(i int) leaderboard.Submission {
		player := firstRival + i%rivals
		score := leaderboard.Submission{UserID: userID(player), Score: float64(200 + 25*(29*i%61)), At: &s.now}
		score.Segments = segments(player)
		if i < rivals {
			score.At = new(s.now.Add(-days * day))
		}
		return score
	}, func() error {
		if s.erased[viewer] {
			return nil
		}
		_, _, err := s.store.Boards.SetSegments(ctx, settings.ID, viewer, segments(viewerIndex))
		return err
	})
}
