// Package live tells subscriptions when to send an event. Scripts publish a message
// after each change; the data itself is always read from the store, and all who
// follow one topic share those reads.
package live

import (
	"context"
	"slices"
	"sync"

	"github.com/redis/go-redis/v9"

	"github.com/topmost/topmost/internal/keys"
)

// Hub holds a server's feeds, which share one pub/sub connection and one budget.
type Hub struct {
	client redis.UniversalClient
	keys   keys.Space
	budget *budget
	// channelsChanged wakes the listener when a channel comes or goes.
	channelsChanged chan struct{}
	// profilesChanged wakes the sweeper when there are changedUsers.
	profilesChanged chan struct{}

	mu           sync.Mutex
	feeds        map[string]*feed
	channels     map[string]*channel
	changedUsers map[string]bool
}

type channel struct {
	feeds map[*feed]struct{}
	// confirmed means that Redis delivers this channel's messages.
	confirmed bool
}

// NewHub returns a hub that works while Run does.
func NewHub(client redis.UniversalClient, space keys.Space) *Hub {
	return &Hub{
		client: client, keys: space, budget: newBudget(),
		channelsChanged: make(chan struct{}, 1), profilesChanged: make(chan struct{}, 1),
		feeds: map[string]*feed{}, channels: map[string]*channel{}, changedUsers: map[string]bool{},
	}
}

// YieldTo makes events rarer while requests are running. Call it before anyone follows a topic.
func (h *Hub) YieldTo(running func() int) { h.budget.running = running }

// Run listens to Redis whenever anyone is following, until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	var sweeper sync.WaitGroup
	sweeper.Go(func() { h.sweepProfiles(ctx) })
	h.keepListening(ctx)
	sweeper.Wait()
}

// Topic is what a subscription follows.
type Topic struct {
	name     string
	channels []string
}

// Standings is the topic of one leaderboard's current standings, of one generation and period.
func (h *Hub) Standings(boardID, generation, period string) Topic {
	board := h.keys.Board(boardID)
	return Topic{name: board + generation + period, channels: []string{board, h.keys.Profiles()}}
}

// History is the topic of a user's views in one list, which also change with the lists' settings.
func (h *Hub) History(userID, listID string) Topic {
	return Topic{name: h.keys.Views(userID, listID), channels: []string{h.keys.User(userID), h.keys.Lists()}}
}

// join adds a subscription to its topic's feed, which starts with its first subscription.
func (h *Hub) join(topic Topic, s *Subscription, read reader) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.feeds[topic.name] == nil {
		h.start(topic, read)
	}
	s.feed = h.feeds[topic.name]
	s.feed.add(s)
}

func (h *Hub) start(topic Topic, read reader) {
	f := newFeed(topic, read, h.budget)
	h.feeds[topic.name] = f
	for _, name := range topic.channels {
		if h.channels[name] == nil {
			h.channels[name] = &channel{feeds: map[*feed]struct{}{}}
			signal(h.channelsChanged)
		}
		h.channels[name].feeds[f] = struct{}{}
	}
	h.wakeIfHearing(f)
	var ctx context.Context
	ctx, f.stop = context.WithCancel(ForEvents(context.Background()))
	go f.run(ctx)
}

// leave stops a feed with its last subscription. An unused channel is left for the
// listener, which removes it as it unsubscribes.
func (h *Hub) leave(s *Subscription) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f := s.feed
	remaining := f.remove(s)
	if remaining > 0 {
		return
	}
	f.stop()
	delete(h.feeds, f.topic.name)
	for _, name := range f.topic.channels {
		delete(h.channels[name].feeds, f)
		if len(h.channels[name].feeds) == 0 {
			signal(h.channelsChanged)
		}
	}
}

func (h *Hub) wakeIfHearing(f *feed) {
	if !slices.ContainsFunc(f.topic.channels, func(name string) bool { return !h.channels[name].confirmed }) {
		f.outdate()
	}
}

// heard handles a message.
func (h *Hub) heard(name, payload string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch c := h.channels[name]; {
	case c == nil:
	case name == h.keys.Profiles():
		h.changedUsers[payload] = true
		signal(h.profilesChanged)
	default:
		for f := range c.feeds {
			f.outdate()
		}
	}
}

// confirmed handles Redis's word that it delivers a channel. go-redis subscribes
// again after a reconnection, so this also marks the end of a gap.
func (h *Hub) confirmed(name string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if c := h.channels[name]; c != nil {
		c.confirmed = true
		for f := range c.feeds {
			h.wakeIfHearing(f)
		}
	}
}

// deafened handles the loss of the connection. Anything may be changing unheard,
// and if Redis is down, it takes a failed read to tell the subscribers.
func (h *Hub) deafened() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, f := range h.feeds {
		f.outdate()
	}
}

// reconcile brings a connection's set of channels in line with the feeds', and
// returns what to tell Redis.
func (h *Hub) reconcile(subscribed map[string]bool) (add, drop []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for name, c := range h.channels {
		switch {
		case len(c.feeds) == 0:
			delete(h.channels, name)
			delete(subscribed, name)
			drop = append(drop, name)
		case !subscribed[name]:
			subscribed[name], c.confirmed = true, false
			add = append(add, name)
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
