// Package upstream calls the application's own profile endpoint.
package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault"
)

const (
	timeout  = time.Second
	maxCalls = 64
	// restAfterFailure spares a failing endpoint, and spares pages the timeout.
	restAfterFailure = time.Second
)

var (
	// ErrInvalid is cached like any other answer, since asking again would give the same.
	ErrInvalid  = fault.Outage("the profile source sent a profile that is not valid", nil)
	errNoAnswer = fault.Outage("the profile source did not answer", nil)
)

// Client is one endpoint. It is safe for concurrent use.
type Client struct {
	// TTL is how long an answer may be served without asking again.
	TTL time.Duration

	url, token string
	http       *http.Client
	log        *slog.Logger
	logged     rate.Sometimes
	restUntil  atomic.Pointer[time.Time]
}

// New checks the endpoint's address. The token may be empty.
func New(address, token string, ttl time.Duration, log *slog.Logger) (*Client, error) {
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return nil, errors.New("--profile-url must be an http or https URL")
	}
	if ttl <= 0 {
		return nil, errors.New("--profile-ttl must be more than zero")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxConnsPerHost, transport.MaxIdleConnsPerHost = maxCalls, maxCalls
	return &Client{
		TTL: ttl, url: address, token: token, log: log, logged: rate.Sometimes{Interval: time.Second},
		http: &http.Client{
			Transport: transport, Timeout: timeout,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

// Fetch asks about these users in one call, and returns a result for each. A
// profile that a mutation would refuse fails alone, with ErrInvalid.
func (c *Client) Fetch(ctx context.Context, ids []string) ([]card.Result, error) {
	if until := c.restUntil.Load(); until != nil && time.Now().Before(*until) {
		return nil, errNoAnswer
	}
	answers, err := c.call(ctx, ids)
	if err != nil {
		c.restUntil.Store(new(time.Now().Add(restAfterFailure)))
		c.report(errNoAnswer, err)
		return nil, errNoAnswer
	}
	results := make([]card.Result, len(ids))
	for i, id := range ids {
		answer := answers[id]
		results[i].Card = answer.Card
		if answer.Err != nil {
			c.report(ErrInvalid, fmt.Errorf("user %q: %w", id, answer.Err))
			results[i] = card.Result{Err: ErrInvalid}
		}
	}
	return results, nil
}

// report logs here, because a page that falls back on stale profiles reports nothing.
func (c *Client) report(shown, cause error) {
	c.logged.Do(func() { c.log.Warn(shown.Error(), "error", cause) })
}

func (c *Client) call(ctx context.Context, ids []string) (map[string]card.Result, error) {
	body, _ := json.Marshal(map[string][]string{"ids": ids}) // strings always encode
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, whose query may hold a secret
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return readReply(response.Body)
}
