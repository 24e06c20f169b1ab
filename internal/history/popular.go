package history

import (
	"time"

	"github.com/topmost/topmost/internal/fault/valid"
)

const (
	// MaxPopularDays is the longest window in which viewers are counted.
	MaxPopularDays = 31
	// MostPopular is how many items a window ranks.
	MostPopular = 200
	// FewestViewers is the least count that is shown, so that none tells what one person has viewed.
	FewestViewers = 3
	// MostUnknownItems is how many items with no details a list counts for one day, since anyone can invent ids.
	MostUnknownItems = 20_000

	mostCountedItems      = 1000
	mostCountedGuestItems = 100

	secondsPerDay = 24 * 60 * 60
)

// Day is a day of UTC, counted from 1970. A window is named by its last day.
type Day int

// DayOf returns the day that holds an instant.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// End is the first instant after the day.
func (d Day) End() time.Time { return time.Unix(int64(d+1)*secondsPerDay, 0).UTC() }

// Popularity is how many viewers an item has in a window.
type Popularity struct {
	ItemID  string
	Viewers int
}

// WindowDays is PopularDays, or 0 for a list that counts no viewers.
func (l List) WindowDays() int {
	if l.PopularDays == nil {
		return 0
	}
	return *l.PopularDays
}

func (l List) checkPopularDays() error {
	if l.PopularDays == nil {
		return nil
	}
	return valid.Between("popularDays", *l.PopularDays, 1, MaxPopularDays)
}

// MostCounted is for how many items the user can count as a viewer at one time.
func (h History) MostCounted() int {
	if IsGuest(h.UserID) {
		return mostCountedGuestItems
	}
	return mostCountedItems
}
