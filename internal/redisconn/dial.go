package redisconn

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/redis/go-redis/v9/maintnotifications"
)

// Mode says how to read a Redis URL.
type Mode string

// The values of --redis-mode.
const (
	Single   Mode = "single"
	Cluster  Mode = "cluster"
	Sentinel Mode = "sentinel"
)

const (
	dialTimeout = time.Second
	// Replies are read as RESP2, which is also what scripts see.
	protocol = 2
)

// go-redis would print each failed dial by itself; callers report the error once.
func init() { logging.Disable() }

// Dial connects to Redis and checks that it answers. Its errors hold no password.
func Dial(ctx context.Context, mode Mode, rawURL string) (*Conn, error) {
	if u, err := url.Parse(rawURL); err != nil || u.Opaque != "" || strings.Contains(u.Path+u.Fragment, "@") {
		// The parsers' own errors would quote parts of the password.
		return nil, errors.New("the Redis URL must look like redis://user:password@host:6379, with the password percent-encoded")
	}
	conn, err := open(mode, rawURL)
	if err != nil {
		return nil, fmt.Errorf("the Redis URL is not valid for mode %s: %w", mode, err)
	}
	if err := conn.check(ctx, mode); err != nil {
		_ = conn.Close()
		return nil, fmt.Errorf("cannot use Redis at %s: %w", Address(rawURL), err)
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

func open(mode Mode, rawURL string) (*Conn, error) {
	quiet := &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	switch mode {
	case Cluster:
		o, err := redis.ParseClusterURL(rawURL)
		if err != nil {
			return nil, err
		}
		o.Protocol, o.ContextTimeoutEnabled, o.MaintNotificationsConfig = protocol, true, quiet
		o.DialTimeout, o.DialerRetries = dialTimeout, 1
		return Direct(redis.NewClusterClient(o)), nil
	case Sentinel:
		o, err := redis.ParseFailoverURL(rawURL)
		if err != nil {
			return nil, err
		}
		if o.MasterName == "" {
			return nil, errors.New("add ?master_name=NAME")
		}
		o.Protocol, o.ContextTimeoutEnabled = protocol, true
		o.DialTimeout, o.DialerRetries = dialTimeout, 1
		return pipelined(redis.NewFailoverClient(o)), nil
	default:
		o, err := redis.ParseURL(rawURL)
		if err != nil {
			return nil, err
		}
		o.Protocol, o.ContextTimeoutEnabled, o.MaintNotificationsConfig = protocol, true, quiet
		o.DialTimeout, o.DialerRetries = dialTimeout, 1
		return pipelined(redis.NewClient(o)), nil
	}
}

func (c *Conn) check(ctx context.Context, mode Mode) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err := c.Client.Ping(ctx).Err(); err != nil {
		return err
	}
	// A service that forbids INFO answers nothing here, and gets the benefit of the doubt.
	if mode == Single && strings.Contains(c.Client.Info(ctx, "cluster").Val(), "cluster_enabled:1") {
		return errors.New("it is a cluster node; add --redis-mode cluster")
	}
	return nil
}
