package jobs

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

var noteChoreScript = redisconn.NewScript[noteChoreArgs, redisconn.Nothing](lua, "lua/note_chore.lua")

type noteChoreArgs struct {
	Chores keys.Chores `json:"chores"`
	Name   string      `json:"name"`
	Holder string      `json:"holder"`
	Step   step        `json:"step"`
	// Lease is in milliseconds.
	Lease int64 `json:"lease"`
	// Frees lets a new note into a full Redis.
	Frees bool `json:"frees,omitempty"`
}

type step string

const (
	// note stores a chore, and takes it from any holder.
	note step = "note"
	// take does so only if its lease has run out.
	take step = "take"
	// renew and forget are for its holder.
	renew  step = "renew"
	forget step = "forget"
)

// choreNote is one attempt's hold on a chore.
type choreNote struct {
	chores       *Chores
	name, holder string
	frees        bool
}

func (c *Chores) newNote(name string, frees bool) choreNote {
	return choreNote{chores: c, name: name, holder: rand.Text(), frees: frees}
}

// do runs work while it keeps the lease, and then forgets the chore unless the work was cut off.
func (n choreNote) do(ctx context.Context, work func(context.Context) error) error {
	err := n.renewing(ctx, work)
	if isCutOff(ctx, err) {
		return err
	}
	forgetErr := n.write(ctx, forget, 0)
	if errors.Is(forgetErr, redisconn.ErrStale) { // it was asked for again, and is now another's
		return err
	}
	return cmp.Or(err, forgetErr)
}

func (n choreNote) renewing(ctx context.Context, work func(context.Context) error) error {
	working, end := context.WithCancel(context.WithoutCancel(ctx))
	var renewals sync.WaitGroup
	defer renewals.Wait()
	defer end()
	renewals.Go(func() {
		for sleep.For(working, haste.Apply(ctx, choreLease)/4) {
			_ = n.write(ctx, renew, choreLease) // if the lease is lost, two servers do the chore, which is safe
		}
	})
	return work(ctx)
}

func (n choreNote) write(ctx context.Context, next step, lease time.Duration) error {
	_, err := noteChoreScript.Run(ctx, n.chores.conn, noteChoreArgs{
		Chores: n.chores.keys, Name: n.name, Holder: n.holder, Step: next, Lease: haste.Apply(ctx, lease).Milliseconds(), Frees: n.frees,
	})
	return err
}
