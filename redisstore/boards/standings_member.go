package boards

import (
	"errors"
	"math"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/leaderboard"
)

// Every member ends with a stamp and the user id, as in lib/member.lua. In a group, or with
// tiebreakers, the sort key's numbers come before that, as in lib/lexical.lua.
const (
	timeBytes   = 6
	stampBytes  = timeBytes + 6
	numberBytes = 8
)

// leadBytes is the length of what comes before the user id in a member of the whole standings.
func leadBytes(board *leaderboard.Board) int {
	if len(board.Tiebreakers) == 0 {
		return stampBytes
	}
	return (1+len(board.Tiebreakers))*numberBytes + stampBytes
}

var errNoStamp = errors.New("a member of its standings has no stamp")

// storedEntry is all that a ranking holds for one user.
type storedEntry struct {
	Member  string
	Score   float64
	Details *storedDetails
}

// storedDetails come from lib/details.lua.
type storedDetails struct {
	Metadata *string
	// Segments has one on each line.
	Segments *string
	// Tiers and RankYesterday come only where they are asked for.
	Tiers         *storedTiers `script:"optional"`
	RankYesterday *int         `script:"optional"`
}

// ranking is the kind of sorted set that a member comes from.
type ranking bool

const (
	inWhole ranking = false
	inGroup ranking = true
)

// decode returns the entry, without its rank and position.
func (e storedEntry) decode(board *leaderboard.Board, from ranking) (entry leaderboard.Entry, err error) {
	member, numbers := e.Member, 0
	if from == inGroup {
		_, member, _ = strings.Cut(member, "\x00")
	}
	if from == inGroup || len(board.Tiebreakers) > 0 {
		numbers = 1 + len(board.Tiebreakers)
	}
	if len(member) <= numbers*numberBytes+stampBytes {
		return entry, errNoStamp
	}
	entry.Place = cursor.Place{Score: e.Score, Member: member}

	entry.Score = board.Order.Flip(e.Score)
	if numbers > 0 {
		entry.Score = board.Order.Flip(sortableNumber(member))
	}
	for i, tiebreaker := range board.Tiebreakers {
		entry.Tiebreakers = append(entry.Tiebreakers, tiebreaker.Order.Flip(sortableNumber(member[(1+i)*numberBytes:])))
	}

	stamp := member[numbers*numberBytes:]
	entry.ReachedAt = time.UnixMilli(int64(bigEndian(stamp[:timeBytes]))).UTC()
	entry.Sequence = int64(bigEndian(stamp[timeBytes:stampBytes]))
	entry.UserID = stamp[stampBytes:]
	entry.Details = e.Details.decode()
	if e.Details == nil {
		return entry, nil
	}
	entry.RankYesterday = e.Details.RankYesterday
	if e.Details.Tiers != nil {
		entry.Tier, entry.NextTier, err = e.Details.Tiers.decode(board)
	}
	return entry, err
}

func (d *storedDetails) decode() (details leaderboard.Details) {
	if d == nil {
		return details
	}
	details.Metadata = d.Metadata
	if d.Segments != nil {
		details.Segments = strings.Split(*d.Segments, "\n")
	}
	return details
}

// sortableNumber reads the number that starts some bytes, as lib/sortable.lua wrote it.
func sortableNumber(bytes string) float64 {
	const sign = 1 << 63
	bits := bigEndian(bytes[:numberBytes])
	if bits&sign == 0 {
		return math.Float64frombits(^bits)
	}
	return math.Float64frombits(bits &^ sign)
}

func bigEndian(bytes string) (n uint64) {
	for i := range len(bytes) {
		n = n<<8 | uint64(bytes[i])
	}
	return n
}
