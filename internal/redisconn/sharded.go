package redisconn

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"
)

// ShardPubSub makes a cluster's scripts keep their messages on their own shard. Call
// it before any script runs. Scripts ignore a refused message, so it first tries the
// commands on each master, with a channel that nobody needs.
func (c *Conn) ShardPubSub(ctx context.Context, channel string) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout+c.leeway)
	defer cancel()
	err := c.cluster.ForEachMaster(ctx, func(ctx context.Context, master *redis.Client) error {
		subscription := master.SSubscribe(ctx, channel)
		defer func() { _ = subscription.Close() }()
		_, err := subscription.Receive(ctx)
		if err := refusalOf(master, err); err != nil {
			return err
		}
		if err := refusalOf(master, master.SPublish(ctx, channel, "").Err()); err != nil {
			return err
		}
		return refusalOf(master, master.Do(ctx, "sunsubscribe", channel).Err())
	})
	c.shardedPubSub = err == nil
	return err
}

// refusalOf ignores a master that is down, and one that only says that the channel's slot is elsewhere.
func refusalOf(master *redis.Client, err error) error {
	switch {
	case redis.HasErrorPrefix(err, "unknown command"):
		return fmt.Errorf("needs Redis 7.0 or later, but %s says: %w", master.Options().Addr, err)
	case redis.IsPermissionError(err):
		return fmt.Errorf("needs +spublish +ssubscribe +sunsubscribe on the key prefix's channels, but %s says: %w", master.Options().Addr, err)
	}
	return nil
}

// IsPubSubSharded reports whether ShardPubSub has succeeded.
func (c *Conn) IsPubSubSharded() bool { return c.shardedPubSub }

// ShardOf returns the master that last was known to serve a sharded channel. It asks no node.
func (c *Conn) ShardOf(ctx context.Context, channel string) (redis.UniversalClient, error) {
	return c.cluster.MasterForKey(ctx, channel)
}

// FindShards has a cluster asked where its slots are now: in the background, and at most five times a second.
func (c *Conn) FindShards(ctx context.Context) { c.cluster.ReloadState(ctx) }
