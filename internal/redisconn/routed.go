package redisconn

import (
	"context"

	"github.com/redis/go-redis/v9"
)

// routed is a command that learns which of a cluster's nodes it was last sent to, through any redirections.
type routed struct {
	redis.Cmder
	node redis.UniversalClient
}

// sendRouted sends a command through the client that follows redirections, and returns the node that answered.
func (c *Conn) sendRouted(ctx context.Context, cmd redis.Cmder) redis.UniversalClient {
	sent := &routed{Cmder: cmd, node: c.Client}
	cmd.SetErr(c.Client.Process(ctx, sent))
	return sent.node
}

// nodeHook tells each routed command that it has reached this node.
type nodeHook struct{ node *redis.Client }

func (h nodeHook) note(cmds ...redis.Cmder) {
	for _, cmd := range cmds {
		if sent, isRouted := cmd.(*routed); isRouted {
			sent.node = h.node
		}
	}
}

func (nodeHook) DialHook(next redis.DialHook) redis.DialHook { return next }

func (h nodeHook) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		h.note(cmd)
		return next(ctx, cmd)
	}
}

// ProcessPipelineHook sees a command that follows ASK.
func (h nodeHook) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, cmds []redis.Cmder) error {
		h.note(cmds...)
		return next(ctx, cmds)
	}
}
