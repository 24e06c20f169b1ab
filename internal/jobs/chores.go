package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

const (
	// choreLease is how long the chore of a dead server waits, and how often an idle server looks for one.
	choreLease = 10 * time.Second
	// busyLook is how often a server looks while the store has any chore.
	busyLook = time.Second
	// choresAtOnce is how many a server does in the background, so that a long one holds up no other.
	choresAtOnce = 8
)

// Chores are work that takes several scripts, and so can be cut off halfway. Each is noted in the
// store before it begins, and leased to its server for as long as that works on it. Any server
// finishes one whose lease has run out.
type Chores struct {
	conn *redisconn.Conn
	keys keys.Chores
	// kinds is filled by NewChore, before Run.
	kinds map[string]func(ctx context.Context, args string) error
	// added wakes Run, which would otherwise find a new chore at its next look.
	added sleep.Bell
}

// NewChores returns the chores of a store, with no kind known yet.
func NewChores(conn *redisconn.Conn, space keys.Space) *Chores {
	return &Chores{
		conn: conn, keys: space.Chores(), kinds: map[string]func(context.Context, string) error{}, added: sleep.NewBell(),
	}
}

// Chore is one kind of chore. Args is stored as JSON, and two chores with equal Args are the same one.
//
// A kind that only brings keys in line with a stored decision, such as a hiding, has a random token in its Args,
// so that overlapping ones are all finished. One that would act again, such as a removal, has none, so that a
// caller's successful repeat ends it.
type Chore[Args any] struct {
	chores *Chores
	kind   string
	frees  bool
}

// Freeing returns the kind for work that frees memory. A full Redis takes its note, and refuses any other's.
func (c Chore[Args]) Freeing() Chore[Args] {
	c.frees = true
	return c
}

// NewChore defines a kind. finish does whatever is left of a chore, which may be all of it or nothing,
// and is repeated for as long as it fails with UNAVAILABLE. The kind and Args are a stored format.
func NewChore[Args any](chores *Chores, kind string, finish func(context.Context, Args) error) Chore[Args] {
	chores.kinds[kind] = func(ctx context.Context, text string) error {
		var args Args
		if err := json.Unmarshal([]byte(text), &args); err != nil {
			return err
		}
		return finish(ctx, args)
	}
	return Chore[Args]{chores: chores, kind: kind}
}

// Do runs work to its end, even if the caller leaves. If the store or this server fails meanwhile,
// the kind's finish runs later. Once Do has succeeded, it does not.
func (c Chore[Args]) Do(ctx context.Context, args Args, work func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	held := c.chores.newNote(c.name(args), c.frees)
	if err := held.write(ctx, note, choreLease); err != nil {
		return err
	}
	return held.do(ctx, work)
}

// Later has some server run the kind's finish in the background. If that is running already, it runs again.
func (c Chore[Args]) Later(ctx context.Context, args Args) error {
	err := c.chores.newNote(c.name(args), c.frees).write(ctx, note, 0)
	c.chores.added.Ring()
	return err
}

// Unfinished returns the chores of this kind that are running, or were cut off.
func (c Chore[Args]) Unfinished(ctx context.Context) (found []Args, _ error) {
	names, err := c.chores.names(ctx, -1)
	for _, name := range names {
		var args Args
		if text, isOwn := strings.CutPrefix(name, c.kind+" "); isOwn && json.Unmarshal([]byte(text), &args) == nil {
			found = append(found, args)
		}
	}
	return found, err
}

func (c Chore[Args]) name(args Args) string {
	text, _ := json.Marshal(args) // Args is plain data
	return c.kind + " " + string(text)
}

// Run finishes the chores that no server holds, until ctx ends.
func (c *Chores) Run(ctx context.Context, log *slog.Logger) {
	var running errgroup.Group
	running.SetLimit(choresAtOnce)
	defer func() { _ = running.Wait() }()
	for {
		soonest, err := c.names(ctx, choresAtOnce-1)
		for _, name := range soonest {
			running.TryGo(func() error {
				c.takeOver(ctx, name, log)
				return nil
			})
		}
		wait := choreLease
		if err != nil || len(soonest) > 0 {
			wait = busyLook
		}
		select {
		case <-time.After(haste.Apply(ctx, wait)):
		case <-c.added:
		case <-ctx.Done():
			return
		}
	}
}

// names lists the chores up to an index, or with -1 all of them. Those whose leases end soonest come first.
func (c *Chores) names(ctx context.Context, last int) ([]string, error) {
	return redisconn.Get[[]string](ctx, c.conn, "zrange", c.keys.Leases, 0, last)
}

// takeOver finishes a chore, if its lease has run out and no other server is quicker.
func (c *Chores) takeOver(ctx context.Context, name string, log *slog.Logger) {
	held := c.newNote(name, false)
	if held.write(ctx, take, choreLease) != nil {
		return
	}
	kind, args, _ := strings.Cut(name, " ")
	err := held.do(ctx, func(ctx context.Context) error {
		finish, known := c.kinds[kind]
		if !known {
			return fmt.Errorf("this topmost knows no chore of the kind %q", kind)
		}
		return finish(ctx, args)
	})
	switch {
	case err == nil:
		c.added.Ring() // more may be waiting for its room
	case !isCutOff(ctx, err):
		log.Error("cannot finish a chore", "kind", kind, "error", err)
	}
}

// isCutOff reports whether work has stopped for a reason that will pass.
func isCutOff(ctx context.Context, err error) bool {
	return err != nil && (ctx.Err() != nil || fault.CodeOf(err) == fault.Unavailable)
}
