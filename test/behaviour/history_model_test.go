package behaviour_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// plainHistory is the specification as a slice, newest first.
type plainHistory struct {
	stored          []viewRow
	paused, cleared bool
}

// plainList is a list's settings. Views before oldest are past its retention.
type plainList struct {
	capacity int
	oldest   time.Time
}

func (p *plainHistory) visible(list plainList) []viewRow {
	views := append([]viewRow{}, p.stored[:min(len(p.stored), list.capacity)]...)
	return slices.DeleteFunc(views, func(v viewRow) bool { return v.ViewedAt.Before(list.oldest) })
}

func (p *plainHistory) find(list plainList, item string) *viewRow {
	for _, view := range p.visible(list) {
		if view.ItemID == item {
			return &view
		}
	}
	return nil
}

// record takes only views from before the test began, which any clearing bars.
func (p *plainHistory) record(list plainList, views ...viewRow) {
	if p.paused || len(views) == 0 {
		return
	}
	for _, view := range views {
		if p.cleared || slices.ContainsFunc(p.stored, func(v viewRow) bool { return v.ItemID == view.ItemID && v.ViewedAt.After(view.ViewedAt) }) {
			continue
		}
		p.stored = append([]viewRow{view}, slices.DeleteFunc(p.stored, func(v viewRow) bool { return v.ItemID == view.ItemID })...)
		slices.SortStableFunc(p.stored, func(a, b viewRow) int { return b.ViewedAt.Compare(a.ViewedAt) })
	}
	p.stored = p.visible(list)
}

func (p *plainHistory) remove(list plainList, matches func(viewRow) bool) int {
	before := len(p.visible(list))
	p.stored = slices.DeleteFunc(p.visible(list), matches)
	return before - len(p.stored)
}

// historyMachine applies random operations to two users, and to their models.
type historyMachine struct {
	api   userHistory
	list  plainList
	users map[string]*plainHistory
	// Views are whole days before start, and retention ends at half days, so the test's own duration never matters.
	start time.Time
}

var modelItems = []string{"a", "b", "c", "d", "e", "é", "}"}

func (m *historyMachine) user(t *rapid.T) (userHistory, *plainHistory) {
	id := rapid.SampledFrom([]string{"ann", "bob"}).Draw(t, "user")
	return m.api.of(id), m.users[id]
}

func (m *historyMachine) instant(t *rapid.T) time.Time {
	return m.start.AddDate(0, 0, -rapid.IntRange(1, 6).Draw(t, "days ago"))
}

func (m *historyMachine) record(t *rapid.T) {
	api, plain := m.user(t)
	for range rapid.IntRange(1, 4).Draw(t, "views") {
		view := viewRow{
			ItemID: rapid.SampledFrom(modelItems).Draw(t, "item"), ViewedAt: m.instant(t),
			Metadata: rapid.Ptr(rapid.StringN(0, 3, -1), true).Draw(t, "metadata"),
		}
		plain.record(m.list, view)
		want := plain.find(m.list, view.ItemID)
		if plain.paused {
			want = nil
		}
		require.Equal(t, want, api.record(view))
	}
}

func (m *historyMachine) remove(t *rapid.T) {
	api, plain := m.user(t)
	items := rapid.SliceOfN(rapid.SampledFrom(modelItems), 0, 3).Draw(t, "items")
	require.Equal(t, plain.remove(m.list, func(v viewRow) bool { return slices.Contains(items, v.ItemID) }), api.remove(items...))
}

func (m *historyMachine) clear(t *rapid.T) {
	api, plain := m.user(t)
	since := m.instant(t)
	until := since.AddDate(0, 0, rapid.IntRange(0, 2).Draw(t, "days"))
	bounds := rapid.SampledFrom([][2]any{{since, until}, {since, nil}, {nil, until}, {since, until}, {nil, nil}}).Draw(t, "bounds")
	plain.cleared = plain.cleared || bounds == [2]any{}
	want := plain.remove(m.list, func(v viewRow) bool {
		return (bounds[0] == nil || !v.ViewedAt.Before(since)) && (bounds[1] == nil || v.ViewedAt.Before(until))
	})
	require.Equal(t, want, api.clear(bounds[0], bounds[1]))
}

func (m *historyMachine) pause(t *rapid.T) {
	api, plain := m.user(t)
	plain.paused = !plain.paused && rapid.Bool().Draw(t, "paused")
	api.pause(plain.paused)
}

func (m *historyMachine) configure(t *rapid.T) {
	m.list = plainList{capacity: rapid.IntRange(1, 7).Draw(t, "capacity")}
	var retention any
	if rapid.Bool().Draw(t, "retention") {
		m.list.oldest = m.instant(t).Add(-12 * time.Hour)
		retention = m.start.Sub(m.list.oldest) / time.Second
	}
	m.api.configure(m.list.capacity, retention)
}

func (m *historyMachine) merge(*rapid.T) {
	m.users["ann"].record(m.list, newestViewsFirst(m.users["bob"].visible(m.list))...)
	m.users["bob"].stored = nil
	m.api.of("ann").mergeFrom(m.api.of("bob"))
}

func (m *historyMachine) check(t *rapid.T) {
	api, plain := m.user(t)
	require.Equal(t, plain.visible(m.list), api.walk(rapid.IntRange(2, 7).Draw(t, "page size")))
	require.Equal(t, len(plain.visible(m.list)), api.count())
	for i, view := range api.viewsOf(modelItems...) {
		require.Equal(t, plain.find(m.list, modelItems[i]), view)
	}
}

func TestHistoriesMatchAPlainModel(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		rapid.Check(t, func(t *rapid.T) {
			h.T = t
			h.Must(`mutation { ann: eraseUser(userId: "ann") { userId } bob: eraseUser(userId: "bob") { userId } }`, nil)
			m := &historyMachine{
				api: h.configure(5, nil), list: plainList{capacity: 5}, start: h.now(),
				users: map[string]*plainHistory{"ann": {}, "bob": {}},
			}
			steps := []func(*rapid.T){m.record, m.record, m.record, m.configure, m.remove, m.clear, m.merge, m.pause}
			for range 12 {
				steps[rapid.IntRange(0, len(steps)-1).Draw(t, "step")](t)
				m.check(t)
			}
		})
	})
}
