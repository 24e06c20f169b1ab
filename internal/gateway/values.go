package gateway

import (
	"encoding/json"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/quota"
)

// textPerValue is how many bytes of an argument's text count as one more value.
const textPerValue = 512

// decodedBytes is the most that a JSON value takes once it is decoded, without its text.
const decodedBytes = 256

// AdmitJSON reserves what a request will take once it is decoded, and refuses one with too many values.
func AdmitJSON(text []byte, allowance auth.Allowance, reservation *quota.Reservation) error {
	values, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			quoted = !quoted
		case ',', '[', '{':
			if !quoted {
				values++
			}
		}
	}
	if values > allowance.Values {
		return tooComplex("comes with more than %d JSON values", allowance.Values)
	}
	return reservation.Take(2*len(text) + values*decodedBytes)
}

// weigh counts the values in an argument. A variable is coerced again for each use.
func weigh(value any) int {
	n := 1
	switch value := value.(type) {
	case string:
		n += len(value) / textPerValue
	case json.Number:
		n += len(value) / textPerValue
	case []any:
		for _, element := range value {
			n += weigh(element)
		}
	case map[string]any:
		for _, field := range value {
			n += weigh(field)
		}
	case []map[string]any: // one object, which coercion has made a list
		n += weigh(value[0])
	case []string:
		n += weigh(value[0])
	}
	return n
}
