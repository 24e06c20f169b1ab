package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/redisstore"
)

// storeFlags say where the data is, for every command that touches it.
type storeFlags struct {
	RedisURL  string         `env:"TOPMOST_REDIS_URL,REDIS_URL" placeholder:"URL" help:"Redis or Valkey to use, such as redis://localhost:6379. Without it, the embedded store is used."`
	RedisMode redisconn.Mode `default:"single" enum:"single,cluster,sentinel" help:"How to read the URL: single, cluster or sentinel."`
	KeyPrefix string         `default:"topmost" help:"Start of every key and channel. Nothing else in Redis is touched."`
	DataDir   string         `default:"${dataDir}" help:"Where the embedded store saves."`

	ShardedPubSub  bool `name:"sharded-pubsub" env:"TOPMOST_SHARDED_PUBSUB" help:"On a cluster, keep a write's message on its own shard. Set it on all servers together."`
	AcceptDataLoss bool `help:"Write to a Redis that may evict keys, or that has neither appendonly nor a replica."`

	// typed holds the flags that the command line gave, and not a variable.
	typed map[string]bool
}

// backend is an open store.
type backend struct {
	conn    *redisconn.Conn
	keys    keys.Space
	store   *redisstore.Store
	metrics *metrics.Metrics
	// description says which store this is, without any password.
	description string
	close       func() error
	// local is nil unless the store is the embedded one.
	local *embedded.Store
}

// purpose is what a command opens the store for.
type purpose int

const (
	serving purpose = iota
	importing
	// applying is importing, but leaves it to the command to record the layout, once its checks have passed.
	applying
	// previewing makes the checks of importing, for a dry run. It leaves no trace, not even a data folder.
	previewing
	// exporting refuses a store that Topmost has never written.
	exporting
)

func (p purpose) unless(dryRun bool) purpose {
	if dryRun {
		return previewing
	}
	return p
}

func (f *storeFlags) open(ctx context.Context, log *slog.Logger, use purpose) (*backend, error) {
	space, err := keys.New(f.KeyPrefix)
	if err != nil {
		return nil, fmt.Errorf("--key-prefix %w", err)
	}
	b := &backend{keys: space}
	switch {
	case f.ShardedPubSub && f.RedisMode != redisconn.Cluster:
		return nil, errors.New("--sharded-pubsub needs --redis-mode cluster")
	case f.RedisURL != "":
		b.conn, err = f.dial(ctx, space)
		if err != nil {
			return nil, err
		}
		b.conn.AwaitReplicas(log, space.Nudge)
		b.close, b.description = b.conn.Close, fmt.Sprintf("Redis (%s) at %s", f.RedisMode, redisconn.Address(f.RedisURL))
	case f.RedisMode != redisconn.Single:
		return nil, fmt.Errorf("--redis-mode %s needs --redis-url", f.RedisMode)
	default:
		b.description = "embedded, saved in " + f.DataDir
		if use == exporting && embedded.Missing(f.DataDir) {
			return nil, f.neverWritten(b)
		}
		local, err := f.openEmbedded(log, use)
		if err != nil {
			return nil, err
		}
		b.conn, b.close, b.local = local.Conn, local.Close, local
	}
	if use == exporting {
		if written, err := redisstore.IsWritten(ctx, b.conn, space); !written {
			return nil, errors.Join(cmp.Or(err, f.neverWritten(b)), b.close())
		}
	} else if b.local == nil && !f.AcceptDataLoss {
		if err := b.refuseDataLoss(ctx); err != nil {
			return nil, errors.Join(err, b.close())
		}
	}
	b.metrics = metrics.New(b.conn.Client.PoolStats)
	b.metrics.Unreplicated(b.conn.Unreplicated)
	b.store, err = redisstore.Open(ctx, b.conn, space, b.metrics)
	if err == nil && (use == serving || use == importing) && !b.store.IsOlder() {
		err = b.store.RecordLayout(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, b.close())
	}
	disconnect := b.close
	b.close = func() error {
		b.store.Boards.Close()
		return disconnect()
	}
	return b, nil
}

func (f *storeFlags) openEmbedded(log *slog.Logger, use purpose) (*embedded.Store, error) {
	if use == previewing && embedded.Missing(f.DataDir) {
		return embedded.Empty(log)
	}
	return embedded.Open(f.DataDir, log)
}

func (f *storeFlags) dial(ctx context.Context, space keys.Space) (*redisconn.Conn, error) {
	conn, err := redisconn.Dial(ctx, f.RedisMode, f.RedisURL, "--redis-mode")
	if err != nil || !f.ShardedPubSub {
		return conn, err
	}
	if err := conn.ShardPubSub(ctx, space.Heartbeat()); err != nil {
		return nil, errors.Join(fmt.Errorf("--sharded-pubsub %w", err), conn.Close())
	}
	return conn, nil
}

func (f *storeFlags) neverWritten(b *backend) error {
	return fmt.Errorf("nothing was ever stored under the key prefix %q (store: %s); check --redis-url, --data-dir and --key-prefix", f.KeyPrefix, b.description)
}

// migrate gives an older store the current layout. There is no way back, so it comes after a server's other checks.
func (b *backend) migrate(ctx context.Context, log *slog.Logger) error {
	if !b.store.IsOlder() {
		return nil
	}
	log.Info("migrating the stored data", "format", redisstore.Layout)
	if err := b.store.Migrate(ctx); err != nil {
		return fmt.Errorf("cannot migrate the stored data, and the next start will go on with it: %w", err)
	}
	return nil
}

// ready says why the store cannot serve, in words that anyone may read.
func (b *backend) ready(ctx context.Context) error {
	if b.local != nil && b.local.RefusesWrites() {
		return errors.New("the store cannot save to its disk")
	}
	if b.store.Ready(ctx) != nil {
		return errors.New("the store does not answer")
	}
	return nil
}
