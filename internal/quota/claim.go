package quota

import (
	"context"
	"io"
	"sync"

	"github.com/topmost/topmost/internal/fault"
)

const (
	// MaxReplyBytes bounds the data of one reply or event.
	MaxReplyBytes = 32 * mib
	// grain is the least that a claim asks its pool for, so that most calls need no shared lock.
	grain = 16 << 10
)

var (
	// ErrNoRoom says that the same request may work later.
	ErrNoRoom = fault.Outage("the server is overloaded, and has no memory for this request", nil)
	// ErrReplyTooLong says that a reply is past MaxReplyBytes.
	ErrReplyTooLong = fault.New(fault.ReplyTooLarge, "query", "its reply is larger than %d bytes; ask for fewer rows or fields", MaxReplyBytes)

	errNeverFits = fault.New(fault.ReplyTooLarge, "query", "needs more memory than one caller may hold; ask for fewer rows or fields")
)

// Claim is the memory that one request, subscription or connection holds. After a
// refusal it refuses everything until Resize or Rewind, so that the work around it stops.
// It is safe for concurrent use. A nil claim, as in a data command, allows everything.
type Claim struct {
	mu     sync.Mutex
	pool   *Seats
	holder string
	share  share
	// granted is what the pool has given, and is no less than used.
	used, granted int
	// kept is what Keep found taken.
	kept int
	// written is the length of the reply so far.
	written  int
	refusal  error
	released bool
}

type claimKey struct{}

// With returns a context that carries a claim.
func With(ctx context.Context, c *Claim) context.Context {
	return context.WithValue(ctx, claimKey{}, c)
}

// From returns the context's claim, or nil.
func From(ctx context.Context) *Claim {
	c, _ := ctx.Value(claimKey{}).(*Claim)
	return c
}

// Take claims n more bytes.
func (c *Claim) Take(n int) error {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.take(n)
}

// Return gives back n bytes that were taken, for the claim's later use.
func (c *Claim) Return(n int) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.used = max(0, c.used-n)
}

// Expect makes sure that n more bytes can be taken.
func (c *Claim) Expect(n int) error {
	err := c.Take(n)
	if err == nil {
		c.Return(n)
	}
	return err
}

// Write claims n more bytes of a reply, in a buffer that doubles as it grows.
func (c *Claim) Write(n int) error {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.written += n
	if c.written > MaxReplyBytes && c.refusal == nil {
		c.refusal = ErrReplyTooLong
	}
	return c.take(2 * n)
}

func (c *Claim) take(n int) error {
	if missing := c.used + n - c.granted; missing > 0 && c.refusal == nil {
		c.refusal = c.grow(max(missing, grain))
	}
	if c.refusal == nil {
		c.used += n
	}
	return c.refusal
}

func (c *Claim) grow(n int) error {
	switch {
	case c.granted+n > c.share[0].claim*mib:
		return errNeverFits
	case c.released || !c.pool.add(c.holder, n, c.share.fits(c.granted+n)):
		return ErrNoRoom
	}
	c.granted += n
	return nil
}

// Used returns how many bytes are taken.
func (c *Claim) Used() int {
	if c == nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.used
}

// Err returns the claim's refusal, if it has met one.
func (c *Claim) Err() error { return c.Take(0) }

// Resize starts afresh with exactly n bytes, and no reply. The pool gets back the rest.
func (c *Claim) Resize(n int) error {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.resize(n)
}

func (c *Claim) resize(n int) error {
	c.written, c.refusal = 0, nil
	switch {
	case n > c.granted:
		c.refusal = c.grow(n - c.granted)
	case n < c.granted:
		c.pool.remove(c.holder, c.granted-n)
		c.granted = n
	}
	c.used = c.granted
	return c.refusal
}

// Keep notes that what is taken now outlasts any reply, such as a parsed operation.
func (c *Claim) Keep() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kept = c.used
}

// Rewind is Resize to what Keep noted, and n bytes more.
func (c *Claim) Rewind(n int) error {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.resize(c.kept + n)
}

// Release gives everything back for good. Work that is still running can take no more.
func (c *Claim) Release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.granted > 0 {
		c.pool.remove(c.holder, c.granted)
	}
	c.used, c.granted, c.released = 0, 0, true
}

func (c *Claim) moveTo(pool *Seats, to share) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.released || !pool.add(c.holder, c.used, to.fits(c.used)) {
		return ErrNoRoom
	}
	c.pool.remove(c.holder, c.granted)
	c.pool, c.share, c.granted = pool, to, c.used
	return nil
}

// Reader returns a reader that claims what it reads, for a buffer that doubles as it grows.
func (c *Claim) Reader(from io.Reader) io.Reader { return claimingReader{from, c} }

type claimingReader struct {
	from  io.Reader
	claim *Claim
}

func (r claimingReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	if refusal := r.claim.Take(2 * n); refusal != nil {
		return 0, refusal
	}
	return n, err
}
