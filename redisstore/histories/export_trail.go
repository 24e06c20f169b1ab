package histories

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/sleep"
)

// A merge can move views from a history that an export has yet to read into one that
// it has passed. So while an export runs, merges leave a trail, which it follows at its end.
// An export that may not write cannot ask for a trail. It can only tell that there was a merge, by their count.
const (
	trailLease    = 5 * time.Minute
	trailRenewal  = 10 * time.Second
	trailPageSize = 500
)

var (
	noteMergeScript    = redisconn.NewScript[noteMergeArgs, redisconn.Nothing](lua, "lua/merges_note.lua")
	followMergesScript = redisconn.NewScript[followMergesArgs, struct{ Last int64 }](lua, "lua/merges_follow.lua")
	leaveMergesScript  = redisconn.NewScript[leaseArgs, redisconn.Nothing](lua, "lua/merges_leave.lua")
)

var (
	errTrailLost = fault.Outage("views that were merged meanwhile may be missing, as the store lost the export's lease", nil)
	errNoTrail   = errors.New("views that were merged meanwhile may be missing, as the export may not write to Redis, " +
		"and so cannot follow them: run it again, or as a Redis user who may write")
)

type noteMergeArgs struct {
	Key   string `json:"key" script:"key"`
	Count string `json:"count" script:"key"`
	Merge string `json:"merge"`
}

type leaseArgs struct {
	Key    string `json:"key" script:"key"`
	Export string `json:"export"`
}

type followMergesArgs struct {
	leaseArgs
	Renew       bool  `json:"renew"`
	LeaseMillis int64 `json:"leaseMillis"`
}

type historyID struct{ listID, userID string }

// moves holds the histories that each one's views were merged into.
type moves map[historyID][]historyID

// reachedFrom returns wherever these histories' views may be, after one merge or several.
func (m moves) reachedFrom(sources []historyID) (reached []historyID) {
	seen := map[historyID]bool{}
	for pending := slices.Clone(sources); len(pending) > 0; pending = pending[1:] {
		for _, into := range m[pending[0]] {
			if !seen[into] {
				seen[into] = true
				reached, pending = append(reached, into), append(pending, into)
			}
		}
	}
	return reached
}

// noteMerge must come after the views were copied, and before they are removed. An
// export that begins later then finds the copies.
func (s *Store) noteMerge(ctx context.Context, listID, fromUserID, intoUserID string) error {
	merge := strings.Join([]string{listID, fromUserID, intoUserID}, "\n") // no id has a line break
	_, err := noteMergeScript.Run(ctx, s.conn, noteMergeArgs{Key: s.keys.Merges(), Count: s.keys.MergeCount(), Merge: merge})
	return err
}

func (s *Store) mergeCount(ctx context.Context) (int64, error) {
	count, err := redisconn.Get[*int64](ctx, s.conn, "get", s.keys.MergeCount())
	if count == nil {
		return 0, err
	}
	return *count, err
}

// withoutMerges runs read, and fails if a merge was noted meanwhile.
func (s *Store) withoutMerges(ctx context.Context, read func() error) error {
	before, err := s.mergeCount(ctx)
	if err != nil {
		return err
	}
	if err := read(); err != nil {
		return err
	}
	after, err := s.mergeCount(ctx)
	if err == nil && before != after {
		return errNoTrail
	}
	return err
}

// add reads what noteMerge wrote.
func (m moves) add(merge string) {
	listID, users, _ := strings.Cut(merge, "\n")
	from, into, _ := strings.Cut(users, "\n")
	source := historyID{listID, from}
	m[source] = append(m[source], historyID{listID, into})
}

// trail is one export's place in the trail of merges.
type trail struct {
	conn  *redisconn.Conn
	lease leaseArgs
	// seen is the number of the last merge that next has returned, or that came before the export.
	seen    int64
	stop    context.CancelFunc
	renewer sync.WaitGroup
}

// followMerges has merges noted until the trail is left.
func (s *Store) followMerges(ctx context.Context) (*trail, error) {
	t := &trail{conn: s.conn, lease: leaseArgs{Key: s.keys.Merges(), Export: rand.Text()}}
	began, err := followMergesScript.Run(ctx, t.conn, followMergesArgs{leaseArgs: t.lease, LeaseMillis: trailLease.Milliseconds()})
	if err != nil {
		return nil, err
	}
	t.seen = began.Last
	ctx, t.stop = context.WithCancel(ctx)
	t.renewer.Go(func() {
		for sleep.For(ctx, trailRenewal) {
			_ = t.renew(ctx) // next finds out if the lease has lapsed
		}
	})
	return t, nil
}

func (t *trail) renew(ctx context.Context) error {
	_, err := followMergesScript.Run(ctx, t.conn, followMergesArgs{leaseArgs: t.lease, Renew: true, LeaseMillis: trailLease.Milliseconds()})
	if errors.Is(err, redisconn.ErrGone) {
		return errTrailLost
	}
	return err
}

// next returns the merges since its last call.
func (t *trail) next(ctx context.Context) (moves, error) {
	found := moves{}
	for more := true; more; {
		page, err := redisconn.Get[redisconn.Members](ctx, t.conn,
			"zrangebyscore", t.lease.Key, t.seen+1, "+inf", "withscores", "limit", 0, trailPageSize)
		if err != nil {
			return nil, err
		}
		for _, member := range page {
			found.add(member.Name)
			t.seen = int64(member.Score)
		}
		more = len(page) == trailPageSize
	}
	return found, t.renew(ctx)
}

func (t *trail) leave(ctx context.Context) {
	t.stop()
	t.renewer.Wait()
	_, _ = leaveMergesScript.Run(context.WithoutCancel(ctx), t.conn, t.lease) // or else the lease lapses
}
