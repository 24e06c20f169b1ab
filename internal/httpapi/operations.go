package httpapi

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/fault"
)

const maxSocketOperations = 50

// operations are those that run on one WebSocket, by id.
type operations struct {
	mu      sync.Mutex
	running map[string]*operation
}

type operation struct {
	id     string
	cancel context.CancelFunc
}

func (o *operations) find(id string) (found *operation, count int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.running[id], len(o.running)
}

func (o *operations) add(op *operation) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.running == nil {
		o.running = map[string]*operation{}
	}
	o.running[op.id] = op
}

// end cancels an operation and frees its id. It reports whether that had not happened before.
func (o *operations) end(op *operation) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	op.cancel()
	if o.running[op.id] != op {
		return false
	}
	delete(o.running, op.id)
	return true
}

// start begins an operation, and reports whether the connection stays open.
func (c *socket) start(ctx context.Context, m message) bool {
	params := new(graphql.RawParams)
	if rejected := decode("payload", m.Payload, params); rejected != nil {
		return c.close(closeBadRequest, rejected.err.Error())
	}
	earlier, count := c.operations.find(m.ID)
	if earlier != nil && c.dialect == current {
		return c.close(closeIDInUse, "a subscriber with that id exists already")
	}
	if earlier != nil { // the legacy protocol replaces it
		c.operations.end(earlier)
		count--
	}
	ctx = graphql.StartOperationTrace(ctx)
	prepared, errs := c.prepare(ctx, params, count)
	if errs != nil {
		c.refuseOperation(m.ID, errs)
		return true
	}
	running, cancel := context.WithCancel(ctx)
	op := &operation{id: m.ID, cancel: cancel}
	c.operations.add(op)
	go func() {
		events := c.Gateway.Dispatch(running, prepared)
		for event := events(running); event != nil; event = events(running) {
			c.sendEvent(op.id, event)
		}
		// A connection that is closing completes nothing, so that its client connects again.
		if c.operations.end(op) && ctx.Err() == nil {
			c.send("complete", op.id, nil)
		}
	}()
	return true
}

func (c *socket) prepare(ctx context.Context, params *graphql.RawParams, running int) (*graphql.OperationContext, gqlerror.List) {
	if err := c.Gateway.Admit(ctx); err != nil {
		return nil, c.Gateway.Refusal(ctx, err).Errors
	}
	prepared, errs := c.Gateway.Prepare(ctx, params)
	if errs == nil && running >= maxSocketOperations {
		err := fault.New(fault.RateLimited, "query", "this connection already runs %d operations", maxSocketOperations)
		return nil, c.Gateway.Refusal(ctx, err).Errors
	}
	return prepared, errs
}

// refuseOperation ends a query that is not valid with an error message, and any other with a result.
func (c *socket) refuseOperation(id string, errs gqlerror.List) {
	switch {
	case errcode.GetErrorKind(errs) != errcode.KindProtocol:
		c.sendEvent(id, &graphql.Response{Errors: errs})
		c.send("complete", id, nil)
	case c.dialect == legacy:
		c.sendJSON("error", id, errs[0])
	default:
		c.sendJSON("error", id, errs)
	}
}

func (c *socket) stop(id string) {
	if op, _ := c.operations.find(id); op != nil && c.operations.end(op) {
		c.send("complete", id, nil)
	}
}

func (c *socket) sendEvent(id string, event *graphql.Response) {
	if event.Data == nil {
		event.Data = json.RawMessage("null")
	}
	const envelope = 128 // bytes, about
	text := beginMessage(make([]byte, 0, len(event.Data)+envelope), c.dialect.next, id, true)
	c.write(append(appendResponse(text, event), '}'))
}
