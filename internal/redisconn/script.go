package redisconn

import (
	"context"
	"strings"

	"github.com/redis/go-redis/v9"
)

// Script is Lua that Redis runs as one atomic step.
type Script struct{ source, hash string }

// NewScript joins shared helpers and a body into one script.
func NewScript(parts ...string) *Script {
	source := strings.Join(parts, "\n")
	return &Script{source: source, hash: redis.NewScript(source).Hash()}
}

// Run runs a script, sending its source only if Redis does not have it.
func (c *Conn) Run(ctx context.Context, script *Script, keys []string, args ...any) (Reply, error) {
	command := append(make([]any, 0, 3+len(keys)+len(args)), "evalsha", script.hash, len(keys))
	for _, key := range keys {
		command = append(command, key)
	}
	command = append(command, args...)
	reply, err := c.Do(ctx, command...)
	if redis.HasErrorPrefix(err, "NOSCRIPT") {
		command[0], command[1] = "eval", script.source
		return c.Do(ctx, command...)
	}
	return reply, err
}

// Optional encodes text that may be absent or empty as a script's argument:
// "" when absent, and otherwise "=" and the text.
func Optional(text *string) string {
	if text == nil {
		return ""
	}
	return "=" + *text
}
