package redisconn

import (
	"sync"
	"time"
)

// maxAge leaves room for the request itself within the promised second.
const maxAge = 500 * time.Millisecond

// Cache holds what keys held a moment ago. Its rule needs no messages between
// servers, so no outage can break it: a value is good for maxAge after its read
// began, unless this server has written that key since.
type Cache[K comparable, V any] struct {
	mostBytes int

	mu sync.RWMutex
	// Entries go into young. Once that is maxAge old, it replaces old, in which
	// nothing can be good any more.
	young, old map[K]cached[V]
	youngSince time.Time
	youngBytes int
}

type cached[V any] struct {
	value V
	at    time.Time
	// written is set for a write at that time, which leaves no value.
	written bool
}

// NewCache returns a cache that holds about this many bytes at most.
func NewCache[K comparable, V any](bytes int) *Cache[K, V] { return &Cache[K, V]{mostBytes: bytes} }

// Get returns a key's value, if it is still good now.
func (c *Cache[K, V]) Get(key K, now time.Time) (value V, good bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.latest(key).ifReadAfter(now.Add(-maxAge))
}

// GetEach is Get for many keys. It gives the zero value for each that has no good one.
func (c *Cache[K, V]) GetEach(keys []K, now time.Time) []V {
	values, oldest := make([]V, len(keys)), now.Add(-maxAge)
	c.mu.RLock()
	defer c.mu.RUnlock()
	for i, key := range keys {
		values[i], _ = c.latest(key).ifReadAfter(oldest)
	}
	return values
}

func (entry cached[V]) ifReadAfter(oldest time.Time) (value V, good bool) {
	if entry.written || !entry.at.After(oldest) {
		return value, false
	}
	return entry.value, true
}

// Put keeps the value that a read found, unless the key was read or written
// after that read began, or the cache is full.
func (c *Cache[K, V]) Put(key K, value V, bytes int, began time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.age()
	c.put(key, value, bytes, began)
}

// PutEach is Put for the values of one read.
func (c *Cache[K, V]) PutEach(keys []K, values []V, bytes func(K, V) int, began time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.age()
	for i, key := range keys {
		c.put(key, values[i], bytes(key, values[i]), began)
	}
}

func (c *Cache[K, V]) put(key K, value V, bytes int, began time.Time) {
	if began.After(c.latest(key).at) && c.youngBytes+bytes <= c.mostBytes/2 {
		c.young[key] = cached[V]{value: value, at: began}
		c.youngBytes += bytes
	}
}

// Wrote outdates all reads of a key so far. Call it after a write, even one that failed.
func (c *Cache[K, V]) Wrote(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.age()
	c.young[key] = cached[V]{at: time.Now(), written: true}
}

// latest returns an entry from the distant past for a key that has none.
func (c *Cache[K, V]) latest(key K) cached[V] {
	if entry, found := c.young[key]; found {
		return entry
	}
	return c.old[key]
}

func (c *Cache[K, V]) age() {
	if time.Since(c.youngSince) >= maxAge {
		c.old, c.young = c.young, make(map[K]cached[V], len(c.young))
		c.youngSince, c.youngBytes = time.Now(), 0
	}
}
