package redisconn

import (
	"strconv"
	"time"
)

// Reply is what Redis answered: nil, an integer, a string, or a list of those.
// Asking for what it does not hold gives the zero value, as nil does.
type Reply struct{ value any }

// IsNil reports whether Redis answered nil.
func (r Reply) IsNil() bool { return r.value == nil }

// Len returns the length of a list.
func (r Reply) Len() int {
	list, _ := r.value.([]any)
	return len(list)
}

// At returns an element of a list, or nil past its end.
func (r Reply) At(i int) Reply {
	if list, _ := r.value.([]any); i < len(list) {
		return Reply{list[i]}
	}
	return Reply{}
}

// List returns the elements of a list.
func (r Reply) List() []Reply {
	list := make([]Reply, r.Len())
	for i := range list {
		list[i] = r.At(i)
	}
	return list
}

// Texts returns the elements of a list of strings.
func (r Reply) Texts() []string {
	texts := make([]string, r.Len())
	for i := range texts {
		texts[i] = r.At(i).Text()
	}
	return texts
}

// Text returns a string.
func (r Reply) Text() string {
	text, _ := r.value.(string)
	return text
}

// OptionalText returns a string, or nil for nil.
func (r Reply) OptionalText() *string {
	if r.IsNil() {
		return nil
	}
	return new(r.Text())
}

// Int64 returns an integer, or a string of digits as one.
func (r Reply) Int64() int64 {
	n, ok := r.value.(int64)
	if !ok {
		n, _ = strconv.ParseInt(r.Text(), 10, 64)
	}
	return n
}

// Int is Int64 for counts and positions.
func (r Reply) Int() int { return int(r.Int64()) }

// Float returns a score, which scripts send as text because Redis truncates numbers.
func (r Reply) Float() float64 {
	f, _ := strconv.ParseFloat(r.Text(), 64)
	return f
}

// Time returns Unix milliseconds as a time.
func (r Reply) Time() time.Time { return time.UnixMilli(r.Int64()).UTC() }
