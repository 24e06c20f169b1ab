package security_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var base64URL = base64.RawURLEncoding.EncodeToString

func newSigner(t *testing.T) *ecdsa.PrivateKey {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	return key
}

func publicJWK(t *testing.T, id string, key *ecdsa.PrivateKey) testkit.Vars {
	point, err := key.PublicKey.Bytes()
	require.NoError(t, err)
	return testkit.Vars{"kid": id, "kty": "EC", "crv": "P-256", "x": base64URL(point[1:33]), "y": base64URL(point[33:])}
}

// provider is an identity provider's JWKS endpoint. With no keys it fails.
type provider struct {
	url     string
	keys    atomic.Pointer[[]testkit.Vars]
	fetches atomic.Int32
}

func startProvider(t *testing.T, keys ...testkit.Vars) *provider {
	p := new(provider)
	p.publish(keys...)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		p.fetches.Add(1)
		if *p.keys.Load() == nil {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		_, _ = io.WriteString(w, encode(testkit.Vars{"keys": p.keys.Load()}))
	}))
	t.Cleanup(server.Close)
	p.url = server.URL
	return p
}

func (p *provider) publish(keys ...testkit.Vars) { p.keys.Store(&keys) }

func (p *provider) flags() []string {
	return []string{"--jwks-url", p.url, "--jwt-audience", "topmost"}
}

func TestTokensSignedWithAPublishedKey(t *testing.T) {
	t.Parallel()
	curve, shared := newSigner(t), []byte("a symmetric key that anyone can read")
	modulus, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	p := startProvider(t, publicJWK(t, "ec", curve),
		testkit.Vars{"kid": "rsa", "kty": "RSA", "n": base64URL(modulus.N.Bytes()), "e": "AQAB"},
		testkit.Vars{"kid": "oct", "kty": "oct", "k": base64URL(shared)})

	alone, besideSecret := testkit.Start(t, append(p.flags(), "--data-dir", t.TempDir())...), serve(t, p.flags()...)
	for _, server := range []*testkit.Server{alone, besideSecret} {
		requireAnn(t, server.With(sign(t, jwt.SigningMethodES256, curve, "ec", nil)))
		requireAnn(t, server.With(sign(t, jwt.SigningMethodRS256, modulus, "rsa", nil)))
		requireRejected(t, server.With(sign(t, jwt.SigningMethodES256, curve, "ec", jwt.MapClaims{"aud": "shop"})), "audience")
		requireRejected(t, server.With(sign(t, jwt.SigningMethodES256, curve, "ec", jwt.MapClaims{"exp": nil})), "exp")
		for _, token := range []string{
			sign(t, jwt.SigningMethodES256, newSigner(t), "ec", nil),
			sign(t, jwt.SigningMethodES256, curve, "rsa", nil),
			sign(t, jwt.SigningMethodHS256, shared, "oct", nil),
			sign(t, jwt.SigningMethodHS256, modulus.N.Bytes(), "rsa", nil),
			sign(t, jwt.SigningMethodHS256, []byte{}, "", nil),
			sign(t, jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, "ec", nil),
		} {
			requireRejected(t, server.With(token), "valid signature")
		}
	}
	requireAnn(t, besideSecret.With(sign(t, jwt.SigningMethodHS256, []byte(testkit.Secret), "", nil)))
}

func TestANewKeyIsFetchedButUnknownOnesCauseNoFlood(t *testing.T) {
	t.Parallel()
	old, next := newSigner(t), newSigner(t)
	p := startProvider(t, publicJWK(t, "old", old))
	server := serve(t, p.flags()...)
	p.publish(publicJWK(t, "next", next))
	requireAnn(t, server.With(sign(t, jwt.SigningMethodES256, next, "next", nil)))
	requireRejected(t, server.With(sign(t, jwt.SigningMethodES256, old, "old", nil)), "valid signature")
	for _, id := range ids(50) {
		requireRejected(t, server.With(sign(t, jwt.SigningMethodES256, next, id, nil)), "valid signature")
	}
	require.Less(t, p.fetches.Load(), int32(10))
}

func TestKnownKeysOutlastTheProvider(t *testing.T) {
	t.Parallel()
	key := newSigner(t)
	p := startProvider(t, publicJWK(t, "one", key))
	server := serve(t, p.flags()...)
	p.publish()
	requireRejected(t, server.With(sign(t, jwt.SigningMethodES256, key, "other", nil)), "valid signature")
	require.Contains(t, server.Output.String(), "cannot refresh the JWKS")
	requireAnn(t, server.With(sign(t, jwt.SigningMethodES256, key, "one", nil)))
}

func TestJWKSMustBeReadableAndNarrowedAtTheStart(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	requireNoStart(t, "cannot read --jwks-url", p.flags()...)
	requireNoStart(t, "needs --jwt-audience", "--jwks-url", p.url)
}
