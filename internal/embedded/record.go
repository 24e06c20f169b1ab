package embedded

import (
	"encoding/binary"
	"errors"
	"slices"
)

// kind is the type of a key. The values are a stored format.
type kind byte

const (
	missing kind = iota
	stringKey
	hashKey
	setKey
	sortedSetKey
)

// kinds go by Redis's names.
var kinds = map[string]kind{"string": stringKey, "hash": hashKey, "set": setKey, "zset": sortedSetKey}

// record says what some or all of one key is. It holds results and never commands,
// so it means the same whenever it is applied.
type record struct {
	key  string
	kind kind
	// expiresAt is in Unix milliseconds, or 0 for never.
	expiresAt int64
	// replaces is whether the key has nothing but these parts.
	replaces bool
	parts    []part
	// removed names parts that the key no longer has.
	removed []string
}

// part is a hash's field, a set's member with no value, a sorted set's member
// with its score as a big-endian double, or a string's value with no name.
type part struct{ name, value string }

// changeTo returns what turns r into other, which looks at the same parts of the same key.
func (r record) changeTo(other record) (_ record, differs bool) {
	if r.kind != other.kind {
		other.replaces = true
		return other, true
	}
	change := record{key: r.key, kind: r.kind, expiresAt: other.expiresAt}
	old := make(map[string]string, len(r.parts))
	for _, p := range r.parts {
		old[p.name] = p.value
	}
	for _, p := range other.parts {
		if value, had := old[p.name]; !had || value != p.value {
			change.parts = append(change.parts, p)
		}
	}
	for _, p := range other.parts { // a name may be there twice, so this cannot join the loop above
		delete(old, p.name)
	}
	for name := range old {
		change.removed = append(change.removed, name)
	}
	return change, r.expiresAt != other.expiresAt || len(change.parts)+len(change.removed) > 0
}

// appendTo writes the stored format: the fields in their order. A number is an unsigned
// varint, and a text or a list starts with its length.
func (r record) appendTo(data []byte) []byte {
	number := func(n int64) { data = binary.AppendUvarint(data, uint64(n)) }
	text := func(s string) {
		number(int64(len(s)))
		data = append(data, s...)
	}
	text(r.key)
	number(int64(r.kind))
	number(r.expiresAt)
	if r.replaces {
		number(1)
	} else {
		number(0)
	}
	number(int64(len(r.parts)))
	for _, p := range r.parts {
		text(p.name)
		text(p.value)
	}
	number(int64(len(r.removed)))
	for _, name := range r.removed {
		text(name)
	}
	return data
}

var errMalformed = errors.New("a record is malformed")

// eachRecord decodes what calls of appendTo have made.
func eachRecord(data []byte, use func(record) error) error {
	d := decoder{rest: data}
	for len(d.rest) > 0 {
		r := record{key: d.text(), kind: kind(d.number()), expiresAt: int64(d.number()), replaces: d.number() == 1}
		count := d.length()
		r.parts = slices.Grow(r.parts, count)
		for range count {
			r.parts = append(r.parts, part{d.text(), d.text()})
		}
		for range d.length() {
			r.removed = append(r.removed, d.text())
		}
		if d.failed {
			return errMalformed
		}
		if err := use(r); err != nil {
			return err
		}
	}
	return nil
}

type decoder struct {
	rest   []byte
	failed bool
}

func (d *decoder) number() uint64 {
	n, size := binary.Uvarint(d.rest)
	if size <= 0 {
		d.failed = true
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

// length reads a count of things that each take at least a byte.
func (d *decoder) length() int {
	n := d.number()
	if n > uint64(len(d.rest)) {
		d.failed = true
		return 0
	}
	return int(n)
}

func (d *decoder) text() string {
	n := d.length()
	text := string(d.rest[:n])
	d.rest = d.rest[n:]
	return text
}
