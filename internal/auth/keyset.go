package auth

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/MicahParks/jwkset"
	"github.com/MicahParks/keyfunc/v3"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/sleep"
)

const (
	// jwksRefresh is how long a key can outlast its withdrawal.
	jwksRefresh = time.Hour
	// jwksRefetch is the least time between two fetches, however many tokens name unknown keys.
	jwksRefetch = 10 * time.Second
)

// keySet is an identity provider's public keys, kept current. jwkset has a client for
// this, but it takes any JSON object for an empty set, and refuses tokens during a fetch.
type keySet struct {
	url string
	log *slog.Logger
	// lifetime is the server's context. A fetch serves many requests, so none of them may cancel it.
	lifetime context.Context
	stored   *jwkset.MemoryJWKSet
	matcher  keyfunc.Keyfunc
	// refetch makes requests that come during a fetch wait for it, instead of starting their own.
	refetch rate.Sometimes
}

// newKeySet fetches the keys, and goes on doing so until ctx ends.
func newKeySet(ctx context.Context, url string, log *slog.Logger) (*keySet, error) {
	stored := jwkset.NewMemoryStorage()
	matcher, err := keyfunc.New(keyfunc.Options{Storage: stored})
	if err != nil {
		return nil, err
	}
	s := &keySet{url: url, log: log, lifetime: ctx, stored: stored, matcher: matcher, refetch: rate.Sometimes{Interval: jwksRefetch}}
	if err := s.load(); err != nil {
		return nil, err
	}
	go s.keepCurrent()
	return s, nil
}

// keyFor returns the key that a token names. An unknown one may have just been published.
func (s *keySet) keyFor(token *jwt.Token) (any, error) {
	key, err := s.matcher.Keyfunc(token)
	if !errors.Is(err, jwkset.ErrKeyNotFound) {
		return key, err
	}
	s.refresh()
	return s.matcher.Keyfunc(token)
}

func (s *keySet) keepCurrent() {
	for sleep.For(s.lifetime, jwksRefresh) {
		s.refresh()
	}
}

func (s *keySet) refresh() {
	s.refetch.Do(func() {
		if err := s.load(); err != nil {
			s.log.Warn("cannot refresh the JWKS, so the keys already read stay in use", "error", err)
		}
	})
}

func (s *keySet) load() error {
	keys, err := fetchJWKS(s.lifetime, s.url, s.log)
	if err != nil {
		return err
	}
	return s.stored.KeyReplaceAll(s.lifetime, keys)
}
