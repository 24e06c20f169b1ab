package profiles

import (
	"context"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/upstream"
)

// staleFor is how long past its TTL an answer stays in Redis, to be served if
// the endpoint fails.
const staleFor = 24 * time.Hour

// source reads missing profiles through to the application's endpoint.
type source struct {
	store    *Store
	endpoint *upstream.Client

	mu      sync.Mutex
	flights map[string]*flight // by user id
}

// flight is one call to the endpoint, shared by all who need one of its ids.
type flight struct {
	done    chan struct{}
	results map[string]card.Result
}

func (s *source) users(ctx context.Context, ids []string, readThrough bool) []card.Result {
	names := make([]string, 0, 2*len(ids))
	for _, id := range ids {
		names = append(names, s.store.keys.Profile(id), s.store.keys.Sourced(id))
	}
	values := s.store.loader.load(ctx, names)

	results := make([]card.Result, len(ids))
	var due []int
	for i := range ids {
		own, sourced := values[2*i], values[2*i+1]
		if results[i] = own.Result; own.Card != nil || own.Err != nil {
			continue
		}
		if results[i] = sourced.Result; readThrough && time.Since(sourced.sourcedAt) >= s.endpoint.TTL {
			due = append(due, i)
		}
	}
	for n, f := range s.join(ids, due) {
		<-f.done
		i := due[n]
		if answer := f.results[ids[i]]; answer.Err == nil || values[2*i+1].sourcedAt.IsZero() {
			results[i] = answer
		}
	}
	return results
}

// join returns a flight for each due id, and starts one for those that have none.
func (s *source) join(ids []string, due []int) []*flight {
	if len(due) == 0 {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	flights, own := make([]*flight, len(due)), &flight{done: make(chan struct{})}
	var asked []string
	for n, i := range due {
		if s.flights[ids[i]] == nil {
			s.flights[ids[i]], asked = own, append(asked, ids[i])
		}
		flights[n] = s.flights[ids[i]]
	}
	if len(asked) > 0 {
		go s.fly(own, asked)
	}
	return flights
}

func (s *source) fly(f *flight, ids []string) {
	ctx := context.Background() // no single request owns the call
	f.results = s.endpoint.Fetch(ctx, ids)
	var writes sync.WaitGroup
	for id, result := range f.results {
		if result.Err == nil {
			writes.Go(func() { s.remember(ctx, id, result.Card) })
		}
	}
	writes.Wait()

	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range ids {
		delete(s.flights, id)
	}
	close(f.done)
}

func (s *source) remember(ctx context.Context, id string, c *card.Card) {
	now, key := time.Now(), s.store.keys.Sourced(id)
	text := sourcedText(now, c)
	// If Redis does not take it, the answer is still good, and is asked for again soon.
	_, _ = s.store.conn.Do(ctx, "set", key, text, "px", (s.endpoint.TTL + staleFor).Milliseconds())
	s.store.loader.cache.Set(key, value{Result: card.Result{Card: c}, sourcedAt: now, readAt: now, size: len(text)})
}

// await returns once no call about the user is in flight.
func (s *source) await(id string) {
	s.mu.Lock()
	f := s.flights[id]
	s.mu.Unlock()
	if f != nil {
		<-f.done
	}
}
