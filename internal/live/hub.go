// Package live tells subscriptions when to read again. Scripts publish an empty
// message after each change; the data itself is always read from the store.
package live

import (
	"context"
	"slices"
	"sync"

	"github.com/redis/go-redis/v9"

	"github.com/topmost/topmost/internal/keys"
)

// Hub shares one pub/sub connection among a server's subscriptions.
type Hub struct {
	client redis.UniversalClient
	keys   keys.Space
	// changed wakes Run when a topic comes or goes.
	changed chan struct{}

	mu     sync.Mutex
	topics map[string]*topic
}

type topic struct {
	watchers map[*watcher]struct{}
	// confirmed means that Redis delivers this channel's messages.
	confirmed bool
}

type watcher struct {
	channels []string
	// wake holds one signal, so a burst costs a slow reader nothing.
	wake chan struct{}
}

// NewHub returns a hub that works while Run does.
func NewHub(client redis.UniversalClient, space keys.Space) *Hub {
	return &Hub{client: client, keys: space, changed: make(chan struct{}, 1), topics: map[string]*topic{}}
}

// WatchBoard returns a channel that is signalled once changes to a leaderboard
// can be heard, after each change, and after any gap in hearing them.
func (h *Hub) WatchBoard(ctx context.Context, id string) <-chan struct{} {
	return h.watch(ctx, h.keys.Board(id))
}

// WatchHistory is WatchBoard for a user's histories and the lists' settings.
func (h *Hub) WatchHistory(ctx context.Context, userID string) <-chan struct{} {
	return h.watch(ctx, h.keys.User(userID), h.keys.Lists())
}

func (h *Hub) watch(ctx context.Context, channels ...string) <-chan struct{} {
	w := &watcher{channels: channels, wake: make(chan struct{}, 1)}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, channel := range channels {
		if h.topics[channel] == nil {
			h.topics[channel] = &topic{watchers: map[*watcher]struct{}{}}
			signal(h.changed)
		}
		h.topics[channel].watchers[w] = struct{}{}
	}
	h.wakeIfHearing(w)
	context.AfterFunc(ctx, func() { h.forget(w) })
	return w.wake
}

// forget leaves an empty topic for Run, which removes it as it unsubscribes.
func (h *Hub) forget(w *watcher) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, channel := range w.channels {
		t := h.topics[channel]
		if delete(t.watchers, w); len(t.watchers) == 0 {
			signal(h.changed)
		}
	}
}

func (h *Hub) wakeIfHearing(w *watcher) {
	if !slices.ContainsFunc(w.channels, func(channel string) bool { return !h.topics[channel].confirmed }) {
		signal(w.wake)
	}
}

// heard handles a message or a confirmation. go-redis subscribes again after a
// reconnection, so a confirmation also marks the end of a gap.
func (h *Hub) heard(channel string, confirmation bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[channel]
	if t == nil {
		return
	}
	t.confirmed = t.confirmed || confirmation
	for w := range t.watchers {
		if confirmation {
			h.wakeIfHearing(w)
		} else {
			signal(w.wake)
		}
	}
}

// reconcile brings a connection's set of channels in line with the topics, and
// returns what to tell Redis.
func (h *Hub) reconcile(subscribed map[string]bool) (add, drop []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for channel, t := range h.topics {
		switch {
		case len(t.watchers) == 0:
			delete(h.topics, channel)
			delete(subscribed, channel)
			drop = append(drop, channel)
		case !subscribed[channel]:
			subscribed[channel], t.confirmed = true, false
			add = append(add, channel)
		}
	}
	return add, drop
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
