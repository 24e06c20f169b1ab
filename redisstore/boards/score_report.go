package boards

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// submit.lua writes a set of scores at once, so it knows an entry's place only before and after
// the whole set. A score's answer must be what it would be had each been applied alone, in order.
// That differs by the other scores of the set that crossed the entry, which this file counts.

type submitReply struct {
	Now  time.Time
	Sets []redisconn.Flat[scoreRow]
}

// scoreRow is a user's entry in their score's first stretch, from lib/scoreReport.lua.
type scoreRow struct {
	// OldMember and OldScore are nil if the user had no entry.
	OldMember *string
	OldScore  *float64
	// NewMember and NewScore are nil unless the score moved the entry.
	NewMember *string
	NewScore  *float64
	// Index is the entry's after the set, or nil if it is in no ranking.
	Index *int
	// Extras is nil if they would say no more than Index does.
	Extras *scoreExtras
}

type scoreExtras struct {
	Skipped   *skipped
	WasHidden bool
	// PreviousRank is that before the set, if it was asked for. Rank is that after the set.
	PreviousRank, Rank *int
	Details            *storedDetails
	// Overtaken is nil if there are none, or none were asked for.
	Overtaken *run
}

// skipped says why a score was not applied.
type skipped struct {
	Reason string
	// Millis is the time of the first attempt for a retry, and the wait for an allowance.
	Millis int64
}

// scoreAnswer is one score's row, as if the score had been applied alone.
type scoreAnswer struct {
	Skipped *skipped
	Changed bool
	// Old is nil if the user had no entry, and Entry if they have none in the ranking.
	Old, Entry     *storedEntry
	Position, Rank int
	PreviousRank   *int
	Overtaken      *run
}

// answers returns those to count scores of the run, from an index on.
func (r *submitReply) answers(board *leaderboard.Board, from, count int) ([]scoreAnswer, error) {
	answers := make([]scoreAnswer, 0, count)
	for _, set := range r.Sets {
		for i := max(0, from); i < min(len(set), from+count); i++ {
			answers = append(answers, answerOf(board, set[:i], &set[i], set[i+1:]))
		}
		from -= len(set)
	}
	if len(answers) != count {
		return nil, fmt.Errorf("submit.lua answered %d of %d scores", len(answers), count)
	}
	return answers, nil
}

// place is where an entry is in a sorted set. It has no member for none.
type place struct {
	member *string
	score  *float64
}

func (r *scoreRow) old() place { return place{r.OldMember, r.OldScore} }

// from is the entry's place in the ranking before its score, and to its place after that.
func (r *scoreRow) from() place {
	if r.Extras != nil && r.Extras.WasHidden {
		return place{}
	}
	return r.old()
}

func (r *scoreRow) to() place {
	switch {
	case r.Index == nil:
		return place{}
	case r.NewMember == nil:
		return r.old()
	}
	return place{r.NewMember, r.NewScore}
}

func (p place) entry() *storedEntry {
	if p.member == nil {
		return nil
	}
	return &storedEntry{Member: *p.member, Score: *p.score}
}

// isAheadOf compares only the first bytes of two members with one score.
func (p place) isAheadOf(entry *storedEntry, bytes int) bool {
	if p.member == nil || *p.score != entry.Score {
		return p.member != nil && *p.score < entry.Score
	}
	return (*p.member)[:min(bytes, len(*p.member))] < entry.Member[:min(bytes, len(entry.Member))]
}

func answerOf(board *leaderboard.Board, earlier []scoreRow, row *scoreRow, later []scoreRow) scoreAnswer {
	extras := cmp.Or(row.Extras, &scoreExtras{})
	answer := scoreAnswer{
		Skipped: extras.Skipped, Changed: row.NewMember != nil, Overtaken: extras.Overtaken, Old: row.old().entry(), Entry: row.to().entry(),
	}
	if extras.PreviousRank != nil && answer.Old != nil {
		answer.PreviousRank = new(*extras.PreviousRank + gainedAhead(answer.Old, earlier, rankingBytes(board)))
	}
	if answer.Entry == nil {
		return answer
	}
	answer.Entry.Details = extras.Details
	answer.Position = *row.Index + 1 - gainedAhead(answer.Entry, later, wholeMember)
	answer.Rank = answer.Position
	if extras.Rank != nil {
		answer.Rank = *extras.Rank - gainedAhead(answer.Entry, later, rankingBytes(board))
	}
	return answer
}

const wholeMember = math.MaxInt

// rankingBytes returns how much of their members decides which of two entries with one stored score has the better rank.
// DENSE ranks count sort keys instead of entries, so each of their scores is a set of its own.
func rankingBytes(board *leaderboard.Board) int {
	switch {
	case board.Ties == leaderboard.FirstToReach:
		return wholeMember
	case len(board.Tiebreakers) > 0:
		return (1 + len(board.Tiebreakers)) * numberBytes
	}
	return 0
}

// gainedAhead returns how many more entries are ahead of one after some scores than before them.
func gainedAhead(entry *storedEntry, rows []scoreRow, bytes int) (gained int) {
	for i := range rows {
		if rows[i].to().isAheadOf(entry, bytes) {
			gained++
		}
		if rows[i].from().isAheadOf(entry, bytes) {
			gained--
		}
	}
	return gained
}
