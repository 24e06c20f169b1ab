// Package redisconn is the way to Redis. It sends each command at most once,
// pipelines concurrent ones, bounds how long any may take, and turns outages
// into UNAVAILABLE errors.
package redisconn

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/topmost/topmost/internal/fault"
)

const (
	// callTimeout plus maxQueueWait keeps every failure under three seconds.
	callTimeout = 2 * time.Second
	retryPause  = 20 * time.Millisecond
)

// Conn is a connection pool to one Redis, a cluster, or the embedded store.
type Conn struct {
	// Client is for pub/sub, SCAN and statistics. It may repeat a command
	// whose reply was lost, so writes go through Do or Run.
	Client redis.UniversalClient
	// send runs one command, once.
	send func(context.Context, *redis.Cmd)
	stop func()
}

// Direct returns a Conn that hands each command straight to client.
func Direct(client redis.UniversalClient) *Conn {
	send := func(ctx context.Context, cmd *redis.Cmd) {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		cmd.SetErr(client.Process(ctx, once{cmd}))
	}
	return &Conn{Client: client, send: send, stop: func() {}}
}

// Patient returns a Conn with no time limit, for a store inside this process:
// it may be slow, but it cannot be unreachable.
func Patient(client redis.UniversalClient) *Conn {
	send := func(ctx context.Context, cmd *redis.Cmd) { cmd.SetErr(client.Process(ctx, once{cmd})) }
	return &Conn{Client: client, send: send, stop: func() {}}
}

// once stops go-redis from sending a command again after a lost reply, which
// would count a score twice. MaxRetries alone does not stop it on a cluster.
type once struct{ *redis.Cmd }

func (once) NoRetry() bool { return true }

// Close releases the connections.
func (c *Conn) Close() error {
	c.stop()
	return c.Client.Close()
}

// Do runs one command. A nil reply is not an error.
func (c *Conn) Do(ctx context.Context, args ...any) (Reply, error) {
	var deadline time.Time
	for {
		if err := ctx.Err(); err != nil {
			return Reply{}, classify(err)
		}
		cmd := redis.NewCmd(ctx, args...)
		c.send(ctx, cmd)
		value, err := cmd.Result()
		if err == nil || errors.Is(err, redis.Nil) {
			return Reply{value}, nil
		}
		if deadline.IsZero() {
			deadline = time.Now().Add(maxQueueWait)
		}
		// TRYAGAIN means that a slot is moving, and that nothing ran.
		if !redis.HasErrorPrefix(err, "TRYAGAIN") || time.Now().After(deadline) {
			return Reply{}, classify(err)
		}
		time.Sleep(retryPause)
	}
}

// GetAll reads string keys in one round trip to each node that holds any.
func (c *Conn) GetAll(ctx context.Context, keys []string) ([]Reply, error) {
	if _, ok := c.Client.(*redis.ClusterClient); ok {
		return c.getAcrossSlots(ctx, keys)
	}
	args := append(make([]any, 0, 1+len(keys)), "mget")
	for _, key := range keys {
		args = append(args, key)
	}
	reply, err := c.Do(ctx, args...)
	return reply.List(), err
}

func (c *Conn) getAcrossSlots(ctx context.Context, keys []string) ([]Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	pipe := c.Client.Pipeline()
	cmds := make([]*redis.Cmd, len(keys))
	for i, key := range keys {
		cmds[i] = pipe.Do(ctx, "get", key)
	}
	if _, err := pipe.Exec(ctx); err != nil && !errors.Is(err, redis.Nil) {
		return nil, classify(err)
	}
	replies := make([]Reply, len(keys))
	for i, cmd := range cmds {
		if err := cmd.Err(); err != nil && !errors.Is(err, redis.Nil) {
			return nil, classify(err)
		}
		replies[i] = Reply{cmd.Val()}
	}
	return replies, nil
}

// Now reads Redis's clock, which all servers share.
func (c *Conn) Now(ctx context.Context) (time.Time, error) {
	reply, err := c.Do(ctx, "time")
	if err != nil {
		return time.Time{}, err
	}
	return time.Unix(reply.At(0).Int64(), reply.At(1).Int64()*1000).UTC().Truncate(time.Millisecond), nil
}

// passing are the replies of a Redis that cannot serve just now. Inside a
// script, Redis 6 puts them in the middle of the message.
var passing = []string{
	"LOADING ", "READONLY ", "CLUSTERDOWN ", "MASTERDOWN ", "TRYAGAIN ", "BUSY ", "MISCONF ",
	"NOREPLICAS ", "NOAUTH ", "WRONGPASS ", "MOVED ", "ASK ", "max number of clients",
}

func replied(err error) bool {
	_, ok := errors.AsType[redis.Error](err)
	return ok
}

// classify tells an outage from a bug: any other error reply means that a
// command or script was wrong.
func classify(err error) error {
	if !replied(err) {
		return fault.Outage("the store did not answer", err)
	}
	text := err.Error()
	switch {
	case strings.Contains(text, "OOM command not allowed"):
		return fault.Outage("the store is full", err)
	case slices.ContainsFunc(passing, func(word string) bool { return strings.Contains(text, word) }):
		return fault.Outage("the store is not ready", err)
	}
	return fmt.Errorf("redis: %w", err)
}
