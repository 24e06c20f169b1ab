package gateway

import (
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/quota"
)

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
