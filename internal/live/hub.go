// Package live tells subscriptions when to send an event. Scripts publish a message
// after each change; the data itself is always read from the store, and all who
// follow one topic share those reads.
package live

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

// Hub holds a server's feeds, which share its pub/sub connections and one budget.
type Hub struct {
	conn   *redisconn.Conn
	keys   keys.Space
	budget *budget
	// channelsChanged wakes the router when a channel comes or goes.
	channelsChanged sleep.Bell
	// profilesChanged wakes the sweeper when there are changedProfiles.
	profilesChanged sleep.Bell

	mu              sync.Mutex
	feeds           map[string]*feed
	channels        map[channelID]*channel
	changedProfiles map[string]bool
}

// NewHub returns a hub that works while Run does.
func NewHub(conn *redisconn.Conn, space keys.Space) *Hub {
	return &Hub{
		conn: conn, keys: space, budget: newBudget(),
		channelsChanged: sleep.NewBell(), profilesChanged: sleep.NewBell(),
		feeds: map[string]*feed{}, channels: map[channelID]*channel{}, changedProfiles: map[string]bool{},
	}
}

// YieldTo makes events rarer while requests are running. Call it before anyone follows a topic.
func (h *Hub) YieldTo(running func() int) { h.budget.running = running }

// ReserveFrom makes the reads for events count against a server's memory. Call it before anyone follows a topic.
func (h *Hub) ReserveFrom(memory *quota.Memory) { h.budget.memory = memory }

// Run listens to Redis whenever anyone is following, until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	var sweeper sync.WaitGroup
	sweeper.Go(func() { h.sweepProfiles(ctx) })
	h.route(ctx)
	sweeper.Wait()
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
	for _, id := range topic.channels {
		if h.channels[id] == nil {
			h.channels[id] = newChannel(id)
			h.channelsChanged.Ring()
		}
		h.channels[id].add(f)
	}
	h.wakeIfHearing(f)
	var ctx context.Context
	ctx, f.stop = context.WithCancel(ForEvents(context.Background()))
	go f.run(ctx)
}

// leave stops a feed with its last subscription. An unused channel is left for the
// router to remove.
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
	for _, id := range f.topic.channels {
		h.channels[id].remove(f)
		if len(h.channels[id].feeds) == 0 {
			h.channelsChanged.Ring()
		}
	}
}

func (h *Hub) wakeIfHearing(f *feed) {
	if !slices.ContainsFunc(f.topic.channels, func(id channelID) bool { return !h.channels[id].confirmed }) {
		f.outdate()
	}
}

// heard handles a message.
func (h *Hub) heard(c *channel, payload string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if c.channelID == h.profiles() {
		h.changedProfiles[payload] = true
		h.profilesChanged.Ring()
		return
	}
	c.deliver(payload)
}

// confirmed handles Redis's word that it delivers a channel, which also marks the end of a gap.
func (h *Hub) confirmed(c *channel) {
	h.mu.Lock()
	defer h.mu.Unlock()
	c.confirmed = true
	for f := range c.allFeeds {
		h.wakeIfHearing(f)
	}
}

// deafened handles the loss of a connection. Anything on its channels may be changing
// unheard, and if Redis is down, it takes a failed read to tell the subscribers.
func (h *Hub) deafened(channels []*channel) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range channels {
		for f := range c.allFeeds {
			f.outdate()
		}
	}
}

// followed returns the channels that have a feed, and forgets the others.
func (h *Hub) followed() []*channel {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.channels, func(_ channelID, c *channel) bool { return len(c.feeds) == 0 })
	return slices.Collect(maps.Values(h.channels))
}
