package redisconn

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

// Mode says how to read a Redis URL.
type Mode string

// The values of --redis-mode.
const (
	Single   Mode = "single"
	Cluster  Mode = "cluster"
	Sentinel Mode = "sentinel"
)

// go-redis would print each failed dial by itself; callers report the error once.
func init() { logging.Disable() }

// Dial connects to Redis and checks that it answers. Its errors are one line, and hold no password.
// If the mode is wrong for the server, the error names modeFlag.
func Dial(ctx context.Context, mode Mode, rawURL, modeFlag string) (*Conn, error) {
	if u, err := url.Parse(rawURL); err != nil || u.Opaque != "" || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		// The parsers' own errors would quote parts of the password.
		return nil, errors.New("the Redis URL must look like redis://user:password@host:6379, with the password percent-encoded")
	}
	conn, err := open(mode, rawURL)
	if err != nil {
		return nil, fmt.Errorf("the Redis URL is not valid for mode %s: %w", mode, err)
	}
	if err := conn.check(ctx, mode, modeFlag); err != nil {
		_ = conn.Close()
		return nil, fmt.Errorf("cannot use Redis at %s: %s", Address(rawURL), strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	return conn, nil
}

// Address returns the part of a Redis URL that is safe to print.
func Address(rawURL string) string {
	u, err := url.Parse(rawURL)
	if err != nil {
		return "(invalid URL)"
	}
	return u.Host + u.Path
}

// check finds out whether Redis answers, and is the kind of server that mode says.
func (c *Conn) check(ctx context.Context, mode Mode, modeFlag string) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout+c.leeway)
	defer cancel()
	var err error
	if c.cluster != nil {
		// This only finds the masters. A PING would fail for one dead replica.
		err = c.cluster.ForEachMaster(ctx, func(context.Context, *redis.Client) error { return nil })
	} else {
		err = c.Client.Ping(ctx).Err()
	}
	var said string
	if err != nil {
		said = err.Error()
	} else if mode == Single {
		// A service that forbids INFO answers nothing here, and gets the benefit of the doubt.
		said = c.Client.Info(ctx).Val()
	}
	mismatches := []struct{ sign, advice string }{
		{"_mode:cluster", "it is a cluster node; add " + modeFlag + " cluster"},
		{"_mode:sentinel", "it is a sentinel; add " + modeFlag + " sentinel, and ?master_name=NAME to the URL"},
		{"role:slave", "it is a replica; give its master's address"},
		{"cluster support disabled", "it is not a cluster node; remove " + modeFlag + " cluster"},
		{"unknown command 'sentinel'", "it is not a sentinel; give a sentinel's address, or remove " + modeFlag + " sentinel"},
	}
	for _, mismatch := range mismatches {
		if strings.Contains(said, mismatch.sign) {
			return errors.New(mismatch.advice)
		}
	}
	if mode == Sentinel && errors.Is(err, redis.Nil) {
		return errors.New("the sentinels know no such master_name")
	}
	return err
}
