package httpapi

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"sync/atomic"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/quota"
)

const (
	// connectionBytes is what a connection takes with no request: its buffers and its goroutine.
	connectionBytes = 20 << 10
	// headerLineBytes is what a header takes once it is parsed, besides its text.
	headerLineBytes = 128
	// readAhead is the size of net/http's buffer, which may hold the start of the next request.
	readAhead = 4 << 10
)

// reservingListener reserves each connection's memory for its peer, and hangs up on one that finds no room.
type reservingListener struct {
	net.Listener
	memory *quota.Memory
}

func (l reservingListener) Accept() (net.Conn, error) {
	for {
		accepted, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		conn := accepted.(*net.TCPConn)
		c := &connection{TCPConn: conn, sender: sender{conn: conn}, reservation: l.memory.ForConnection(auth.PeerAddress(accepted.RemoteAddr()))}
		if c.reservation.Resize(connectionBytes) == nil {
			return c, nil
		}
		_ = c.Close()
	}
}

// connection reserves what net/http holds outside any handler: an idle connection,
// and a request's headers from their first byte until the connection is idle again.
type connection struct {
	*net.TCPConn
	sender sender
	// reservation is the peer's.
	reservation *quota.Reservation
	// lent is that of the request or the WebSocket which has taken over, or nil.
	lent atomic.Pointer[quota.Reservation]
	// buffered is what the last read may still cost, if it held more than one request.
	buffered atomic.Int64
}

type connectionKey struct{}

func withConnection(ctx context.Context, c net.Conn) context.Context {
	return context.WithValue(ctx, connectionKey{}, c)
}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

func headerBytes(text []byte) int {
	return 2*len(text) + headerLineBytes*bytes.Count(text, []byte("\n"))
}

func (c *connection) Read(p []byte) (int, error) {
	if c.reservation.Err() != nil {
		return 0, io.EOF // net/http then hangs up
	}
	n, err := c.TCPConn.Read(p)
	lastFrom := max(0, n-readAhead)
	last := headerBytes(p[lastFrom:n])
	if n > 1 { // net/http reads a single byte to notice a client that has gone
		c.buffered.Store(int64(last))
	}
	if c.lent.Load() == nil && c.reservation.Take(headerBytes(p[:lastFrom])+last) != nil {
		return 0, io.EOF
	}
	return n, err
}

func (c *connection) Write(p []byte) (int, error) { return c.sender.write(p) }

func (c *connection) Close() error {
	c.takeBack()
	c.reservation.Release()
	return c.TCPConn.Close()
}

// handOver moves what the connection holds to a caller's reservation, since the peer may be a
// proxy with a crowd behind it. The connection releases that reservation, once it is idle or closed.
func (c *connection) handOver(to *quota.Reservation) error {
	if err := to.Take(c.reservation.Used()); err != nil {
		return err
	}
	c.lent.Store(to)
	return c.reservation.Resize(0)
}

func (c *connection) takeBack() {
	if lent := c.lent.Swap(nil); lent != nil {
		lent.Release()
	}
}

// noteState learns when net/http has let go of a request, which can be long after its handler has returned.
func noteState(conn net.Conn, state http.ConnState) {
	if state != http.StateIdle {
		return
	}
	c := conn.(*connection)
	c.takeBack()
	_ = c.reservation.Resize(connectionBytes + int(c.buffered.Load())) // if there is no room, the next read ends the connection
}
