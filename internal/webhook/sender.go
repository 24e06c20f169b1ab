package webhook

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/jobs"
	"github.com/topmost/topmost/internal/upstream"
)

const (
	// replyTimeout is how long the receiver has for each attempt.
	replyTimeout = 20 * time.Second
	// longestPause is the most that a receiver can ask for with Retry-After.
	longestPause = time.Hour
	// minKeyBytes is the least that the specification asks of a secret.
	minKeyBytes = 24
	// maxReplyBytes is how much of a reply is read, so that its connection can be used again.
	maxReplyBytes = 64 << 10
)

// Sender signs messages and posts them to one receiver. It is safe for concurrent use.
type Sender struct {
	receiver *upstream.Endpoint
	signers  []*standardwebhooks.Webhook
}

// NewSender checks the receiver's address and the secrets, each of which signs. Its errors show none of them.
func NewSender(address string, secrets []string) (*Sender, error) {
	if address == "" || len(secrets) == 0 {
		return nil, errors.New("--webhook-url and --webhook-secret each need the other")
	}
	receiver, err := upstream.NewEndpoint("--webhook-url", address, deliveryWidth)
	if err != nil {
		return nil, err
	}
	var signers []*standardwebhooks.Webhook
	for _, secret := range secrets {
		signer, err := newSigner(secret)
		if err != nil {
			return nil, err
		}
		signers = append(signers, signer)
	}
	return &Sender{receiver: receiver, signers: signers}, nil
}

func newSigner(secret string) (*standardwebhooks.Webhook, error) {
	encoded, hasPrefix := strings.CutPrefix(secret, "whsec_")
	key, err := base64.StdEncoding.DecodeString(encoded)
	if !hasPrefix || err != nil || len(key) < minKeyBytes {
		return nil, fmt.Errorf("--webhook-secret must be whsec_ and at least %d bytes in base64, such as from `echo whsec_$(openssl rand -base64 32)`", minKeyBytes)
	}
	return standardwebhooks.NewWebhookRaw(key)
}

// send makes one attempt, which fails unless the reply is a 2xx.
func (s *Sender) send(ctx context.Context, id string, body []byte) error {
	ctx, cancel := context.WithTimeout(ctx, haste.Apply(ctx, replyTimeout))
	defer cancel()
	now := time.Now()
	var signatures []string
	for _, signer := range s.signers {
		signature, err := signer.Sign(id, now, body)
		if err != nil {
			return err
		}
		signatures = append(signatures, signature)
	}
	header := http.Header{}
	header.Set(standardwebhooks.HeaderWebhookID, id)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	response, err := s.receiver.Post(ctx, header, body)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	_, _ = io.CopyN(io.Discard, response.Body, maxReplyBytes) // only the status counts
	if response.StatusCode/100 != 2 {
		return jobs.Postpone(fmt.Errorf("status %d", response.StatusCode), askedPause(response.Header.Get("Retry-After"), time.Now()))
	}
	return nil
}

// askedPause reads a Retry-After, which is seconds or a date. Anything else asks for none.
func askedPause(value string, now time.Time) time.Duration {
	if date, err := http.ParseTime(value); err == nil {
		return min(max(date.Sub(now), 0), longestPause)
	}
	seconds, _ := strconv.ParseUint(value, 10, 32) // the greatest if there are too many digits, and 0 for no number
	return min(time.Duration(seconds)*time.Second, longestPause)
}
