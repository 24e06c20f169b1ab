package profiles

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/tracing"
	"github.com/topmost/topmost/internal/upstream"
)

// source reads missing cards through to one of the application's endpoints.
type source struct {
	loader   *loader
	endpoint *upstream.Client
	answers  answers

	mu      sync.Mutex
	flights map[ref]*flight
}

// answers keeps what an endpoint has said. Users and items differ only in this.
type answers interface {
	// last takes what the store holds for a card, and returns its last answer.
	last(r ref, stored *value) *value
	keep(ctx context.Context, got []answer)
}

// answer is one that has just come.
type answer struct {
	ref ref
	card.Lookup
	// changed tells whether it differs from an earlier one.
	changed bool
}

// flight is one call to the endpoint, shared by all who need one of its cards.
type flight struct {
	done    chan struct{}
	once    sync.Once
	lookups map[ref]card.Lookup
}

// release ends the wait of the flight's pages, unless that has ended already because the call is late.
func (f *flight) release(lookups map[ref]card.Lookup) {
	f.once.Do(func() {
		f.lookups = lookups
		close(f.done)
	})
}

func newSource(l *loader, endpoint *upstream.Client, kept answers) *source {
	return &source{loader: l, endpoint: endpoint, answers: kept, flights: map[ref]*flight{}}
}

// cards returns each one as it was set here, or else as the endpoint gives it.
// The others, which no endpoint has, share the read and come last.
func (s *source) cards(ctx context.Context, refs []ref, readThrough bool, others ...ref) []card.Lookup {
	sourced := convert(refs, ref.asSourced)
	values := s.loader.load(ctx, slices.Concat(refs, sourced, others))
	lookups := make([]card.Lookup, len(refs), len(refs)+len(others))
	for _, other := range values[2*len(refs):] {
		lookups = append(lookups, other.Lookup)
	}
	var due []ref
	var waiting []int
	for i := range refs {
		if own := values[i]; own.Card != nil || own.Err != nil {
			lookups[i] = own.Lookup
			continue
		}
		last := s.lastAnswer(sourced[i], values[len(refs)+i])
		lookups[i] = last.Lookup
		if !readThrough || !s.isDue(last) {
			continue
		}
		due = append(due, sourced[i])
		// An event makes do with an old answer, since a whole crowd would wait behind it.
		if last.sourcedAt.IsZero() || !redisconn.IsForEvents(ctx) {
			waiting = append(waiting, i)
		}
	}
	flights := s.join(ctx, due)
	for _, i := range waiting {
		f := flights[sourced[i]]
		<-f.done
		lookups[i] = f.lookups[sourced[i]]
	}
	return lookups
}

func (s *source) lastAnswer(r ref, stored *value) *value {
	if stored.invalid {
		return &value{Lookup: card.Lookup{Err: s.endpoint.Invalid}, sourcedAt: stored.sourcedAt}
	}
	return s.answers.last(r, stored)
}

func (s *source) isDue(last *value) bool { return time.Since(last.sourcedAt) >= s.endpoint.TTL }

// join returns each card's flight. For those that have none, it starts one for each list.
func (s *source) join(ctx context.Context, due []ref) map[ref]*flight {
	if len(due) == 0 {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	unasked := map[string][]ref{}
	for _, r := range due {
		if s.flights[r] != nil {
			continue
		}
		if others := unasked[r.listID]; len(others) > 0 {
			s.flights[r] = s.flights[others[0]]
		} else {
			s.flights[r] = &flight{done: make(chan struct{})}
		}
		unasked[r.listID] = append(unasked[r.listID], r)
	}
	for _, refs := range unasked {
		go s.fly(tracing.Detach(ctx), s.flights[refs[0]], refs) // no single request owns the call
	}
	flights := make(map[ref]*flight, len(due))
	for _, r := range due {
		flights[r] = s.flights[r]
	}
	return flights
}

func (s *source) fly(ctx context.Context, f *flight, refs []ref) {
	lookups := s.refresh(ctx, refs, f.release)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range refs {
		delete(s.flights, r)
	}
	f.release(lookups)
}

// refresh returns the endpoint's answers, or the stale ones if it fails. If it is slow, late gets those meanwhile.
func (s *source) refresh(ctx context.Context, refs []ref, late func(map[ref]card.Lookup)) map[ref]card.Lookup {
	lookups := make(map[ref]card.Lookup, len(refs))
	var due []ref
	unanswered := map[ref]bool{}
	// A flight that has just landed, here or on another server, may have brought some.
	stored, _ := s.loader.read(ctx, s.loader.forRequests, refs)
	for i, r := range refs {
		last := s.lastAnswer(r, stored[i])
		lookups[r] = last.Lookup
		if s.isDue(last) {
			due = append(due, r)
		}
		if last.sourcedAt.IsZero() {
			unanswered[r] = true
		}
	}
	if len(due) == 0 {
		return lookups
	}
	stale := func(err error) map[ref]card.Lookup {
		shown := maps.Clone(lookups)
		for r := range unanswered {
			shown[r] = card.Lookup{Err: err}
		}
		return shown
	}
	asked := upstream.Question{ListID: due[0].listID, IDs: convert(due, func(r ref) string { return r.id })}
	fetched, err := s.endpoint.Fetch(ctx, asked, func(err error) { late(stale(err)) })
	if err != nil {
		return stale(err)
	}
	fresh, got := maps.Clone(lookups), make([]answer, len(due)) // late may still be reading lookups
	for i, r := range due {
		got[i] = answer{ref: r, Lookup: fetched[i], changed: !unanswered[r] && answerText(lookups[r]) != answerText(fetched[i])}
		fresh[r] = fetched[i]
	}
	s.answers.keep(ctx, got)
	return fresh
}
