package redisconn

import (
	"context"
	"log/slog"
	"strconv"

	"github.com/redis/go-redis/v9"
)

var advised = []struct{ setting, want, otherwise string }{
	{"appendonly", "yes", "a crash of Redis loses every score and view since its last snapshot"},
	{"maxmemory-policy", "noeviction", "a full Redis may evict idempotency records, so that a retried score counts twice, " +
		"or part of a leaderboard, which then cannot be used"},
	{"lazyfree-lazy-expire", "yes", "Redis freezes while a large leaderboard expires"},
}

// Warn logs what is unsafe in each master's settings, and whether Redis denies
// this user the channel. It is quiet about whatever it cannot find out.
func (c *Conn) Warn(ctx context.Context, log *slog.Logger, channel string) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout+c.leeway)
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

func warnOfSettings(ctx context.Context, log *slog.Logger, master redis.UniversalClient) {
	shown := settingsInInfo(ctx, master)
	for _, advice := range advised {
		value := shown[advice.setting]
		if value == "" {
			value = master.ConfigGet(ctx, advice.setting).Val()[advice.setting]
		}
		if value != "" && value != advice.want {
			log.Warn("set "+advice.setting+" "+advice.want+" in Redis, or "+advice.otherwise, "found", value)
		}
	}
}

// settingsInInfo returns the settings that INFO shows, since managed services often forbid CONFIG.
func settingsInInfo(ctx context.Context, master redis.UniversalClient) map[string]string {
	info := redis.NewInfoCmd(ctx, "info")
	_ = master.Process(ctx, info) // if it is refused, every item is empty
	yesOrNo := map[string]string{"1": "yes", "0": "no"}
	return map[string]string{
		"appendonly":       yesOrNo[info.Item("Persistence", "aof_enabled")],
		"maxmemory-policy": info.Item("Memory", "maxmemory_policy"),
	}
}

// MaxMemory returns the bytes that all masters together may use, or 0 if that is unlimited or unknown.
func (c *Conn) MaxMemory(ctx context.Context) (total int64) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout+c.leeway)
	defer cancel()
	masters, _ := c.masters(ctx)
	for _, master := range masters {
		bytes, _ := strconv.ParseInt(master.InfoMap(ctx, "memory").Item("Memory", "maxmemory"), 10, 64)
		if bytes == 0 {
			return 0
		}
		total += bytes
	}
	return total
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
