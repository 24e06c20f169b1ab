package redisconn

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

const retryPause = 20 * time.Millisecond

// exchangeWithShards is exchange on a cluster.
func (c *Conn) exchangeWithShards(ctx context.Context, calls []*call) {
	byMaster := map[*redis.Client][]*call{}
	for _, each := range calls {
		master, err := c.cluster.MasterForKey(ctx, each.key())
		if err != nil {
			each.err = err
			continue
		}
		byMaster[master] = append(byMaster[master], each)
	}
	var answered sync.WaitGroup
	for master, own := range byMaster {
		c.queueFor(route{master, trafficOf(ctx, calls)}).add(own, &answered)
	}
	answered.Wait()

	var redirected sync.WaitGroup
	for _, each := range calls {
		if isElsewhere(each.err) {
			redirected.Go(func() { c.followSlot(ctx, each) })
		}
	}
	redirected.Wait()
	c.confirm(calls)

	// Left to itself, go-redis would look for a new master only once a minute.
	if slices.ContainsFunc(calls, func(each *call) bool { return each.err != nil && isOutage(each.err) }) {
		c.FindShards(ctx)
	}
}

// isElsewhere reports whether a slot has moved or is moving. Nothing ran, so the call may be sent again.
func isElsewhere(err error) bool {
	return redis.HasErrorPrefix(err, "MOVED") || redis.HasErrorPrefix(err, "ASK") || redis.HasErrorPrefix(err, "TRYAGAIN")
}

// followSlot sends a call alone, through the client that follows redirections.
// While the slot's keys are on two nodes, it waits.
func (c *Conn) followSlot(ctx context.Context, each *call) {
	giveUp := time.Now().Add(maxQueueWait)
	ctx, cancel := context.WithTimeout(ctx, callTimeout+c.leeway)
	defer cancel()
	alone := &command{calls: []*call{each}}
	for {
		alone.build(ctx, alwaysWithSource) // the slot's new owner may not have the script
		node := c.sendRouted(ctx, once{alone.cmd})
		alone.deliver(c.queueFor(route{node, ordinary}).replication, nil)
		if !redis.HasErrorPrefix(each.err, "TRYAGAIN") || time.Now().After(giveUp) {
			break
		}
		time.Sleep(retryPause)
	}
	if each.writes && each.err == nil {
		each.ranOn.lookIfDue()
	}
}

// masters returns a cluster's masters as they are now, or else the one Redis.
func (c *Conn) masters(ctx context.Context) ([]redis.UniversalClient, error) {
	if c.cluster == nil {
		return []redis.UniversalClient{c.Client}, nil
	}
	var mu sync.Mutex
	var nodes []redis.UniversalClient
	err := c.cluster.ForEachMaster(ctx, func(_ context.Context, node *redis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		nodes = append(nodes, node)
		return nil
	})
	return nodes, err
}

// nameOf returns the address of a cluster's node, and "" for the one Redis.
func (c *Conn) nameOf(node redis.UniversalClient) string {
	if client, isNode := node.(*redis.Client); isNode && c.cluster != nil {
		return client.Options().Addr
	}
	return ""
}
