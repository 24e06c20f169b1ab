// Package httpapi is the server's face: routes, transports, and the guards that
// let browsers call it directly.
package httpapi

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/console"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/gateway"
	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
)

const (
	headerTimeout = 5 * time.Second
	bodyTimeout   = 15 * time.Second
	// writeTimeout is how long a client may take to accept a reply or an event.
	writeTimeout   = 10 * time.Second
	idleTimeout    = 2 * time.Minute
	drainTimeout   = 15 * time.Second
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
	Log      *slog.Logger
}

type server struct {
	Config
	compressor compressor
	uploads    quota.Pool // counts bytes
	// closing ends when shutdown begins; it stops subscriptions, but no request.
	closing      context.Context
	sockets      sync.WaitGroup
	socketCounts quota.Pool
}

// Serve answers on a TCP listener until ctx ends. Then it closes subscriptions and
// waits for the requests in flight.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	s := &server{Config: config, compressor: newCompressor(), closing: ctx}
	httpServer := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: haste.Apply(ctx, bodyTimeout), WriteTimeout: bodyTimeout + writeTimeout,
		IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		BaseContext: func(net.Listener) context.Context { return context.WithoutCancel(ctx) },
		ConnContext: withConnection, ConnState: noteState,
		ErrorLog: slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(reservingListener{listener, &config.Gateway.Memory}) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := httpServer.Shutdown(drain); err != nil {
		config.Log.Warn("cut off requests that were still running", "after", drainTimeout)
		return httpServer.Close()
	}
	s.sockets.Wait()
	return nil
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
	mux.HandleFunc("/graphql", s.serveGraphQL)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.compressor.serve(w, r, pages) })
	// These may wait, which a compressor must not.
	mux.Handle("GET /console/rights", console.Rights(s.Verifier))
	mux.Handle("/readyz", pages)
	mux.Handle("/metrics", pages)

	routes := s.Origins.cors(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err := s.Origins.guard(r); err != nil {
			s.refuse(w, r, http.StatusForbidden, err)
		} else if isWebSocket(r) && r.URL.Path == "/graphql" {
			s.serveWebSocket(w, r)
		} else {
			routes.ServeHTTP(w, r)
		}
	})
}

func (s *server) serveReadiness(w http.ResponseWriter, r *http.Request) {
	if err := s.Ready(r.Context()); err != nil {
		writeText(w, http.StatusServiceUnavailable, err.Error()+"\n")
		return
	}
	writeText(w, http.StatusOK, "ok\n")
}

func (s *server) serveMetrics(w http.ResponseWriter, r *http.Request) {
	caller, err := s.Verifier.Verify(r.Header.Get("Authorization"))
	if !caller.May(auth.Metrics) {
		err = cmp.Or(err, caller.Deny("metrics", "needs the API key"))
		s.refuse(w, r, statusOf[fault.CodeOf(err)], err)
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
