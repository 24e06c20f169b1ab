// Package upstream calls the application's own endpoints, and reads their profiles and items.
package upstream

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/tracing"
)

const (
	// Timeout is how long a call may take. It goes on after a page has stopped waiting, for the sake of the next one.
	Timeout  = 10 * time.Second
	pageWait = time.Second
	// maxCalls is how many run at once, and so also bounds those that no page waits for.
	maxCalls = 64
	// restAfterFailure spares a failing endpoint, and spares pages the wait.
	restAfterFailure = time.Second
)

// Client asks one endpoint for cards. It is safe for concurrent use.
type Client struct {
	Kind
	// TTL is how long an answer may be served without asking again.
	TTL time.Duration
	// Wait is how long a call runs before it is late. Change it only before the first call.
	Wait time.Duration

	endpoint  *Endpoint
	token     string
	calls     *semaphore.Weighted
	log       *slog.Logger
	logged    rate.Sometimes
	restUntil atomic.Pointer[time.Time]
}

// New checks the endpoint's address. The token may be empty.
func New(kind Kind, address, token string, ttl time.Duration, log *slog.Logger) (*Client, error) {
	endpoint, err := NewEndpoint("--"+kind.noun+"-url", address, maxCalls)
	if err != nil {
		return nil, err
	}
	if ttl <= 0 {
		return nil, fmt.Errorf("--%s-ttl must be more than zero", kind.noun)
	}
	return &Client{
		Kind: kind, TTL: ttl, Wait: pageWait, endpoint: endpoint, token: token, calls: semaphore.NewWeighted(maxCalls),
		log: log, logged: rate.Sometimes{Interval: time.Second},
	}, nil
}

// Question is the body of a call.
type Question struct {
	// ListID is "" for users.
	ListID string   `json:"listId,omitempty"`
	IDs    []string `json:"ids"`
}

// Fetch makes one call, and returns an answer for each id. A card that a mutation would refuse fails alone.
// If the call outlasts Wait, late gets the error to show meanwhile, in another goroutine.
func (c *Client) Fetch(ctx context.Context, asked Question, late func(error)) ([]card.Lookup, error) {
	if until := c.restUntil.Load(); until != nil && time.Now().Before(*until) {
		return nil, c.noAnswer
	}
	ctx, span := tracing.Call(ctx, "POST "+c.noun+"-url")
	defer span.End()
	overdue := time.AfterFunc(c.Wait, func() {
		c.report(ctx, c.noAnswer, fmt.Errorf("it takes over %s", c.Wait))
		late(c.noAnswer)
	})
	defer overdue.Stop()
	byID, err := c.callInTurn(ctx, asked)
	if err != nil {
		tracing.Fail(ctx, fault.Unavailable)
		c.restUntil.Store(new(time.Now().Add(restAfterFailure)))
		c.report(ctx, c.noAnswer, err)
		return nil, c.noAnswer
	}
	answers := make([]card.Lookup, len(asked.IDs))
	for i, id := range asked.IDs {
		answers[i] = byID[id]
		if err := answers[i].Err; err != nil {
			c.report(ctx, c.Invalid, fmt.Errorf("%s %q: %w", c.subject, id, err))
			answers[i] = card.Lookup{Err: c.Invalid}
		}
	}
	return answers, nil
}

// report logs here, because a page that falls back on stale cards reports nothing.
func (c *Client) report(ctx context.Context, shown, cause error) {
	c.logged.Do(func() { tracing.Logger(ctx, c.log).Warn(shown.Error(), "error", cause) })
}

// callInTurn waits for room only as long as a page does.
func (c *Client) callInTurn(ctx context.Context, asked Question) (map[string]card.Lookup, error) {
	waiting, cancel := context.WithTimeout(ctx, c.Wait)
	defer cancel()
	if c.calls.Acquire(waiting, 1) != nil {
		return nil, fmt.Errorf("%d calls are unanswered already", maxCalls)
	}
	defer c.calls.Release(1)
	return c.call(ctx, asked)
}

func (c *Client) call(ctx context.Context, asked Question) (map[string]card.Lookup, error) {
	body, _ := json.Marshal(asked) // strings always encode
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	header := http.Header{}
	if c.token != "" {
		header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := c.endpoint.Post(ctx, header, body)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return c.readReply(response.Body)
}
