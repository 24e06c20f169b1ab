package cli

import (
	"log/slog"
	"time"

	"github.com/topmost/topmost/internal/upstream"
)

// profileFlags say where missing profiles come from.
type profileFlags struct {
	ProfileURL   string        `placeholder:"URL" help:"Your application's endpoint, to read missing profiles from."`
	ProfileToken string        `placeholder:"TOKEN" help:"Bearer token to send to that endpoint."`
	ProfileTTL   time.Duration `default:"5m" help:"How long its answers are cached."`
}

// endpoint returns nil if there is none.
func (f profileFlags) endpoint(log *slog.Logger) (*upstream.Client, error) {
	if f.ProfileURL == "" {
		return nil, nil
	}
	return upstream.New(f.ProfileURL, f.ProfileToken, f.ProfileTTL, log)
}
