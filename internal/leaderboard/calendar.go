package leaderboard

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Period is how often standings start afresh.
type Period string

// The values are the API's, and are stored as they are.
const (
	AllTime Period = "ALL_TIME"
	Daily   Period = "DAILY"
	Weekly  Period = "WEEKLY"
	Monthly Period = "MONTHLY"
	Season  Period = "SEASON"
	Rolling Period = "ROLLING"
)

// Weekday is a day on which weeks can begin. Its values are the API's, and are stored as they are.
type Weekday string

// Monday is the default.
const Monday Weekday = "MONDAY"

// weekdays are in the order of time.Weekday.
var weekdays = []Weekday{"SUNDAY", Monday, "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY"}

// IsZero reports whether this is the default, which is not stored.
func (d Weekday) IsZero() bool { return d == "" || d == Monday }

var (
	// Never is later than any deadline, and still exact as milliseconds in Lua.
	Never = time.UnixMilli(1 << 52).UTC()
	epoch = time.UnixMilli(0).UTC()
)

// Stretch is one day, week, month, season or window, or all time: from Start, up to but not including End.
type Stretch struct {
	// Name is stored, in keys and exports: ALL_TIME, or as in WEEKLY:2026-03-02. The date is its first, or a window's last.
	Name       string
	Period     Period
	Start, End time.Time
	// CurrentFrom is when it becomes its period's current stretch: at Start, or for a window when its last day begins.
	CurrentFrom time.Time
}

// IsCurrentAt reports whether a reader means this stretch by its period and a time.
func (s Stretch) IsCurrentAt(t time.Time) bool { return !t.Before(s.CurrentFrom) && t.Before(s.End) }

// MaxStretches is the most stretches that hold one time.
const MaxStretches = 5 + maxRollingDays

// StretchesHolding returns all the stretches in which a score made at t counts, in the order of their periods.
// ROLLING has several. A score is answered from the first, which is StretchAt for the first period.
func (s *Settings) StretchesHolding(t time.Time) []Stretch {
	stretches := make([]Stretch, 0, len(s.Periods))
	for _, period := range s.Periods {
		if period == Rolling {
			stretches = append(stretches, s.WindowsHolding(t)...)
		} else {
			stretches = append(stretches, s.StretchAt(period, t, 0))
		}
	}
	return stretches
}

// StretchAt returns the stretch that a reader means by a period and a time, or one that is `ago` periods before it.
func (s *Settings) StretchAt(period Period, t time.Time, ago int) Stretch {
	if period == AllTime {
		return allTime()
	}
	return s.stretchFrom(period, s.step(period, s.firstDate(period, s.dateOf(t)), -ago))
}

// dateOf returns the date of the leaderboard's day that holds a time.
func (s *Settings) dateOf(t time.Time) time.Time {
	year, month, day := t.In(s.zone).Date()
	if t.In(s.zone).Hour() < s.DayStartsAtHour {
		day--
	}
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	// Where clocks go back across a day's start, yesterday's hours return after today has begun.
	if next := date.AddDate(0, 0, 1); !t.Before(s.StartOfDay(next)) {
		return next
	}
	return date
}

// StretchNamed is the inverse of Stretch.Name.
func (s *Settings) StretchNamed(name string) (Stretch, error) {
	if name == string(AllTime) {
		return allTime(), nil
	}
	prefix, day, _ := strings.Cut(name, ":")
	period := Period(prefix)
	date, err := time.Parse(time.DateOnly, day)
	isKnown := period == Daily || period == Weekly || period == Monthly || period == Season && s.HasSeasons() || period == Rolling && s.HasWindows()
	if err != nil || !isKnown || !s.firstDate(period, date).Equal(date) {
		return Stretch{}, fmt.Errorf("%.64q does not name a day, week, month, season or window", name)
	}
	return s.stretchFrom(period, date), nil
}

// DescribeCalendar says, for a message, what the names of stretches depend on.
func (s *Settings) DescribeCalendar() string {
	parts := []string{fmt.Sprintf("the periods %v", s.Periods), "weeks from " + string(s.WeekStartsOn)}
	if s.HasSeasons() {
		parts = append(parts, fmt.Sprintf("seasons of %d days from %s", *s.SeasonDays, s.firstSeason().Format(time.DateOnly)))
	}
	if s.HasWindows() {
		parts = append(parts, fmt.Sprintf("windows of %d days", *s.RollingDays))
	}
	last := len(parts) - 1
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}

func allTime() Stretch {
	return Stretch{Name: string(AllTime), Period: AllTime, Start: epoch, End: Never, CurrentFrom: epoch}
}

// stretchFrom takes a calendar date, which this file writes as its midnight in UTC.
func (s *Settings) stretchFrom(period Period, date time.Time) Stretch {
	stretch := Stretch{
		Name:   string(period) + ":" + date.Format(time.DateOnly),
		Period: period,
		Start:  s.StartOfDay(date),
		End:    s.StartOfDay(s.step(period, date, 1)),
	}
	stretch.CurrentFrom = stretch.Start
	if period == Rolling {
		stretch.Start = s.StartOfDay(date.AddDate(0, 0, 1-*s.RollingDays))
	}
	return stretch
}

func (s *Settings) firstDate(period Period, date time.Time) time.Time {
	switch period {
	case Weekly:
		daysIn := (int(date.Weekday()) - slices.Index(weekdays, s.WeekStartsOn) + 7) % 7
		return date.AddDate(0, 0, -daysIn)
	case Monthly:
		return date.AddDate(0, 0, 1-date.Day())
	case Season:
		return date.AddDate(0, 0, -s.daysIntoSeason(date))
	default:
		return date
	}
}

func (s *Settings) step(period Period, date time.Time, n int) time.Time {
	switch period {
	case Weekly:
		return date.AddDate(0, 0, 7*n)
	case Monthly:
		return date.AddDate(0, n, 0)
	case Season:
		return date.AddDate(0, 0, *s.SeasonDays*n)
	default:
		return date.AddDate(0, 0, n)
	}
}

// Zone is the one that TimeZone names.
func (s *Settings) Zone() *time.Location { return s.zone }

// StartOfDay returns when the leaderboard's day with this date begins: the first instant at which its
// clocks show that day's hour, or a later one. time.Date cannot say: some hours are skipped, and some come twice.
func (s *Settings) StartOfDay(date time.Time) time.Time {
	shown := date.Add(time.Duration(s.DayStartsAtHour) * time.Hour)
	from := shown.Add(-24 * time.Hour).In(s.zone) // before that hour at any offset
	for {
		_, offset := from.Zone()
		_, change := from.ZoneBounds()
		start := latest(from, shown.Add(-time.Duration(offset)*time.Second))
		if !change.After(from) || start.Before(change) {
			return start.UTC()
		}
		from = change
	}
}

func earliest(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
