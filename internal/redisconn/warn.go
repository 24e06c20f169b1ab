package redisconn

import (
	"context"
	"log/slog"

	"github.com/redis/go-redis/v9"
)

var advised = []struct{ setting, want, otherwise string }{
	{"appendonly", "yes", "a crash of Redis loses every score and view since its last snapshot"},
	{"maxmemory-policy", "noeviction", "a full Redis may evict part of a leaderboard, which then cannot be used"},
	{"lazyfree-lazy-expire", "yes", "Redis freezes while a large leaderboard expires"},
}

// Warn logs what is unsafe in each master's settings, and whether Redis denies
// this user the channel. It is quiet about whatever it cannot find out.
func (c *Conn) Warn(ctx context.Context, log *slog.Logger, channel string) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	c.warnOfDeniedChannel(ctx, log, channel)
	if c.cluster == nil {
		warnOfSettings(ctx, log, c.Client)
		return
	}
	_ = c.cluster.ForEachMaster(ctx, func(ctx context.Context, master *redis.Client) error {
		warnOfSettings(ctx, log.With("node", master.Options().Addr), master)
		return nil
	})
}

func warnOfSettings(ctx context.Context, log *slog.Logger, master redis.Cmdable) {
	for _, advice := range advised {
		if value, known := master.ConfigGet(ctx, advice.setting).Val()[advice.setting]; known && value != advice.want {
			log.Warn("set "+advice.setting+" "+advice.want+" in Redis, or "+advice.otherwise, "found", value)
		}
	}
}

// warnOfDeniedChannel exists because nothing else would tell: scripts ignore a
// refused PUBLISH, so that it cannot fail a write that has been applied.
func (c *Conn) warnOfDeniedChannel(ctx context.Context, log *slog.Logger, channel string) {
	subscription := c.Client.Subscribe(ctx, channel)
	defer func() { _ = subscription.Close() }()
	_, err := subscription.Receive(ctx)
	if err == nil {
		err = c.Client.Publish(ctx, channel, "").Err()
	}
	if redis.IsPermissionError(err) {
		log.Warn("let the Redis user publish and subscribe on the key prefix's channels, or subscriptions will miss changes", "error", err)
	}
}
