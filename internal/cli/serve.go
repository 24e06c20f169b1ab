package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/cli/demo"
	"github.com/topmost/topmost/internal/gateway"
	"github.com/topmost/topmost/internal/httpapi"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/tracing"
	"github.com/topmost/topmost/internal/webhook"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore/histories"
	"github.com/topmost/topmost/resolvers"
)

type serveCommand struct {
	Listen    string `placeholder:"127.0.0.1:8080" help:"Address to serve on. Without it, $$PORT is honoured: on all interfaces once a credential is set."`
	Demo      bool   `help:"Add sample leaderboards, profiles and a history, once."`
	LogFormat string `default:"text" enum:"text,json" help:"Log as text or json."`

	ShutdownDelay time.Duration `default:"5s" help:"How long to go on serving after SIGTERM, with /readyz at 503, while a load balancer stops sending requests. Open mode does not wait."`

	Store storeFlags `embed:"" group:"Store"`

	APIKey    []string   `name:"api-key" group:"Access" placeholder:"KEY" help:"Key for backends, with every right. Repeat it to rotate keys."`
	ScopedKey []string   `group:"Access" placeholder:"NAME:SCOPE+SCOPE:SECRET" help:"Key for backends, with only some of the scopes scores, history, profiles, moderation, privacy and metrics. Repeatable."`
	Tokens    tokenFlags `embed:"" group:"Access"`
	JWKSURL   string     `name:"jwks-url" group:"Access" placeholder:"URL" help:"Public keys of user tokens. Needs --jwt-audience."`

	Open                bool     `group:"Access" help:"Allow open mode, with no credential, on a real Redis."`
	CORSOrigin          []string `name:"cors-origin" group:"Access" placeholder:"ORIGIN" help:"Browser origin that may call the API. Repeatable."`
	SelfServiceProfiles bool     `group:"Access" help:"Let users edit their own profile."`
	RateLimit           uint     `default:"100" group:"Access" help:"Calls a second for each user or anonymous address, with ten seconds of burst. A root field, a batch input or a millisecond of work is one. 0 turns it off."`
	TrustedProxy        []string `default:"loopback" group:"Access" help:"Proxy whose X-Forwarded-For gives the caller's address: an address, a network such as 10.0.0.0/8, loopback, private or none. Repeatable."`

	Profiles profileFlags `embed:"" group:"Profiles"`
	Items    itemFlags    `embed:"" group:"Items"`
	Guests   guestFlags   `embed:"" group:"Guests"`

	Webhook webhookFlags `embed:"" group:"Final results"`
}

func (c *serveCommand) Run(ctx context.Context, streams Streams) (err error) {
	log := slog.New(slog.NewTextHandler(streams.Err, nil))
	if c.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(streams.Err, nil))
	}
	// Background work outlives ctx, for the requests that are still in flight then.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()

	raiseHeapFloor(ctx)

	storeErr := c.Store.chooseStore(serving)
	config, configErr := c.configure(background, log)
	endpoint, endpointErr := c.Profiles.endpoint(log)
	catalogue, catalogueErr := c.Items.endpoint(log)
	guestRules, guestsErr := c.Guests.rules()
	sender, senderErr := c.Webhook.sender()
	if err := cmp.Or(storeErr, configErr, endpointErr, catalogueErr, guestsErr, senderErr); err != nil {
		return err
	}
	tracer, flushTraces, err := tracing.Export(ctx, version(), log)
	if err != nil {
		return err
	}
	defer flushTraces()
	listener, err := c.listen(background, config.Verifier.Open())
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()                                   // closed already, if serving began
	c.Store.AcceptDataLoss = c.Store.AcceptDataLoss || config.Verifier.Open() // open mode is for trying things out
	b, err := c.Store.open(ctx, log, serving)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.close()) }()
	if c.Store.RedisURL != "" {
		b.conn.Warn(ctx, log, b.keys.Heartbeat())
		if config.Verifier.Guests != nil {
			c.Guests.warnIfCrowding(log, b.conn.MaxMemory(ctx))
		}
	}

	b.store.Histories.ServeGuests(guestRules)
	cards := profiles.New(b.conn, b.keys, endpoint, catalogue, b.metrics)
	b.store.Histories.ServeCounts(histories.Counting{Secrets: config.Verifier.OwnSecrets(), Details: cards.ItemsOf})
	stores := resolvers.Config{
		Store:               b.store,
		Profiles:            cards,
		Eraser:              resolvers.NewEraser(b.store, cards),
		Guests:              config.Verifier.Guests,
		Hub:                 live.NewHub(b.conn, b.keys),
		SelfServiceProfiles: c.SelfServiceProfiles,
	}
	config.Metrics, config.Tracer, config.Ready = b.metrics, tracer, b.ready
	config.ShutdownDelay = func() time.Duration { return c.shutdownDelay(ctx, config.Verifier.Open()) }
	config.Gateway, err = gateway.New(gateway.Config{
		Resolvers: stores, RateLimit: int(min(c.RateLimit, math.MaxInt32)), Metrics: b.metrics, Log: log,
	})
	if err != nil {
		return err
	}
	stores.Hub.YieldTo(config.Gateway.Running)
	stores.Hub.ReserveFrom(&config.Gateway.Memory)
	if err := b.migrate(ctx, log); err != nil {
		return err
	}
	if c.Demo {
		if err := demo.Add(ctx, b.conn, b.keys, b.store, stores.Profiles); err != nil {
			return fmt.Errorf("cannot add the demo data: %w", err)
		}
	}
	var workers sync.WaitGroup
	workers.Go(func() { stores.Hub.Run(background) })
	workers.Go(func() { b.store.Boards.Tidy(background) })
	workers.Go(func() { b.store.Histories.KeepCounting(background, log) })
	workers.Go(func() { b.store.Chores.Run(background, log) })
	if sender != nil {
		announcing := webhook.Config{Sender: sender, Store: b.store.Boards, Conn: b.conn, Keys: b.keys, Metrics: b.metrics.Webhook(), Log: log}
		webhook.Register(ctx, announcing)
		// It stops with the first signal, so that its last attempts end while requests drain.
		untilSignal, cancel := context.WithCancel(ctx)
		context.AfterFunc(background, cancel)
		workers.Go(func() { webhook.Run(untilSignal, announcing) })
	}
	defer func() { // before the store closes
		stop()
		workers.Wait()
	}()

	if config.Verifier.Open() {
		log.Warn("open mode: no credential is set, so every caller on this machine has every right")
	}
	c.printAddresses(streams.Out, log, listener.Addr(), b.description)
	return httpapi.Serve(ctx, listener, config)
}

// configure checks the flags for access, before anything is opened.
func (c *serveCommand) configure(ctx context.Context, log *slog.Logger) (config httpapi.Config, _ error) {
	credentials := c.Tokens.config()
	credentials.APIKeys, credentials.ScopedKeys, credentials.JWKSURL = c.APIKey, c.ScopedKey, c.JWKSURL
	credentials.GuestSecrets = c.Guests.GuestSecret
	if credentials.Open() && c.Store.RedisURL != "" && !c.Open {
		return config, errors.New("with a real Redis, set --api-key, or add --open to let every caller on this machine do anything")
	}
	if c.ShutdownDelay < 0 {
		return config, errors.New("--shutdown-delay must not be negative")
	}
	config = httpapi.Config{Log: log, ReadsProfiles: c.Profiles.ProfileURL != ""}
	var originsErr, proxiesErr, verifierErr error
	config.Origins, originsErr = httpapi.ParseOrigins(c.CORSOrigin, credentials.Open())
	config.Proxies, proxiesErr = auth.ParseProxies(c.TrustedProxy)
	config.Verifier, verifierErr = auth.NewVerifier(ctx, credentials, log)
	return config, cmp.Or(originsErr, proxiesErr, verifierErr)
}
