package leaderboard

import (
	"slices"
	"time"

	"github.com/topmost/topmost/internal/fault"
)

// Seasons are counted from startsAt, which can change while a leaderboard is UPCOMING. A stored season is named
// by its first date, so nothing may be stored in one until the leaderboard opens. If it is UPCOMING again
// after that, because the store's clock has stepped back, the store refuses an update that MovesSeasons.

const (
	maxSeasonDays = 366
	secondsInDay  = 24 * 60 * 60
)

// HasSeasons reports whether SEASON is among the periods.
func (s *Settings) HasSeasons() bool { return slices.Contains(s.Periods, Season) }

func (s *Settings) validateSeasons() error {
	if err := s.validateLength(Season, "seasonDays", s.SeasonDays, maxSeasonDays); err != nil {
		return err
	}
	if s.HasSeasons() && s.StartsAt == nil {
		return fault.BadInput("startsAt", "is needed for the period SEASON, since seasons are counted from its day")
	}
	return nil
}

// firstSeason returns the date on which the first season begins.
func (s *Settings) firstSeason() time.Time { return s.dateOf(*s.StartsAt) }

// daysIntoSeason is 0 for a season's first date. The count goes on backwards before the first season.
func (s *Settings) daysIntoSeason(date time.Time) int {
	days, length := int((date.Unix()-s.firstSeason().Unix())/secondsInDay), *s.SeasonDays // a Duration ends at 292 years
	return (days%length + length) % length
}

// MovesSeasons reports whether valid new settings count seasons from another day.
func (s *Settings) MovesSeasons(next *Settings) bool {
	return s.HasSeasons() && !s.firstSeason().Equal(next.firstSeason())
}

// CheckImportInto refuses a season that could not be read, now or after an update. Its name came from field.
func (b *Board) CheckImportInto(field string, stretch Stretch) error {
	switch {
	case stretch.Period != Season:
		return nil
	case !stretch.End.After(*b.StartsAt):
		return fault.BadInput(field, "%s is before the first season, which begins on %s", stretch.Name, b.firstSeason().Format(time.DateOnly))
	case b.Status() == Upcoming:
		return fault.BadInput(field, "%s can hold nothing while leaderboard %q is UPCOMING: the store's clock says %s", stretch.Name, b.ID, b.Now.Format(time.RFC3339))
	}
	return nil
}
