package redisconn

import (
	"hash/maphash"
	"reflect"
	"sync/atomic"
)

// memoSlots is far more than the standings that are busy at one time.
const memoSlots = 256

// Encoded is a script's arguments as Redis gets them.
type Encoded[Args any] struct {
	keys []string
	json string
}

func encodeArgs[Args any](args *Args, find keyFinder) *Encoded[Args] {
	return &Encoded[Args]{keys: find.in(args), json: string(encode(args))}
}

// Memo keeps arguments that request after request would build and encode alike.
// From must hold all that they depend on. Each has one slot, which it takes from any other.
type Memo[From comparable, Args any] struct {
	keys  keyFinder
	seed  maphash.Seed
	slots [memoSlots]atomic.Pointer[memoEntry[From, Args]]
}

type memoEntry[From comparable, Args any] struct {
	from From
	args *Encoded[Args]
}

// NewMemo returns an empty memo, which is safe for concurrent use.
func NewMemo[From comparable, Args any]() *Memo[From, Args] {
	return &Memo[From, Args]{keys: findKeys(reflect.TypeFor[Args]()), seed: maphash.MakeSeed()}
}

// Get returns the arguments that go with from, and calls build only if it lacks them.
func (m *Memo[From, Args]) Get(from From, build func() Args) *Encoded[Args] {
	slot := &m.slots[maphash.Comparable(m.seed, from)%memoSlots]
	if kept := slot.Load(); kept != nil && kept.from == from {
		return kept.args
	}
	args := encodeArgs(new(build()), m.keys)
	slot.Store(&memoEntry[From, Args]{from: from, args: args})
	return args
}
