package faults_test

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

// proxy stands between servers and Redis, and loses what it is told to.
type proxy struct {
	mu sync.Mutex
	// lose picks the requests whose replies are lost.
	lose func(request []byte) bool
	// deafened counts the calls of deafen.
	deafened atomic.Int64
}

// throughProxy starts a single Redis or a cluster, and returns a store that is reached through a proxy.
func throughProxy(t *testing.T, mode string) (*proxy, *testkit.Topology, *testkit.Store) {
	p, top := new(proxy), testkit.StartTopology(t, testkit.Layout{Mode: mode})
	proxied := *top
	proxied.URL = top.Through(t, p.tap)
	return p, top, proxied.Store()
}

// loseReplies cuts the connection of each chosen request, once Redis has run it. Nil chooses none.
func (p *proxy) loseReplies(choose func(request []byte) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lose = choose
}

// deafen silences the pub/sub connections that exist now, without closing them.
func (p *proxy) deafen() { p.deafened.Add(1) }

func (p *proxy) tap(client, server io.Writer) (requests, replies testkit.WriterFunc) {
	var doomed, subscribed atomic.Bool
	requests = func(request []byte) (int, error) {
		p.mu.Lock()
		doomed.CompareAndSwap(false, p.lose != nil && p.lose(request))
		p.mu.Unlock()
		subscribed.CompareAndSwap(false, bytes.Contains(request, []byte("\nsubscribe\r")))
		return server.Write(request)
	}
	deafened := p.deafened.Load()
	replies = func(reply []byte) (int, error) {
		switch {
		case doomed.Load():
			return 0, io.ErrClosedPipe
		case subscribed.Load() && p.deafened.Load() > deafened:
			return len(reply), nil
		}
		return client.Write(reply)
	}
	return requests, replies
}

// counting numbers the requests that hold text from 1, and chooses by that number.
func counting(text string, choose func(n int) bool) func([]byte) bool {
	n := 0
	return func(request []byte) bool {
		if !bytes.Contains(request, []byte(text)) {
			return false
		}
		n++
		return choose(n)
	}
}
