// Package graph is the executor and the input and payload types that gqlgen
// generates from schema.graphqls, and the scalars that they use.
package graph

import (
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/model"
)

// MarshalDateTime writes an instant in UTC, to the millisecond.
func MarshalDateTime(t time.Time) graphql.Marshaler { return raw(model.AppendTime(nil, t)) }

// UnmarshalDateTime reads an RFC 3339 instant with any offset.
func UnmarshalDateTime(v any) (time.Time, error) {
	text, _ := v.(string)
	t, err := time.Parse(time.RFC3339, strings.ToUpper(text))
	if err != nil {
		return time.Time{}, fault.BadInput("", "must be an RFC 3339 instant, such as 2026-03-31T22:00:00Z")
	}
	t = t.UTC().Truncate(time.Millisecond)
	return t, valid.Instant("", &t)
}

// MarshalFloat writes a number with no exponent.
func MarshalFloat(f float64) graphql.Marshaler { return raw(model.AppendFloat(nil, f)) }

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
func MarshalInt(n int) graphql.Marshaler { return raw(strconv.AppendInt(nil, int64(n), 10)) }

// UnmarshalInt reads a whole number of 32 bits, which is what GraphQL's Int is.
func UnmarshalInt(v any) (int, error) {
	f, err := UnmarshalFloat(v)
	if err != nil || f != math.Trunc(f) || f < math.MinInt32 || f > math.MaxInt32 {
		return 0, fault.BadInput("", "must be a whole number within ±%d", math.MaxInt32)
	}
	return int(f), nil
}

type raw []byte

func (r raw) MarshalGQL(w io.Writer) { _, _ = w.Write(r) }
