// Package jobs shares background work among the servers of one store. A job is leased
// to one server at a time, and is done at least once: another takes over if that one dies.
package jobs

import (
	"context"
	"embed"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

//go:embed lua
var lua embed.FS

var (
	addScript    = redisconn.NewScript[addArgs, redisconn.Nothing](lua, "lua/add.lua")
	hastenScript = redisconn.NewScript[hastenArgs, redisconn.Nothing](lua, "lua/hasten.lua")
)

type addArgs struct {
	Queue keys.Queue `json:"queue"`
	Names []string   `json:"names"`
}

type hastenArgs struct {
	Queue  keys.Queue `json:"queue"`
	Names  []string   `json:"names"`
	Within int64      `json:"within"`
}

// Queue is a set of jobs, each of which is only a name. It is safe for concurrent use.
type Queue struct {
	conn *redisconn.Conn
	keys keys.Queue
	// added wakes this process's worker, which would otherwise find new jobs at its next look.
	added sleep.Bell
}

// NewQueue returns the queue under these keys.
func NewQueue(conn *redisconn.Conn, names keys.Queue) *Queue {
	return &Queue{conn: conn, keys: names, added: sleep.NewBell()}
}

// Add makes jobs due now. One that is in the queue already stays as it is.
func (q *Queue) Add(ctx context.Context, names ...string) error {
	if len(names) == 0 {
		return nil
	}
	_, err := addScript.Run(ctx, q.conn, addArgs{Queue: q.keys, Names: names})
	q.added.Ring()
	return err
}

// Hasten makes jobs due within some time, even ones that are running now. Until
// the queue has had a worker it does nothing, and leaves them to Worker.Rebuild.
func (q *Queue) Hasten(ctx context.Context, within time.Duration, names ...string) error {
	if len(names) == 0 {
		return nil
	}
	_, err := hastenScript.Run(ctx, q.conn, hastenArgs{Queue: q.keys, Names: names, Within: within.Milliseconds()})
	return err
}

// Open notes that the queue has a worker, as that worker's first look would. It takes no job.
func (q *Queue) Open(ctx context.Context) error {
	_, err := q.lease(ctx, lanes{}, 0)
	return err
}

// Opened returns when the queue first had a worker, or nil if it never has.
func (q *Queue) Opened(ctx context.Context) (*time.Time, error) {
	return redisconn.Get[*time.Time](ctx, q.conn, "get", q.keys.Opened)
}
