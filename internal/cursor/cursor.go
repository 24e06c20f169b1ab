// Package cursor writes and reads the opaque strings that the API hands out:
// paging cursors, and the ids that client caches go by.
package cursor

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math"
	"strings"

	"github.com/topmost/topmost/internal/fault"
)

const (
	version    = 1
	headerSize = 1 + 5 // the version, and a digest of the list's name
	scoreSize  = 8
	maxLength  = 256
)

var encoding = base64.RawURLEncoding.Strict()

// Place is a point in a sorted set's order. It stays meaningful after its
// member has moved or gone.
type Place struct {
	Score  float64
	Member string
}

// Encode returns the cursor for a place in the named list.
func Encode(list string, place Place) string {
	raw := binary.BigEndian.AppendUint64(header(list), math.Float64bits(place.Score))
	return encoding.EncodeToString(append(raw, place.Member...))
}

// Decode reads the cursor given in field, which must come from the same list.
// No cursor gives no place.
func Decode(field, list string, cursor *string) (*Place, error) {
	if cursor == nil {
		return nil, nil
	}
	raw, err := encoding.DecodeString(*cursor)
	if err != nil || len(*cursor) > maxLength || len(raw) <= headerSize+scoreSize || raw[0] != version {
		return nil, fault.BadInput(field, "is not a cursor")
	}
	if !bytes.HasPrefix(raw, header(list)) {
		return nil, fault.BadInput(field, "is a cursor of another list or period")
	}
	score := math.Float64frombits(binary.BigEndian.Uint64(raw[headerSize:]))
	if math.IsNaN(score) || math.Abs(score) > 1<<53 {
		return nil, fault.BadInput(field, "is not a cursor")
	}
	return &Place{Score: score, Member: string(raw[headerSize+scoreSize:])}, nil
}

// Name joins ids into one opaque id. Ids hold no control characters, so
// different parts never give the same name.
func Name(parts ...string) string {
	return encoding.EncodeToString([]byte(strings.Join(parts, "\n")))
}

func header(list string) []byte {
	digest := sha256.Sum256([]byte(list))
	return append([]byte{version}, digest[:headerSize-1]...)
}
