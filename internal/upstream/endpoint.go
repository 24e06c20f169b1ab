package upstream

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"

	"github.com/topmost/topmost/internal/tracing"
)

// Endpoint is an address of the application's that takes JSON. It is safe for concurrent use.
// It follows no redirect, and its errors leave out the address, whose query may hold a secret.
type Endpoint struct {
	url  string
	http *http.Client
}

// NewEndpoint checks the address that a flag gave, and keeps connections for some calls at once.
func NewEndpoint(flag, address string, calls int) (*Endpoint, error) {
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return nil, fmt.Errorf("%s must be an http or https URL", flag)
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = calls
	return &Endpoint{url: address, http: &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Post has no time limit but that of ctx. The caller must close the response's body.
func (e *Endpoint) Post(ctx context.Context, header http.Header, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, header)
	request.Header.Set("Content-Type", "application/json")
	tracing.Pass(request)
	response, err := e.http.Do(request)
	return response, errors.Unwrap(err)
}
