package embedded

import (
	"context"
	"net"
	"sync"

	"github.com/redis/go-redis/v9"
)

// queuedConn gives one end of a net.Pipe the send buffer that a socket has.
// Without it a long pipeline deadlocks, and a slow subscriber blocks PUBLISH.
type queuedConn struct {
	net.Conn
	mu      sync.Mutex
	pending []byte
	sending bool
}

func newQueuedConn(conn net.Conn) net.Conn { return &queuedConn{Conn: conn} }

func (c *queuedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = append(c.pending, p...)
	if !c.sending {
		c.sending = true
		go c.drain()
	}
	return len(p), nil
}

func (c *queuedConn) drain() {
	for {
		c.mu.Lock()
		next := c.pending
		c.pending, c.sending = nil, len(next) > 0
		c.mu.Unlock()
		if len(next) == 0 {
			return
		}
		_, _ = c.Conn.Write(next) // a closed pipe also ends the reading side
	}
}

// gateHook holds the store's gate while a command runs.
type gateHook struct{ gate *sync.RWMutex }

// insideGate marks the commands that go-redis sends while it opens a connection
// for another. Taking the gate twice would deadlock with a waiting writer.
type insideGate struct{}

func (h gateHook) hold(ctx context.Context, run func(context.Context) error) error {
	if ctx.Value(insideGate{}) == nil {
		h.gate.RLock()
		defer h.gate.RUnlock()
	}
	return run(context.WithValue(ctx, insideGate{}, true))
}

func (gateHook) DialHook(next redis.DialHook) redis.DialHook { return next }

func (h gateHook) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		return h.hold(ctx, func(ctx context.Context) error { return next(ctx, cmd) })
	}
}

func (h gateHook) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, cmds []redis.Cmder) error {
		return h.hold(ctx, func(ctx context.Context) error { return next(ctx, cmds) })
	}
}
