package querylimit

import "encoding/json"

// Decoding and coercing take time for each value, however small, and a variable
// is coerced again for each use. Only the API key has a use for many: a full
// batch of profiles with every attribute has about 100,000.
const (
	maxInputValues    = 20_000
	maxKeyInputValues = 200_000
	// textPerValue is how many bytes of an argument's text count as one more value.
	textPerValue = 512
)

func mostValues(hasKey bool) int {
	if hasKey {
		return maxKeyInputValues
	}
	return maxInputValues
}

// CheckJSON refuses a request with too many values, before it is decoded.
func CheckJSON(text []byte, hasKey bool) error {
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
	if most := mostValues(hasKey); values > most {
		return tooComplex("comes with more than %d JSON values", most)
	}
	return nil
}

// weigh counts the values in an argument.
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
