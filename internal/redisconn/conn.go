// Package redisconn is the way to Redis. It sends each command at most once,
// pipelines concurrent ones, bounds how long any may take, checks the shape of
// every reply, holds back the answer to a write until a replica has it, and
// turns outages into UNAVAILABLE errors.
package redisconn

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/topmost/topmost/internal/tracing"
)

const (
	// callTimeout plus maxQueueWait keeps a round trip that fails under three seconds.
	callTimeout  = 2 * time.Second
	maxQueueWait = 800 * time.Millisecond
	// Each wide exchange takes Redis tens of milliseconds, so they may wait longer for each other.
	maxWideWait = 2 * time.Second
)

// Conn is a connection pool to one Redis, a cluster, or the embedded store.
type Conn struct {
	// Client is for pub/sub, SCAN and statistics. It may repeat a command
	// whose reply was lost, so writes go through Do or a Script.
	Client redis.UniversalClient

	// cluster is Client again, or nil if that is no cluster.
	cluster *redis.ClusterClient
	// endpoint is nil unless the mode is single.
	endpoint *endpoint
	// hasSlots says that a script's keys must share a slot. A proxy in front of shards
	// looks like one node, and can gain shards at any time, so its first refusal sets this.
	hasSlots atomic.Bool
	patient  bool
	// leeway extends each time limit by the timeouts in the URL, so that it cuts none of them short.
	leeway time.Duration
	// shardedPubSub is set by ShardPubSub.
	shardedPubSub bool
	// awaiting is set by AwaitReplicas.
	awaiting *awaiting
	// lifetime ends with Close.
	lifetime context.Context
	end      context.CancelFunc

	mu           sync.Mutex
	queues       map[route]*queue
	replications map[*redis.Client]*replication
}

// route names a queue. Each shard has its own, so that a dead one holds up no other.
type route struct {
	node    redis.UniversalClient
	traffic traffic
}

// traffic is a kind of exchange. Each has its own queues, so that ordinary requests wait behind no other kind.
type traffic int

const (
	ordinary traffic = iota
	events
	// wide is more calls than fill a pipeline, as for a user's rank on 500 leaderboards.
	wide
)

func trafficOf(ctx context.Context, calls []*call) traffic {
	switch {
	case IsForEvents(ctx):
		return events
	case len(calls) > fullPipeline:
		return wide
	}
	return ordinary
}

func newConn(client redis.UniversalClient, leeway time.Duration) *Conn {
	cluster, _ := client.(*redis.ClusterClient)
	if cluster != nil {
		cluster.OnNewNode(func(node *redis.Client) { node.AddHook(nodeHook{node}) })
	}
	conn := &Conn{Client: client, cluster: cluster, leeway: leeway, queues: map[route]*queue{}, replications: map[*redis.Client]*replication{}}
	conn.hasSlots.Store(cluster != nil)
	conn.lifetime, conn.end = context.WithCancel(context.Background())
	return conn
}

// Patient returns a Conn with no time limit, for a store inside this process:
// it may be slow, but it cannot be unreachable.
func Patient(client redis.UniversalClient) *Conn {
	conn := newConn(client, 0)
	conn.patient = true
	return conn
}

// IsPrivate reports whether the store is inside this process, where no other can write to it.
func (c *Conn) IsPrivate() bool { return c.patient }

// Close releases the connections.
func (c *Conn) Close() error {
	c.end()
	return c.Client.Close()
}

type eventsKey struct{}

// ForEvents returns a context for the reads of subscriptions. They wait in queues
// of their own. They also pass by every Cache, since no later event need follow
// to correct a stale one.
func ForEvents(ctx context.Context) context.Context { return context.WithValue(ctx, eventsKey{}, true) }

// IsForEvents reports whether ctx comes from ForEvents.
func IsForEvents(ctx context.Context) bool { return ctx.Value(eventsKey{}) != nil }

// exchange sends calls in one round trip to each shard that they need, side by
// side, and leaves a reply or an error in each. They may run in any order.
func (c *Conn) exchange(ctx context.Context, calls []*call) {
	if len(calls) == 0 {
		return
	}
	if err := ctx.Err(); err != nil {
		fail(calls, err)
		return
	}
	if tracing.IsOn(ctx) {
		defer startSpan(ctx, calls)()
	}
	if c.cluster != nil {
		c.exchangeWithShards(ctx, calls)
		return
	}
	var answered sync.WaitGroup
	c.queueFor(route{c.Client, trafficOf(ctx, calls)}).add(calls, &answered)
	answered.Wait()
	c.confirm(calls)
}

func (c *Conn) queueFor(to route) *queue {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.queues[to] == nil {
		maxWait := maxQueueWait
		if to.traffic == wide {
			maxWait = maxWideWait
		}
		c.queues[to] = &queue{conn: c, client: to.node, maxWait: maxWait, replication: c.replicationOf(to.node)}
	}
	return c.queues[to]
}
