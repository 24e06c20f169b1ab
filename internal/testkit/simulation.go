package testkit

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/gateway"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
	"github.com/topmost/topmost/redisstore/histories"
	"github.com/topmost/topmost/resolvers"
)

// Simulation is the API on an embedded store, under a clock that moves only while the test sleeps.
// That clock stands still while anything waits for a socket, so its Client, which has the API key, calls the gateway directly.
type Simulation struct {
	Client
	// Store is for commands, such as export, during SkipTo.
	Store *Store

	t        *testing.T
	verifier *auth.Verifier
	gateway  *gateway.Gateway
	stop     func()
}

// Simulate runs a test in a bubble of testing/synctest, from an instant after the year 2000.
func Simulate(t *testing.T, start time.Time, test func(*testing.T, *Simulation)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		AwaitTime(start)
		s := &Simulation{Store: Embedded(t), t: t}
		s.Client = Client{T: t, URL: "http://simulation", Credential: APIKey, own: &http.Client{Transport: s}}
		s.start()
		t.Cleanup(func() { s.stop() })
		test(t, s)
	})
}

// SkipTo stops the server, calls any functions, and starts it again at a later time.
// A running server has work to do each second, so use AwaitTime only to take it through a few minutes.
func (s *Simulation) SkipTo(at time.Time, meanwhile ...func()) {
	s.stop()
	for _, do := range meanwhile {
		do()
	}
	AwaitTime(at)
	s.start()
}

func (s *Simulation) start() {
	ctx, cancel := context.WithCancel(context.Background())
	log := slog.New(slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	local, err := embedded.Open(s.Store.Dir, log)
	require.NoError(s.t, err)
	space, err := keys.New(s.Store.Prefix)
	require.NoError(s.t, err)
	meters := metrics.New(local.Conn.Client.PoolStats)
	store, err := redisstore.Open(ctx, local.Conn, space, meters)
	require.NoError(s.t, err)
	require.NoError(s.t, store.RecordLayout(ctx))
	store.Histories.ServeGuests(history.GuestRules{Lists: []string{history.DefaultListID}, Most: 1000})
	s.verifier, err = auth.NewVerifier(ctx, auth.Config{APIKeys: []string{APIKey}, Secrets: []string{Secret}, GuestSecrets: []string{GuestSecret}}, log)
	require.NoError(s.t, err)
	cards, hub := profiles.New(local.Conn, space, nil, nil, meters), live.NewHub(local.Conn, space)
	store.Histories.ServeCounts(histories.Counting{Secrets: s.verifier.OwnSecrets(), Details: cards.ItemsOf})
	s.gateway, err = gateway.New(gateway.Config{Metrics: meters, Log: log, Resolvers: resolvers.Config{
		Store: store, Profiles: cards, Eraser: resolvers.NewEraser(store, cards), Guests: s.verifier.Guests, Hub: hub,
	}})
	require.NoError(s.t, err)
	hub.YieldTo(s.gateway.Running)
	hub.ReserveFrom(&s.gateway.Memory)

	var workers sync.WaitGroup
	workers.Go(func() { hub.Run(ctx) })
	workers.Go(func() { store.Boards.Tidy(ctx) })
	workers.Go(func() { store.Chores.Run(ctx, log) })
	workers.Go(func() { store.Histories.KeepCounting(ctx, log) })
	s.stop = sync.OnceFunc(func() {
		cancel()
		workers.Wait()
		s.gateway.Close()
		store.Boards.Close()
		require.NoError(s.t, local.Close())
	})
}

// RoundTrip answers the Client's queries and mutations.
func (s *Simulation) RoundTrip(request *http.Request) (*http.Response, error) {
	var reply Response
	if err := s.dispatch(request.Context(), request, func(event Response) { reply = event }); err != nil {
		return nil, err
	}
	text, err := json.Marshal(reply)
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(text))}, err
}

// Follow subscribes with the API key. Close the subscription before SkipTo.
func (s *Simulation) Follow(query string, variables Vars) *Subscription {
	request, err := s.NewRequest(query, variables)
	require.NoError(s.t, err)
	return follow(s.t, func(ctx context.Context) eventReader {
		return func(deliver func(Response)) error { return s.dispatch(ctx, request, deliver) }
	})
}

// dispatch runs a request's operation, and delivers each of its replies.
func (s *Simulation) dispatch(ctx context.Context, request *http.Request, deliver func(Response)) error {
	var params graphql.RawParams
	body := json.NewDecoder(request.Body)
	body.UseNumber()
	if err := body.Decode(&params); err != nil {
		return err
	}
	caller, err := s.verifier.Verify(request.Header.Get("Authorization"))
	if err != nil {
		return err
	}
	ctx, _ = s.gateway.Reserve(auth.With(graphql.StartOperationTrace(ctx), caller))
	defer quota.From(ctx).Release()
	operation, errs := s.gateway.Prepare(ctx, &params)
	events := graphql.OneShot(&graphql.Response{Errors: errs})
	if errs == nil {
		events = s.gateway.Dispatch(ctx, operation)
	}
	for event := events(ctx); event != nil; event = events(ctx) {
		var reply Response
		text, err := json.Marshal(event)
		if err := cmp.Or(err, json.Unmarshal(text, &reply)); err != nil {
			return err
		}
		deliver(reply)
	}
	return nil
}
