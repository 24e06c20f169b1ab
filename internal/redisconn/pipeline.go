package redisconn

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	// lanes is how many pipelines may be in flight. Fewer lanes make longer
	// pipelines; more hide the latency of a distant Redis.
	lanes        = 2
	maxPipeline  = 256
	maxQueueWait = 800 * time.Millisecond
)

var errQueued = errors.New("waited too long behind earlier commands")

type call struct {
	cmd    *redis.Cmd
	queued time.Time
	done   chan struct{}
}

// pipeliner merges concurrent commands into shared round trips. It never waits
// for company: a pipeline is whatever queued while the last one was in flight.
type pipeliner struct {
	client redis.UniversalClient
	queue  chan call
	closed chan struct{}
}

// pipelined returns a Conn for a single primary. On a cluster, one dead shard
// would hold up the commands for all the others.
func pipelined(client redis.UniversalClient) *Conn {
	p := &pipeliner{client: client, queue: make(chan call), closed: make(chan struct{})}
	for range lanes {
		go p.run()
	}
	return &Conn{Client: client, send: p.send, stop: func() { close(p.closed) }}
}

func (p *pipeliner) send(_ context.Context, cmd *redis.Cmd) {
	c := call{cmd: cmd, queued: time.Now(), done: make(chan struct{})}
	select {
	case p.queue <- c:
		<-c.done
	case <-p.closed:
		cmd.SetErr(redis.ErrClosed)
	}
}

func (p *pipeliner) run() {
	batch := make([]call, 0, maxPipeline)
	for {
		select {
		case first := <-p.queue:
			p.flush(p.gather(append(batch[:0], first)))
		case <-p.closed:
			return
		}
	}
}

func (p *pipeliner) gather(batch []call) []call {
	for len(batch) < maxPipeline {
		select {
		case c := <-p.queue:
			batch = append(batch, c)
		default:
			return batch
		}
	}
	return batch
}

func (p *pipeliner) flush(batch []call) {
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	pipe, sent := p.client.Pipeline(), batch[:0]
	for _, c := range batch {
		if time.Since(c.queued) > maxQueueWait {
			c.cmd.SetErr(errQueued)
			close(c.done)
			continue
		}
		_ = pipe.Process(ctx, once{c.cmd}) // only queues it
		sent = append(sent, c)
	}
	_, _ = pipe.Exec(ctx) // each command keeps its own error
	for _, c := range sent {
		close(c.done)
	}
	clear(batch)
}
