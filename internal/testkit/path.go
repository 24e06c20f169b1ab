package testkit

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// errAbsent marks a path that another reply to the same query could have: it
// runs through a null, or past the end of a list.
var errAbsent = errors.New("is absent")

// At returns the JSON at a dotted path in the data, such as "history.views.nodes.0".
//
// A path that is not there fails the test, and gives "", which is not JSON. That
// includes a path through a null or past the end of a list, because the rest of it
// could be mistyped: name the null itself. The test goes on, so any goroutine may call At.
func (r Response) At(path string) string {
	value, err := r.find(path)
	if err != nil {
		r.fail(err)
	}
	return value
}

// Shows reports whether the JSON at a path is want, for a test that waits until it is.
// A path through a null or past the end of a list does not match yet, even if want is
// "null". A path that the query could never give fails the test.
func (r Response) Shows(path, want string) bool {
	value, err := r.find(path)
	if err != nil && !errors.Is(err, errAbsent) {
		r.fail(err)
		r.T.FailNow() // Waiting longer cannot help.
	}
	return err == nil && value == want
}

// Get decodes the value at a path in a reply's data. A path that At would refuse ends the test.
func Get[T any](t require.TestingT, r Response, path string) (value T) {
	text, err := r.find(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(text), &value))
	return value
}

func (r Response) fail(err error) {
	if r.T == nil {
		panic(err)
	}
	assert.Fail(r.T, err.Error())
}

func (r Response) find(path string) (string, error) {
	value := r.Data
	for step := range strings.SplitSeq(path, ".") {
		var err error
		value, err = member(value, step)
		if err != nil {
			return "", fmt.Errorf("path %q: %q %w; data: %.500s; errors: %+v", path, step, err, r.Data, r.Errors)
		}
	}
	return string(value), nil
}

// member returns a field of an object, or an element of a list.
func member(parent json.RawMessage, step string) (json.RawMessage, error) {
	if len(parent) == 0 || string(parent) == "null" {
		return nil, fmt.Errorf("%w, because its parent is null", errAbsent)
	}
	index, err := strconv.ParseUint(step, 10, 31)
	if err == nil {
		return element(parent, int(index))
	}
	var object map[string]json.RawMessage
	if json.Unmarshal(parent, &object) != nil || object[step] == nil {
		return nil, errors.New("is not a field of its parent")
	}
	return object[step], nil
}

func element(parent json.RawMessage, index int) (json.RawMessage, error) {
	var list []json.RawMessage
	if json.Unmarshal(parent, &list) != nil {
		return nil, errors.New("is an index, but its parent is not a list")
	}
	if index >= len(list) {
		return nil, fmt.Errorf("%w, because the list's length is %d", errAbsent, len(list))
	}
	return list[index], nil
}
