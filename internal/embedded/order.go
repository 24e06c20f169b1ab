package embedded

import (
	"maps"
	"reflect"
	"sort"

	"github.com/alicebob/miniredis/v2"
	"github.com/tidwall/btree"
)

// order is a sorted set's elements in order. miniredis keeps only a map, and would
// sort all of it for every rank or range.
type order struct {
	key string
	// scores is miniredis's own map, and no copy.
	scores   map[string]float64
	elements *btree.BTreeG[element]
}

type element struct {
	score  float64
	member string
}

func (e element) precedes(other element) bool {
	return e.score < other.score || (e.score == other.score && e.member < other.member)
}

func newOrder(key string, scores map[string]float64) *order {
	elements := btree.NewBTreeGOptions(element.precedes, btree.Options{NoLocks: true})
	for member, score := range scores {
		elements.Set(element{score, member})
	}
	return &order{key: key, scores: scores, elements: elements}
}

func (o *order) len() int { return o.elements.Len() }

func (o *order) at(index int) element {
	e, _ := o.elements.GetAt(index)
	return e
}

// countWhile counts the elements for which holds is true. They must all come before the others.
func (o *order) countWhile(holds func(element) bool) int {
	return sort.Search(o.len(), func(i int) bool { return !holds(o.at(i)) })
}

func (o *order) indexOf(member string) (index int, found bool) {
	score, found := o.scores[member]
	if !found {
		return 0, false
	}
	return o.countWhile(func(e element) bool { return e.precedes(element{score, member}) }), true
}

func (o *order) remove(member string) {
	if score, found := o.scores[member]; found {
		o.elements.Delete(element{score, member})
	}
}

func (o *order) insert(member string) {
	if score, found := o.scores[member]; found {
		o.elements.Set(element{score, member})
	}
}

// orders are those of the sorted sets that have been read. They go by
// the address of the set's map, so a key that is deleted and set again gets a new one.
type orders map[uintptr]*order

func addressOf(scores map[string]float64) uintptr { return reflect.ValueOf(scores).Pointer() }

// known returns a map's order, or nil if it has none that still holds. Commands that add
// members or change scores are followed, so any other can only have made the map shorter.
func (all orders) known(scores map[string]float64) *order {
	set := all[addressOf(scores)]
	if set != nil && set.len() != len(scores) {
		delete(all, addressOf(scores))
		return nil
	}
	return set
}

// of returns a key's order, or nil if the key is no sorted set.
func (all orders) of(m *miniredis.Miniredis, key string) *order {
	scores, err := m.SortedSet(key)
	if err != nil {
		return nil
	}
	set := all.known(scores)
	if set == nil {
		set = newOrder(key, scores)
		all[addressOf(scores)] = set
	}
	return set
}

// follow runs a command that changes some members of a key, and keeps the key's
// order if it has one. Words that name no member do no harm.
func (all orders) follow(m *miniredis.Miniredis, key string, words []string, run func()) {
	scores, _ := m.SortedSet(key) // nil for a key that is no sorted set
	set := all.known(scores)
	if set == nil {
		run()
		return
	}
	for _, word := range words {
		set.remove(word)
	}
	run()
	for _, word := range words {
		set.insert(word)
	}
}

// forgetGone frees the orders of keys that were deleted or have expired.
func (all orders) forgetGone(m *miniredis.Miniredis) {
	maps.DeleteFunc(all, func(address uintptr, set *order) bool {
		scores, err := m.SortedSet(set.key)
		return err != nil || addressOf(scores) != address
	})
}
