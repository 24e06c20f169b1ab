package redisstore

import (
	"cmp"
	"errors"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/leaderboard"
)

// The layout of an entry's member, as in lib/member.lua: a stamp, and then the user id.
const (
	timeBytes  = 6
	stampBytes = timeBytes + 6
)

var errNoStamp = errors.New("a member of its standings has no stamp")

var noDetails leaderboard.Details

// storedEntry is all that standings hold for one user.
type storedEntry struct {
	Member  string
	Score   float64
	Details *leaderboard.Details
}

// decode returns the entry, without its rank and position.
func (e storedEntry) decode(board *leaderboard.Board) (leaderboard.Entry, error) {
	if len(e.Member) <= stampBytes {
		return leaderboard.Entry{}, errNoStamp
	}
	return leaderboard.Entry{
		UserID:    e.Member[stampBytes:],
		Score:     board.Order.Flip(e.Score),
		ReachedAt: time.UnixMilli(bigEndian(e.Member[:timeBytes])).UTC(),
		Sequence:  bigEndian(e.Member[timeBytes:stampBytes]),
		Details:   *cmp.Or(e.Details, &noDetails),
		Place:     cursor.Place{Score: e.Score, Member: e.Member},
	}, nil
}

func bigEndian(bytes string) (n int64) {
	for i := range len(bytes) {
		n = n<<8 | int64(bytes[i])
	}
	return n
}
