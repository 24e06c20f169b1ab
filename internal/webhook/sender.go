package webhook

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/topmost/topmost/internal/haste"
)

const (
	// replyTimeout is how long the receiver has for each attempt.
	replyTimeout = 10 * time.Second
	// minKeyBytes is the least that the specification asks of a secret.
	minKeyBytes = 24
	// maxReplyBytes is how much of a reply is read, so that its connection can be used again.
	maxReplyBytes = 64 << 10
)

// Sender signs messages and posts them to one receiver. It is safe for concurrent use.
type Sender struct {
	url    string
	signer *standardwebhooks.Webhook
	http   *http.Client
}

// NewSender checks the receiver's address and the secret. Its errors show neither.
func NewSender(address, secret string) (*Sender, error) {
	if address == "" || secret == "" {
		return nil, errors.New("--webhook-url and --webhook-secret each need the other")
	}
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return nil, errors.New("--webhook-url must be an http or https URL")
	}
	encoded, hasPrefix := strings.CutPrefix(secret, "whsec_")
	key, err := base64.StdEncoding.DecodeString(encoded)
	if !hasPrefix || err != nil || len(key) < minKeyBytes {
		return nil, fmt.Errorf("--webhook-secret must be whsec_ and at least %d bytes in base64, such as from `echo whsec_$(openssl rand -base64 32)`", minKeyBytes)
	}
	signer, err := standardwebhooks.NewWebhookRaw(key)
	if err != nil {
		return nil, err
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = deliveryWidth
	return &Sender{url: address, signer: signer, http: &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// send makes one attempt, which fails unless the reply is a 2xx.
func (s *Sender) send(ctx context.Context, id string, body []byte) error {
	ctx, cancel := context.WithTimeout(ctx, haste.Apply(ctx, replyTimeout))
	defer cancel()
	now := time.Now()
	signature, err := s.signer.Sign(id, now, body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := s.http.Do(request)
	if err != nil {
		return errors.Unwrap(err) // without the URL, whose query may hold a secret
	}
	defer func() { _ = response.Body.Close() }()
	_, _ = io.CopyN(io.Discard, response.Body, maxReplyBytes) // only the status counts
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
