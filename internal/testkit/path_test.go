package testkit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/topmost/topmost/internal/testkit"
)

// verdict stands in for a test, and records whether it was failed.
type verdict struct{ failed bool }

func (v *verdict) Errorf(string, ...any) { v.failed = true }
func (v *verdict) FailNow()              { v.failed = true }

const data = `{"user": {"name": null, "id": "a"}, "rows": [{"rank": 1}, null]}`

// fails reports whether reading the data fails its test.
func fails(read func(testkit.Response)) bool {
	test := new(verdict)
	read(testkit.Response{Data: []byte(data), T: test})
	return test.failed
}

func TestPathsThatExist(t *testing.T) {
	reply := testkit.Response{Data: []byte(data), T: t}
	for path, want := range map[string]string{"user.id": `"a"`, "user.name": "null", "rows.0.rank": "1", "rows.1": "null"} {
		assert.Equal(t, want, reply.At(path))
		assert.True(t, reply.Shows(path, want), path)
		assert.False(t, reply.Shows(path, "2"), path)
	}
}

func TestAPathThatDoesNotExistFailsTheTest(t *testing.T) {
	for path, mayAppear := range map[string]bool{
		"": false, "usr": false, "user.nam": false, "user.id.more": false, "user.0": false, "rows.rank": false, "rows.-1": false,
		"user.name.more": true, "rows.1.rank": true, "rows.2": true,
	} {
		assert.True(t, fails(func(r testkit.Response) { assert.Empty(t, r.At(path)) }), path)
		assert.True(t, fails(func(r testkit.Response) { testkit.Get[*string](r.T, r, path) }), path)
		assert.Equal(t, !mayAppear, fails(func(r testkit.Response) { assert.False(t, r.Shows(path, "null")) }), path)
	}
}

func TestAWrongPathPanicsWithoutATest(t *testing.T) {
	assert.Panics(t, func() { testkit.Response{Data: []byte(data)}.At("usr") })
}
