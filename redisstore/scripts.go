package redisstore

import (
	"embed"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/leaderboard"
)

//go:embed lua
var lua embed.FS

// What follows are the arguments that several scripts share. Times and durations
// are milliseconds, and one that is absent is nil in Lua too.

func optionalMillis(t *time.Time) *int64 {
	if t == nil {
		return nil
	}
	return new(t.UnixMilli())
}

func expiryMillis(t time.Time) *int64 {
	if t.Equal(leaderboard.Never) {
		return nil
	}
	return new(t.UnixMilli())
}

func secondsAsMillis(seconds *int) *int64 {
	if seconds == nil {
		return nil
	}
	return new(int64(*seconds) * 1000)
}

// resultArg is a score and its tiebreakers, as lib/results.lua takes them.
type resultArg struct {
	Value       float64   `json:"value"`
	Tiebreakers []float64 `json:"tiebreakers,omitempty"`
}

func newResultArg(board *leaderboard.Board, score float64, tiebreakers []float64) resultArg {
	return resultArg{Value: board.Order.Flip(leaderboard.Round(score)), Tiebreakers: board.StoredTiebreakers(tiebreakers)}
}

// placeArg is a cursor's place. Its member is a list of bytes, because a stamp is no UTF-8.
type placeArg struct {
	Score  float64 `json:"score"`
	Member []int   `json:"member"`
}

func optionalPlace(place *cursor.Place) *placeArg {
	if place == nil || place.Member == "" {
		return nil
	}
	arg := &placeArg{Score: place.Score, Member: make([]int, len(place.Member))}
	for i := range arg.Member {
		arg.Member[i] = int(place.Member[i])
	}
	return arg
}
