package trips_test

import (
	"io"
	"regexp"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/testkit"
)

// proxy counts round trips by cause and not by time. An exchange is a command or
// a pipeline, with its replies. Its depth is one more than that of the deepest
// reply delivered before it began, since it may have waited for that reply.
//
// Replies are held until requests stop coming. Exchanges made side by side then
// have one depth, and a pipeline that arrives in pieces is one exchange.
type proxy struct {
	mu sync.Mutex
	// hold is how long no request must have come before a reply is delivered.
	hold time.Duration
	// holdUpTo is the depth after which nothing is held.
	holdUpTo    int
	lastRequest time.Time
	deepest     int
	// depths has the latest exchange of each connection, unless that is housekeeping.
	depths map[*connection]int
}

type connection struct {
	// asking is true from the start of an exchange until its first reply is delivered.
	asking bool
}

// housekeeping matches connection set-up, cluster discovery and pub/sub.
var housekeeping = regexp.MustCompile(`(?i)^\*\d+\r\n\$\d+\r\n(hello|client|cluster|command|ping|[ps]?(un)?subscribe)\r\n`)

func newProxy() *proxy { return &proxy{depths: map[*connection]int{}} }

// count returns how many round trips work makes one after another.
func (p *proxy) count(hold time.Duration, holdUpTo int, work func()) int {
	p.reset(hold, holdUpTo)
	defer p.reset(0, 0)
	work()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.deepest
}

func (p *proxy) reset(hold time.Duration, holdUpTo int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.hold, p.holdUpTo, p.deepest = hold, holdUpTo, 0
	clear(p.depths)
}

func (p *proxy) noteRequest(c *connection, piece []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lastRequest = time.Now()
	if c.asking {
		return
	}
	c.asking = true
	if housekeeping.Match(piece) {
		delete(p.depths, c)
	} else {
		p.depths[c] = p.deepest + 1
	}
}

// admitReply notes a reply as delivered, or else says how much longer to hold it.
func (p *proxy) admitReply(c *connection) (wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	depth, counted := p.depths[c]
	wait = p.hold - time.Since(p.lastRequest)
	if counted && c.asking && depth <= p.holdUpTo && wait > 0 {
		return wait
	}
	c.asking = false
	p.deepest = max(p.deepest, depth)
	return 0
}

func (p *proxy) tap(client, server io.Writer) (requests, replies testkit.WriterFunc) {
	c := new(connection)
	requests = func(piece []byte) (int, error) {
		p.noteRequest(c, piece)
		return server.Write(piece)
	}
	replies = func(piece []byte) (int, error) {
		for wait := p.admitReply(c); wait > 0; wait = p.admitReply(c) {
			time.Sleep(wait)
		}
		return client.Write(piece)
	}
	return requests, replies
}
