package profiles

import (
	"strconv"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/card"
)

// value is what a key held.
type value struct {
	card.Lookup
	// sourcedAt is when the application's endpoint gave this answer, for a key
	// that caches one. The card is nil if it did not know the id, or sent one that is invalid.
	sourcedAt time.Time
	invalid   bool
	size      int
}

// maxCardBytes is more than any card takes in the store, with every character escaped.
const maxCardBytes = 256 << 10

// footprint is about what a stored text takes in memory: itself, what it is parsed into, and its place in a cache.
func footprint(length int) int { return 300 + 2*length }

func (v *value) bytes() int { return footprint(v.size) }

const invalidText = "!"

// A cached answer of the endpoint is stored as "@", its Unix milliseconds, a
// space, and then the card, nothing for an unknown id, or invalidText.
func sourcedText(at time.Time, answer card.Lookup) string {
	return "@" + strconv.FormatInt(at.UnixMilli(), 10) + " " + answerText(answer)
}

func answerText(answer card.Lookup) string {
	switch {
	case answer.Err != nil:
		return invalidText
	case answer.Card != nil:
		return strings.Join(answer.Card.Lines(), "\n")
	}
	return ""
}

// absent is the value of every key that does not exist.
var absent = new(value)

func parseValue(stored string) *value {
	if stored == "" {
		return absent
	}
	v := &value{size: len(stored)}
	if rest, sourced := strings.CutPrefix(stored, "@"); sourced {
		var at string
		at, stored, _ = strings.Cut(rest, " ")
		millis, _ := strconv.ParseInt(at, 10, 64) // 0 makes it stale
		v.sourcedAt = time.UnixMilli(millis)
	}
	switch stored {
	case "":
	case invalidText:
		v.invalid = true
	default:
		v.Card, v.Err = card.Parse(stored)
	}
	return v
}
