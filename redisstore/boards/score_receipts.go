package boards

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
)

// receiptArg is the record of an idempotency key's use. Its digests are a stored
// format, and keep the user's id out of a record that outlives eraseUser.
type receiptArg struct {
	Key string `json:"key" script:"key"`
	// Fingerprint tells a retry from another score with the same key.
	Fingerprint string `json:"fingerprint"`
}

// allowanceArg is how often a user may do something within some milliseconds of the first time.
type allowanceArg struct {
	// Name is what a refusal says.
	Name   string `json:"name"`
	Key    string `json:"key" script:"key"`
	Most   int    `json:"most"`
	Millis int64  `json:"millis"`
}

func newReceipt(names keys.Leaderboard, item scoreItem, operator leaderboard.Operator, sub *leaderboard.Submission) *receiptArg {
	var at string
	if item.At != nil {
		at = strconv.FormatInt(*item.At, 10)
	}
	parts := []string{leaderboard.FormatNumber(item.Score), string(operator), at}
	for _, tiebreaker := range item.Tiebreakers {
		parts = append(parts, leaderboard.FormatNumber(tiebreaker))
	}
	if sub.Segments != nil {
		parts = append(append(parts, "segments"), sub.Segments...)
	}
	return &receiptArg{
		Key:         names.Receipt(digest(item.User, *sub.IdempotencyKey)),
		Fingerprint: digest(parts...),
	}
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// replay is a retry that the script could not give an entry, as when the first
// attempt went to an earlier day's standings, or the user is hidden.
type replay struct {
	job         *leaderboard.ScoreJob
	firstMadeAt time.Time
}

// finishReplays answers retries from the standings that their first attempts went to.
func (s *Store) finishReplays(ctx context.Context, replays []replay) {
	var jobs []*leaderboard.ScoreJob
	var readings []*leaderboard.Reading
	for _, r := range replays {
		board := r.job.Out.Board
		if stretch := board.StretchAt(board.Periods[0], r.firstMadeAt, 0); board.Keeps(stretch) {
			jobs = append(jobs, r.job)
			readings = append(readings, &leaderboard.Reading{
				Standings: &leaderboard.Standings{Board: board, Stretch: stretch}, Tiers: r.job.In.Tiers && board.League != nil,
				Yesterday: r.job.In.Yesterday,
				Questions: []leaderboard.Question{leaderboard.EntryOf(r.job.In.UserID), {Kind: leaderboard.AskScore, UserID: r.job.In.UserID}},
			})
		}
	}
	if len(readings) == 0 {
		return
	}
	s.Read(ctx, readings...)
	for i, job := range jobs {
		job.Err = readings[i].Err
		if job.Err != nil {
			continue
		}
		if ranked := readings[i].Answers[0].Entries; len(ranked) > 0 {
			job.Out.Entry, job.Out.PreviousRank = &ranked[0], &ranked[0].Rank
		}
		job.Out.PreviousScore = readings[i].Answers[1].Score()
	}
}
