package faults_test

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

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
	var fronts []string
	for _, node := range top.Nodes {
		port := strconv.Itoa(p.listen(t, node.Addr))
		fronts = append(fronts, "127.0.0.1:"+port)
		// A cluster's clients go wherever its nodes say they are.
		require.NoError(t, node.Client.ConfigSet(t.Context(), "cluster-announce-port", port).Err())
	}
	for _, node := range top.Nodes {
		await(t, "the nodes to announce the proxy", func() bool {
			return !slices.ContainsFunc(node.Client.ClusterShards(t.Context()).Val(), func(shard redis.ClusterShard) bool {
				return !slices.Contains(fronts, fmt.Sprint("127.0.0.1:", shard.Nodes[0].Port))
			})
		})
	}
	proxied := *top
	proxied.URL = fmt.Sprint("redis://", fronts[0])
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

func (p *proxy) listen(t *testing.T, target string) (port int) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.relay(client, target)
		}
	}()
	return listener.Addr().(*net.TCPAddr).Port
}

func (p *proxy) relay(client net.Conn, target string) {
	defer func() { _ = client.Close() }()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	var doomed, subscribed atomic.Bool
	go func() {
		defer func() { _ = server.Close() }()
		_, _ = io.Copy(writerFunc(func(request []byte) (int, error) {
			p.mu.Lock()
			doomed.CompareAndSwap(false, p.lose != nil && p.lose(request))
			p.mu.Unlock()
			subscribed.CompareAndSwap(false, bytes.Contains(request, []byte("\nsubscribe\r")))
			return server.Write(request)
		}), client)
	}()
	deafened := p.deafened.Load()
	_, _ = io.Copy(writerFunc(func(reply []byte) (int, error) {
		switch {
		case doomed.Load():
			return 0, io.ErrClosedPipe
		case subscribed.Load() && p.deafened.Load() > deafened:
			return len(reply), nil
		}
		return client.Write(reply)
	}), server)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(b []byte) (int, error) { return f(b) }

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
