package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/golang-jwt/jwt/v5"

	"github.com/topmost/topmost/internal/fault"
)

var (
	secretAlgorithms = []string{"HS256"}
	jwksAlgorithms   = []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"}
)

// Config is the credentials that a server accepts.
type Config struct {
	APIKeys, ScopedKeys []string
	Secrets             secrets
	JWKSURL             string
	Issuer, Audience    string
	// GuestSecrets do not end open mode.
	GuestSecrets secrets
	// AudienceField is the token's field that must hold Audience; "" is aud.
	AudienceField string
}

func (c Config) audienceField() string { return cmp.Or(c.AudienceField, standardAudienceField) }

// Open reports whether there is no credential at all, which is open mode.
func (c Config) Open() bool {
	return len(c.APIKeys)+len(c.ScopedKeys)+len(c.Secrets) == 0 && c.JWKSURL == ""
}

func (c Config) validate() error {
	if err := cmp.Or(c.Secrets.validate("--jwt-secret"), c.GuestSecrets.validate("--guest-secret")); err != nil {
		return err
	}
	switch {
	case c.JWKSURL != "" && c.Audience == "":
		return errors.New("--jwks-url needs --jwt-audience, or tokens meant for any other application would pass")
	case len(c.Secrets) == 0 && c.JWKSURL == "" && c.Issuer+c.Audience != "":
		return errors.New("--jwt-issuer and --jwt-audience need --jwt-secret or --jwks-url")
	case c.audienceField() != standardAudienceField && c.Audience == "":
		return errors.New("--jwt-audience-claim needs --jwt-audience, the value that the claim must have")
	}
	return nil
}

// Verifier checks credentials. It is safe for concurrent use.
type Verifier struct {
	Guests *Guests

	config  Config
	keys    keyring
	parser  *jwt.Parser
	secrets jwt.Keyfunc
	jwks    *keySet
}

// NewVerifier checks the configuration and fetches the JWKS, which it keeps current until ctx ends.
func NewVerifier(ctx context.Context, config Config, log *slog.Logger) (*Verifier, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	keys, err := newKeyring(config, log)
	if err != nil {
		return nil, err
	}
	v := &Verifier{Guests: newGuests(config.GuestSecrets), config: config, keys: keys, secrets: config.Secrets.keyfunc()}
	algorithms := []string{} // nil would allow all
	if len(config.Secrets) > 0 {
		algorithms = append(algorithms, secretAlgorithms...)
	}
	if config.JWKSURL != "" {
		algorithms = append(algorithms, jwksAlgorithms...)
		jwks, err := newKeySet(ctx, config.JWKSURL, log)
		if err != nil {
			return nil, fmt.Errorf("cannot read --jwks-url: %w", err)
		}
		v.jwks = jwks
	}
	v.parser = jwt.NewParser(jwt.WithValidMethods(algorithms), jwt.WithExpirationRequired(), jwt.WithIssuer(config.Issuer))
	return v, nil
}

// Open reports whether the server is in open mode.
func (v *Verifier) Open() bool { return v.config.Open() }

// OwnSecrets returns text that all servers of a store know, and the store does not: the values of the first
// of --jwt-secret, --api-key, --guest-secret and --scoped-key that is set. Without any, it is empty.
func (v *Verifier) OwnSecrets() []string {
	for _, values := range [][]string{v.config.Secrets, v.config.APIKeys, v.config.GuestSecrets, v.config.ScopedKeys} {
		if len(values) > 0 {
			return values
		}
	}
	return nil
}

// Verify reads an Authorization value. An empty one is anonymous. A wrong one is
// an error, whose caller is anonymous too.
func (v *Verifier) Verify(authorization string) (*Caller, error) {
	scheme, credential, _ := strings.Cut(authorization, " ")
	credential = strings.TrimSpace(credential)
	isGuestToken := strings.HasPrefix(credential, guestTokenPrefix)
	switch {
	case v.Open() && (!isGuestToken || v.Guests == nil):
		return backend(openName, allRights), nil
	case authorization == "":
		return Anonymous(), nil
	case !strings.EqualFold(scheme, "Bearer") || credential == "":
		return Anonymous(), refuse("must be Bearer, a space, and an API key or a user token")
	}
	if found := v.keys.find(credential); found != nil {
		return backend(found.name, found.rights), nil
	}
	if !isGuestToken {
		return v.verifyUser(credential)
	}
	caller, err := v.Guests.Read(credential)
	if err != nil {
		return Anonymous(), refuse(err.Error())
	}
	return caller, nil
}

const expiredReason = "the token has expired"

// Expired is the error for a token past its exp.
func Expired() error { return refuse(expiredReason) }

func refuse(reason string) error {
	return fault.New(fault.Unauthenticated, "Authorization", "%s", reason)
}
