// Package upstream calls the application's own profile endpoint.
package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	timeout       = time.Second
	maxReplyBytes = 8 << 20
	maxCalls      = 64
	// restAfterFailure spares a failing endpoint, and spares pages the timeout.
	restAfterFailure = time.Second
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

type profile struct {
	ID         string           `json:"id"`
	Name       *string          `json:"name"`
	AvatarURL  *string          `json:"avatarUrl"`
	Attributes []card.Attribute `json:"attributes"`
}

// Fetch asks about these users in one call, and returns a result for each. A
// profile that a mutation would refuse fails alone.
func (c *Client) Fetch(ctx context.Context, ids []string) map[string]card.Result {
	var answers []json.RawMessage
	var failure error
	if until := c.restUntil.Load(); until != nil && time.Now().Before(*until) {
		failure = fault.Outage("the profile source did not answer", nil)
	} else if answers, failure = c.call(ctx, ids); failure != nil {
		c.restUntil.Store(new(time.Now().Add(restAfterFailure)))
		failure = c.report("the profile source did not answer", failure)
	}
	results := make(map[string]card.Result, len(ids))
	for _, id := range ids {
		results[id] = card.Result{Err: failure}
	}
	for _, answer := range answers {
		var p profile
		err := json.Unmarshal(answer, &p) // reads the id even if another field has the wrong type
		if p.ID == "" {
			return c.failAll(results, errors.New("a profile has no id, or one that is not a string"))
		}
		if _, asked := results[p.ID]; !asked {
			continue
		}
		found := &card.Card{Name: p.Name, ImageURL: p.AvatarURL, Attributes: p.Attributes}
		if err = errors.Join(err, found.ValidateProfile()); err != nil {
			results[p.ID] = card.Result{Err: c.report(invalid, fmt.Errorf("user %q: %w", p.ID, err))}
		} else {
			results[p.ID] = card.Result{Card: found}
		}
	}
	return results
}

const invalid = "the profile source sent a profile that is not valid"

func (c *Client) failAll(results map[string]card.Result, cause error) map[string]card.Result {
	err := c.report(invalid, cause)
	for id := range results {
		results[id] = card.Result{Err: err}
	}
	return results
}

// report logs here, because a page that falls back on stale profiles reports nothing.
func (c *Client) report(reason string, cause error) error {
	c.logged.Do(func() { c.log.Warn(reason, "error", cause) })
	return fault.Outage(reason, nil)
}

func (c *Client) call(ctx context.Context, ids []string) ([]json.RawMessage, error) {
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
	var reply struct {
		Profiles *[]json.RawMessage `json:"profiles"`
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxReplyBytes)).Decode(&reply); err != nil {
		return nil, fmt.Errorf("the reply is not JSON of at most %d bytes: %w", maxReplyBytes, err)
	}
	if reply.Profiles == nil {
		return nil, errors.New(`the reply has no "profiles" list`)
	}
	return *reply.Profiles, nil
}
