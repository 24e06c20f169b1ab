// Package leaderboard holds the types and rules of leaderboards. It knows
// neither Redis nor GraphQL.
package leaderboard

import (
	"cmp"
	"regexp"
	"slices"
	"time"
	_ "time/tzdata" // Calendars must work on hosts without zone files.

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

type (
	// Order says which scores are better.
	Order string
	// Operator says how a submitted score meets the stored one.
	Operator string
	// TieRule says which ranks equal scores get.
	TieRule string
	// Status says where a moment lies in a leaderboard's dates.
	Status string
)

// The values are the API's, and are stored as they are.
const (
	HighestFirst Order = "HIGHEST_FIRST"
	LowestFirst  Order = "LOWEST_FIRST"

	Add  Operator = "ADD"
	Set  Operator = "SET"
	Best Operator = "BEST"

	FirstToReach TieRule = "FIRST_TO_REACH"
	Shared       TieRule = "SHARED"
	Dense        TieRule = "DENSE"

	Upcoming Status = "UPCOMING"
	Open     Status = "OPEN"
	Ended    Status = "ENDED"
)

// Settings are a leaderboard's rules. Their JSON form is a stored format.
// Call Validate before any other method.
type Settings struct {
	ID                string       `json:"id"`
	Name              *string      `json:"name,omitempty"`
	Order             Order        `json:"order"`
	Operator          Operator     `json:"operator"`
	Tiebreakers       []Tiebreaker `json:"tiebreakers,omitempty"`
	Ties              TieRule      `json:"ties"`
	Periods           []Period     `json:"periods"`
	TimeZone          string       `json:"timeZone"`
	DayStartsAtHour   int          `json:"dayStartsAtHour,omitempty"`
	WeekStartsOn      Weekday      `json:"weekStartsOn,omitzero"`
	SeasonDays        *int         `json:"seasonDays,omitempty"`
	RollingDays       *int         `json:"rollingDays,omitempty"`
	StartsAt          *time.Time   `json:"startsAt,omitempty"`
	EndsAt            *time.Time   `json:"endsAt,omitempty"`
	FinalAfterSeconds *int         `json:"finalAfterSeconds,omitempty"`
	RetentionSeconds  *int         `json:"retentionSeconds,omitempty"`
	ClientWrites      bool         `json:"clientWrites"`
	Limits            *Limits      `json:"limits,omitempty"`
	League            *League      `json:"league,omitempty"`
	TeamPrefix        *string      `json:"teamPrefix,omitempty"`
	RankMovement      bool         `json:"rankMovement,omitempty"`
	Visibility        Visibility   `json:"visibility"`
	CacheSeconds      *int         `json:"cacheSeconds,omitempty"`

	zone *time.Location
}

// Validate checks the settings, and completes their calendar and visibility.
func (s *Settings) Validate() error {
	s.WeekStartsOn = cmp.Or(s.WeekStartsOn, Monday)
	if s.StartsAt != nil && s.EndsAt != nil && !s.EndsAt.After(*s.StartsAt) {
		return fault.BadInput("endsAt", "must be after startsAt")
	}
	s.zone = loadZone(s.TimeZone)
	err := cmp.Or(
		valid.ID("id", s.ID),
		valid.Label("name", s.Name),
		oneOf("order", s.Order, HighestFirst, LowestFirst),
		s.Operator.validate(),
		s.validateTiebreakers(),
		oneOf("ties", s.Ties, FirstToReach, Shared, Dense),
		s.validatePeriods(),
		s.validateSeasons(),
		s.validateRolling(),
		s.validateZone(),
		valid.Between("dayStartsAtHour", s.DayStartsAtHour, 0, 23),
		oneOf("weekStartsOn", s.WeekStartsOn, weekdays...),
		s.validateLeague(),
		s.validateTeams(),
		valid.Instant("startsAt", s.StartsAt),
		valid.Instant("endsAt", s.EndsAt),
		valid.AtLeast("retentionSeconds", s.RetentionSeconds, 0),
		s.validateFinality(),
		s.validateVisibility(),
	)
	if err != nil {
		return err
	}
	return s.validateLimits()
}

func (o Operator) validate() error { return oneOf("operator", o, Add, Set, Best) }

func (s *Settings) validatePeriods() error {
	if len(s.Periods) == 0 {
		return fault.BadInput("periods", "must name at least one period")
	}
	for i, period := range s.Periods {
		if err := oneOf("periods", period, AllTime, Daily, Weekly, Monthly, Season, Rolling); err != nil {
			return err
		}
		if slices.Contains(s.Periods[:i], period) {
			return fault.BadInput("periods", "names %s twice", period)
		}
	}
	return nil
}

// zoneName keeps out what loads on some hosts only, or differs between them:
// "", "localtime", "posix/UTC", "Asia//Tokyo".
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*)*$`)

// loadZone returns nil for a name that is no zone.
func loadZone(name string) *time.Location {
	zone, err := time.LoadLocation(name)
	if err != nil || name == "Local" || !zoneName.MatchString(name) {
		return nil
	}
	return zone
}

func (s *Settings) validateZone() error {
	if s.zone == nil {
		return fault.BadInput("timeZone", "%.64q is not an IANA time zone, such as Asia/Shanghai", s.TimeZone)
	}
	return nil
}

func oneOf[T ~string](field string, value T, allowed ...T) error {
	if !slices.Contains(allowed, value) {
		return fault.BadInput(field, "must be one of %v, not %.32q", allowed, value)
	}
	return nil
}

// StatusAt says whether t is before, inside or after the leaderboard's dates.
func (s *Settings) StatusAt(t time.Time) Status {
	switch {
	case s.StartsAt != nil && t.Before(*s.StartsAt):
		return Upcoming
	case s.EndsAt != nil && !t.Before(*s.EndsAt):
		return Ended
	}
	return Open
}

// NeedsWholeImport reports whether half an import would give wrong results or wrong tiers. Both then wait for its end.
func (s *Settings) NeedsWholeImport() bool { return s.FinalAfterSeconds != nil || s.League != nil }

// Expiry returns when the leaderboard goes, or Never.
func (s *Settings) Expiry() time.Time { return s.ExpiryOf(Stretch{End: Never}) }

// ExpiresAt is Expiry as the API gives it.
func (s *Settings) ExpiresAt() *time.Time {
	if s.Expiry().Equal(Never) {
		return nil
	}
	return new(s.Expiry())
}

// ExpiryOf returns when a stretch's standings go, or Never.
func (s *Settings) ExpiryOf(stretch Stretch) time.Time {
	return s.afterEndOf(stretch, s.RetentionSeconds)
}

// afterEndOf returns the time some seconds after a stretch, or the leaderboard, ends. It is Never with no end or no seconds.
func (s *Settings) afterEndOf(stretch Stretch, wait *int) time.Time {
	_, end := s.dates()
	end = earliest(end, stretch.End)
	if wait == nil || end.Equal(Never) {
		return Never
	}
	return end.Add(seconds(*wait))
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// dates returns the first instant that takes scores, and the first that no longer does.
func (s *Settings) dates() (start, end time.Time) {
	return *cmp.Or(s.StartsAt, &epoch), *cmp.Or(s.EndsAt, &Never)
}

// clamp returns the instant inside the leaderboard's dates that is nearest to t.
func (s *Settings) clamp(t time.Time) time.Time {
	start, end := s.dates()
	return earliest(latest(t, start), end.Add(-time.Millisecond))
}

// Board is a leaderboard as it was read at one moment.
type Board struct {
	*Settings
	// Generation tells this leaderboard from earlier ones with its id.
	Generation string
	// Life tells a generation that an import has restored from its earlier times. It is "" for one that was created.
	Life string
	// Revision changes with the settings.
	Revision string
	// Now is the store's clock at the time of reading.
	Now time.Time
}

// Status is the leaderboard's status when it was read.
func (b *Board) Status() Status { return b.StatusAt(b.Now) }

// Expired reports whether the leaderboard's retention has run out.
func (b *Board) Expired() bool { return !b.Now.Before(b.Expiry()) }

// validateLength checks the setting that gives a period its number of days.
func (s *Settings) validateLength(period Period, field string, days *int, most int) error {
	hasPeriod := slices.Contains(s.Periods, period)
	switch {
	case !hasPeriod && days != nil:
		return fault.BadInput(field, "goes only with the period %s", period)
	case !hasPeriod:
		return nil
	case days == nil:
		return fault.BadInput(field, "is needed for the period %s", period)
	}
	return valid.Between(field, *days, 2, most)
}

// PeriodOrFirst returns the period that an optional argument means.
func (s *Settings) PeriodOrFirst(period *Period) Period { return *cmp.Or(period, &s.Periods[0]) }
