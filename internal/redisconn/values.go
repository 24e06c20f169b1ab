package redisconn

import (
	"fmt"
	"time"

	"github.com/topmost/topmost/internal/cursor"
)

// Scripts take times and durations as milliseconds. One that is absent is nil in Lua too.

// Millis returns a time as scripts take it.
func Millis(t *time.Time) *int64 {
	if t == nil {
		return nil
	}
	return new(t.UnixMilli())
}

// SecondsAsMillis returns a duration as scripts take it.
func SecondsAsMillis(seconds *int) *int64 {
	if seconds == nil {
		return nil
	}
	return new(int64(*seconds) * 1000)
}

// Place is a cursor's place as lua/seek.lua takes it. Its member is a list of bytes, because a stamp is no UTF-8.
type Place struct {
	Score  float64 `json:"score"`
	Member []int   `json:"member"`
}

// PlaceOf returns nil for a place that is absent.
func PlaceOf(place *cursor.Place) *Place {
	if place == nil || place.Member == "" {
		return nil
	}
	arg := &Place{Score: place.Score, Member: make([]int, len(place.Member))}
	for i := range arg.Member {
		arg.Member[i] = int(place.Member[i])
	}
	return arg
}

// ForEachRow returns one element for each row. A script sends no elements where no row has one.
func ForEachRow[T any](rows Members, sent []*T) ([]*T, error) {
	switch len(sent) {
	case len(rows):
		return sent, nil
	case 0:
		return make([]*T, len(rows)), nil
	}
	return nil, fmt.Errorf("a script sent details for %d of %d rows", len(sent), len(rows))
}
