// Package scalar reads and writes the scalars of the schema.
package scalar

import (
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// MarshalDateTime writes an instant in UTC, to the millisecond.
func MarshalDateTime(t time.Time) graphql.Marshaler { return JSON(AppendTime(nil, t)) }

// UnmarshalDateTime reads an RFC 3339 instant with any offset.
func UnmarshalDateTime(v any) (time.Time, error) {
	if converted, ok := v.(time.Time); ok { // by the request's tree
		return converted, nil
	}
	text, _ := v.(string)
	t, err := time.Parse(time.RFC3339, strings.ToUpper(text))
	if err != nil {
		return time.Time{}, fault.BadInput("", "must be an RFC 3339 instant, such as 2026-03-31T22:00:00Z")
	}
	t = t.UTC().Truncate(time.Millisecond)
	return t, valid.Instant("", &t)
}

// MarshalFloat writes a number with no exponent.
func MarshalFloat(f float64) graphql.Marshaler { return JSON(AppendFloat(nil, f)) }

// UnmarshalFloat reads a number, or a string that holds one in decimal. Scores check their own range, NaN included.
func UnmarshalFloat(v any) (float64, error) {
	f, err := graphql.UnmarshalFloat(v)
	text, _ := v.(string)
	if err != nil || strings.ContainsAny(text, "xX_") { // Go's own syntax, as in 0x1p4 and 1_000
		return 0, fault.BadInput("", "must be a decimal number")
	}
	return f, nil
}

// MarshalInt writes a whole number.
func MarshalInt(n int) graphql.Marshaler { return JSON(strconv.AppendInt(nil, int64(n), 10)) }

// UnmarshalInt reads a whole number of 32 bits, which is what GraphQL's Int is.
func UnmarshalInt(v any) (int, error) {
	f, err := UnmarshalFloat(v)
	if err != nil || f != math.Trunc(f) || f < math.MinInt32 || f > math.MaxInt32 {
		return 0, fault.BadInput("", "must be a whole number within ±%d", math.MaxInt32)
	}
	return int(f), nil
}

// AppendTime appends a DateTime as JSON.
func AppendTime(b []byte, t time.Time) []byte {
	// Package time writes RFC3339 several times faster than any other layout.
	b = t.UTC().AppendFormat(append(b, '"'), time.RFC3339)
	millis := t.Nanosecond() / 1e6
	return append(b[:len(b)-len("Z")], '.', byte('0'+millis/100), byte('0'+millis/10%10), byte('0'+millis%10), 'Z', '"')
}

// AppendFloat appends a Float as JSON, with no exponent.
func AppendFloat(b []byte, f float64) []byte {
	if whole := int64(f); float64(whole) == f {
		return strconv.AppendInt(b, whole, 10)
	}
	return strconv.AppendFloat(b, f, 'f', -1, 64)
}

// JSON is a value that has been written already.
type JSON []byte

// MarshalGQL copies the value into a reply.
func (j JSON) MarshalGQL(w io.Writer) { _, _ = w.Write(j) }

// TextBytes returns the length of a text in a reply.
func TextBytes(text string) int {
	var length counter
	graphql.MarshalString(text).MarshalGQL(&length)
	return int(length)
}

type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

// WriteString spares the copy that Write would need.
func (c *counter) WriteString(s string) (int, error) {
	*c += counter(len(s))
	return len(s), nil
}
