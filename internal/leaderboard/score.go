package leaderboard

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// MaxScore is the largest whole number whose neighbours a float64 can tell apart.
const MaxScore = 1<<53 - 1

// MaxKeysByUser is how many idempotency keys one user's token may use on a leaderboard
// in a day. The store keeps each for that long.
const MaxKeysByUser = 50_000

// MaxOvertaken is the most overtaken entries that the outcome of a score holds.
const MaxOvertaken = 100

// CheckScore refuses what cannot be stored exactly, NaN included.
func CheckScore(score float64) error { return checkNumber("score", score) }

func checkNumber(field string, number float64) error {
	if math.IsNaN(number) || math.Abs(number) > MaxScore {
		return fault.BadInput(field, "must be a number within ±%d", int64(MaxScore))
	}
	return nil
}

// Round keeps six decimal places, as the submit script does for sums.
func Round(score float64) float64 {
	if score == math.Trunc(score) {
		return score
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(score, 'f', 6, 64), 64)
	return rounded
}

// FormatNumber writes a score or a tiebreaker in full, with no exponent.
func FormatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// Flip converts between a score and its stored form, in which lower is always
// better. It never returns a negative zero.
func (o Order) Flip(score float64) float64 {
	switch {
	case score == 0:
		return 0
	case o == HighestFirst:
		return -score
	}
	return score
}

// Submission is one score on its way to a leaderboard.
type Submission struct {
	LeaderboardID string
	UserID        string
	Score         float64
	Tiebreakers   []float64
	Operator      *Operator
	At            *time.Time
	Details
	IdempotencyKey *string
	// ByUser is set for a score sent with a user's token, which needs ClientWrites.
	ByUser bool
	// Listed says that this token lists the leaderboard, as a Restricted one needs.
	Listed bool
	// SkipPrevious lets the outcome lack its previous rank and score, which saves the store a search.
	SkipPrevious bool
	// Overtaken is how many of the entries that it passes are wanted.
	Overtaken int
	// Tiers asks for the tiers of the entries in its outcome, and Yesterday for their ranks of yesterday.
	Tiers, Yesterday bool
}

// Validate checks all that does not depend on the leaderboard.
func (s *Submission) Validate() error {
	err := cmp.Or(
		valid.ID("leaderboardId", s.LeaderboardID),
		valid.ID("userId", s.UserID),
		CheckScore(s.Score),
		cmp.Or(s.Operator, new(Add)).validate(),
		valid.Instant("at", s.At),
		valid.OptionalID("idempotencyKey", s.IdempotencyKey),
	)
	if err != nil {
		return err
	}
	return s.Details.Validate()
}

// CheckAllowedOn refuses a score that a leaderboard's settings keep out, whenever it was made.
func (s *Submission) CheckAllowedOn(settings *Settings) error {
	if s.ByUser && settings.Visibility == Restricted && !s.Listed {
		return NotFound("leaderboardId", settings.ID) // before any refusal that would tell it from a missing one
	}
	if s.ByUser && !settings.ClientWrites {
		return fault.New(fault.Forbidden, "leaderboardId", "%q takes scores only with the API key, as clientWrites is off", settings.ID)
	}
	return cmp.Or(settings.CheckTiebreakers(s.Tiebreakers), settings.CheckOneTeam(s.Segments))
}

// ScoreJob is a score in a batch.
type ScoreJob = batch.Job[*Submission, *Outcome]

// Outcome is what a submission did to the first of a leaderboard's periods.
type Outcome struct {
	Board             *Board
	Entry             *Entry
	PreviousRank      *int
	PreviousScore     *float64
	Overtaken         []Entry
	Changed, Replayed bool
}

// Plan says where a score goes. It is made from an estimate of the store's
// clock, and is right as long as that clock is from From up to Until.
type Plan struct {
	From, Until time.Time
	// At is the score's own time; nil means the store's clock.
	At *time.Time
	// Status is the leaderboard's at the score's time. Only Open takes scores.
	Status Status
	// Stretches are those of StretchesHolding that have not expired.
	Stretches []Stretch
	// HasFirst is false if the stretch that a score is answered from has expired.
	HasFirst bool
}

// HoldsAt reports whether the plan is right when the store's clock shows now.
func (p Plan) HoldsAt(now time.Time) bool { return !now.Before(p.From) && now.Before(p.Until) }

// Plan places a score made at the given time, or now.
func (b *Board) Plan(at *time.Time) Plan {
	plan := Plan{From: epoch, Until: b.Expiry()}
	// decided records that the plan depends on which side of t the clock is.
	decided := func(t time.Time) {
		if b.Now.Before(t) {
			plan.Until = earliest(plan.Until, t)
		} else {
			plan.From = latest(plan.From, t)
		}
	}
	made := b.Now
	if at != nil {
		decided(*at)
		if !at.After(b.Now) {
			plan.At, made = at, *at
		}
	}
	if plan.At == nil {
		start, end := b.dates()
		decided(start)
		decided(end)
	}
	for _, t := range b.movementTimes() {
		decided(t)
	}
	plan.Status = b.StatusAt(made)
	for i, stretch := range b.StretchesHolding(made) {
		decided(stretch.Start)
		decided(b.ExpiryOf(stretch))
		if plan.At == nil {
			decided(stretch.End)
		}
		if b.Keeps(stretch) {
			plan.Stretches = append(plan.Stretches, stretch)
			plan.HasFirst = plan.HasFirst || i == 0
		}
	}
	return plan
}
