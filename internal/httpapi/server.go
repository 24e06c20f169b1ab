// Package httpapi is the server's face: routes, transports, and the guards that
// let browsers call it directly.
package httpapi

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/console"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/gateway"
	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/tracing"
)

const (
	headerTimeout = 5 * time.Second
	bodyTimeout   = 15 * time.Second
	// writeTimeout is how long a client may take to accept a reply or an event.
	writeTimeout = 10 * time.Second
	// idleTimeout outlasts the 600 seconds of Google's load balancers, so that the side which sends requests is the one to close.
	idleTimeout    = 620 * time.Second
	keepAlive      = 15 * time.Second
	maxHeaderBytes = 64 << 10
)

// Config is what a server needs.
type Config struct {
	Gateway *gateway.Gateway
	// Ready returns an error, which anyone may read, while the store cannot serve.
	Ready    func(context.Context) error
	Verifier *auth.Verifier
	Origins  Origins
	Proxies  auth.Proxies
	Metrics  *metrics.Metrics
	Tracer   tracing.Tracer
	Log      *slog.Logger
	// ReadsProfiles says that missing profiles are read from the application.
	ReadsProfiles bool
	// ShutdownDelay is asked when shutdown begins, for how much longer to serve.
	ShutdownDelay func() time.Duration
}

type server struct {
	Config
	compressor compressor
	uploads    quota.Pool // counts bytes
	// leaving is set during the shutdown delay, and after it.
	leaving atomic.Bool
	// closing ends when the port has closed; it stops subscriptions, but no request.
	closing      context.Context
	connections  sync.WaitGroup
	socketCounts quota.Pool
}

// Serve answers on a TCP listener until ctx ends, and for the shutdown delay. Then it
// closes the port and the subscriptions, and waits for the requests in flight.
func Serve(ctx context.Context, listener *net.TCPListener, config Config) error {
	closing, closeSubscriptions := context.WithCancel(context.WithoutCancel(ctx))
	defer closeSubscriptions()
	s := &server{Config: config, compressor: newCompressor(), closing: closing}
	httpServer := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: haste.Apply(ctx, bodyTimeout), WriteTimeout: bodyTimeout + writeTimeout,
		IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		BaseContext: func(net.Listener) context.Context { return context.WithoutCancel(ctx) },
		ConnContext: withConnection,
		ConnState: func(conn net.Conn, state http.ConnState) {
			noteState(conn, state)
			s.countConnection(state)
		},
		ErrorLog: slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	stopped := make(chan error, 1)
	go func() { stopped <- httpServer.Serve(reservingListener{listener, &config.Gateway.Memory}) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	if delay := config.ShutdownDelay(); delay > 0 {
		s.linger(listener, delay)
	}
	_ = listener.Close() // a port that fails to close has closed already
	err := <-stopped
	closeSubscriptions()
	s.drain(httpServer)
	if errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

func (s *server) handler() http.Handler {
	pages := http.NewServeMux()
	pages.HandleFunc("GET /schema.graphqls", func(w http.ResponseWriter, _ *http.Request) {
		writeText(w, http.StatusOK, s.Gateway.SchemaText())
	})
	pages.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { writeText(w, http.StatusOK, "ok\n") })
	pages.HandleFunc("GET /readyz", s.serveReadiness)
	pages.HandleFunc("GET /metrics", s.serveMetrics)
	console.Register(pages)

	mux := http.NewServeMux()
	mux.HandleFunc("/graphql", s.Tracer.Requests(s.serveGraphQL))
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.compressor.serve(w, r, pages) })
	// These may wait, which a compressor must not.
	mux.Handle("GET /console/rights", console.Rights(s.Verifier, s.ReadsProfiles))
	mux.Handle("/readyz", pages)
	mux.Handle("/metrics", pages)

	routes := s.Origins.cors(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if s.leaving.Load() {
			w.Header().Set("Connection", "close")
		}
		if err := s.Origins.guard(r); err != nil {
			s.refuse(r.Context(), w, r, http.StatusForbidden, err)
		} else if isWebSocket(r) && r.URL.Path == "/graphql" {
			s.serveWebSocket(w, r)
		} else {
			routes.ServeHTTP(w, r)
		}
	})
}

func (s *server) serveReadiness(w http.ResponseWriter, r *http.Request) {
	if s.leaving.Load() {
		writeText(w, http.StatusServiceUnavailable, "the server is shutting down\n")
		return
	}
	if err := s.Ready(r.Context()); err != nil {
		writeText(w, http.StatusServiceUnavailable, err.Error()+"\n")
		return
	}
	writeText(w, http.StatusOK, "ok\n")
}

func (s *server) serveMetrics(w http.ResponseWriter, r *http.Request) {
	caller, err := s.Verifier.Verify(r.Header.Get("Authorization"))
	if !caller.May(auth.Metrics) {
		err = cmp.Or(err, caller.Deny("metrics", "needs "+auth.Needs(auth.Metrics)))
		s.refuse(r.Context(), w, r, statusOf[fault.CodeOf(err)], err)
		return
	}
	w.Header().Set("Cache-Control", uncacheable)
	s.Metrics.Handler().ServeHTTP(w, r)
}

func writeText(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text) // fails only if the client has gone
}
