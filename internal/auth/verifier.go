package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
)

// minSecretBytes is the size of the hash, as RFC 7518 requires for HS256.
const minSecretBytes = 32

var (
	secretAlgorithms = []string{"HS256"}
	jwksAlgorithms   = []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"}
)

// Config is the credentials that a server accepts.
type Config struct {
	APIKeys, ScopedKeys []string
	Secret, JWKSURL     string
	Issuer, Audience    string
	// GuestSecret does not end open mode.
	GuestSecret string
	// AudienceClaim is the claim that must hold Audience; "" is aud.
	AudienceClaim string
}

func (c Config) audienceClaim() string { return cmp.Or(c.AudienceClaim, standardAudienceClaim) }

// Open reports whether there is no credential at all, which is open mode.
func (c Config) Open() bool {
	return len(c.APIKeys)+len(c.ScopedKeys) == 0 && c.Secret == "" && c.JWKSURL == ""
}

func (c Config) validate() error {
	switch {
	case c.Secret != "" && len(c.Secret) < minSecretBytes:
		return fmt.Errorf("--jwt-secret is too short: use at least %d bytes, such as from `openssl rand -hex 32`", minSecretBytes)
	case c.JWKSURL != "" && c.Audience == "":
		return errors.New("--jwks-url needs --jwt-audience, or tokens meant for any other application would pass")
	case c.Secret == "" && c.JWKSURL == "" && c.Issuer+c.Audience != "":
		return errors.New("--jwt-issuer and --jwt-audience need --jwt-secret or --jwks-url")
	case c.audienceClaim() != standardAudienceClaim && c.Audience == "":
		return errors.New("--jwt-audience-claim needs --jwt-audience, the value that the claim must have")
	}
	return nil
}

// Verifier checks credentials. It is safe for concurrent use.
type Verifier struct {
	Guests *Guests

	config Config
	keys   keyring
	parser *jwt.Parser
	jwks   *keySet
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
	guests, err := newGuests(config.GuestSecret)
	if err != nil {
		return nil, err
	}
	v := &Verifier{Guests: guests, config: config, keys: keys}
	algorithms := []string{} // nil would allow all
	if config.Secret != "" {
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

// Verify reads an Authorization value. An empty one is anonymous. A wrong one is
// an error, whose caller is anonymous too.
func (v *Verifier) Verify(authorization string) (*Caller, error) {
	scheme, credential, _ := strings.Cut(authorization, " ")
	credential = strings.TrimSpace(credential)
	isGuests := strings.HasPrefix(credential, guestTokenPrefix)
	switch {
	case v.Open() && (!isGuests || v.Guests == nil):
		return backend(openName, allRights), nil
	case authorization == "":
		return Anonymous(), nil
	case !strings.EqualFold(scheme, "Bearer") || credential == "":
		return Anonymous(), refuse("must be Bearer, a space, and an API key or a user token")
	}
	if found := v.keys.find(credential); found != nil {
		return backend(found.name, found.rights), nil
	}
	if !isGuests {
		return v.verifyUser(credential)
	}
	caller, err := v.Guests.Read(credential)
	if err != nil {
		return Anonymous(), refuse(err.Error())
	}
	return caller, nil
}

func (v *Verifier) verifyUser(credential string) (*Caller, error) {
	var claims userClaims
	_, err := v.parser.ParseWithClaims(credential, &claims, v.signingKey)
	userID, _ := claims.Subject.(string)
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return Anonymous(), Expired()
	case errors.Is(err, jwt.ErrTokenInvalidClaims): // reached only with a good signature
		return Anonymous(), refuse(err.Error())
	case err != nil:
		return Anonymous(), refuse("is neither an API key nor a token with a valid signature")
	case valid.ID("sub", userID) != nil:
		return Anonymous(), refuse("the token's sub must be a string that is a valid user id")
	case history.IsGuest(userID):
		return Anonymous(), refuse("the token's sub must be an account, not a guest")
	}
	if err := v.checkAudience(credential, &claims); err != nil {
		return Anonymous(), err
	}
	return User(userID, claims.ExpiresAt.Time), nil
}

const expiredReason = "the token has expired"

// Expired is the error for a token past its exp.
func Expired() error { return refuse(expiredReason) }

func refuse(reason string) error {
	return fault.New(fault.Unauthenticated, "Authorization", "%s", reason)
}

// signingKey is called only for an algorithm that the configuration allows.
func (v *Verifier) signingKey(token *jwt.Token) (any, error) {
	if slices.Contains(secretAlgorithms, token.Method.Alg()) {
		return []byte(v.config.Secret), nil
	}
	return v.jwks.keyFor(token)
}

// Mint signs a user token with the configuration's secret.
func Mint(config Config, userID string, lifetime time.Duration) (string, error) {
	if config.Secret == "" {
		return "", errors.New("set --jwt-secret or TOPMOST_JWT_SECRET to the server's secret")
	}
	if err := cmp.Or(config.validate(), valid.ID("user", userID)); err != nil {
		return "", err
	}
	claims := jwt.MapClaims{"sub": userID, "exp": time.Now().Add(lifetime).Unix()}
	if config.Audience != "" {
		claims[config.audienceClaim()] = config.Audience
	}
	if config.Issuer != "" {
		claims["iss"] = config.Issuer
	}
	return jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(config.Secret))
}
