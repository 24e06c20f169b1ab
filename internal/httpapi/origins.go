package httpapi

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/rs/cors"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
)

const preflightSeconds = 7200

// Origins says which web pages may call the server.
type Origins struct {
	// open is open mode: any page on this machine, and nothing else.
	open    bool
	allowed []string
}

// ParseOrigins checks the values of --cors-origin.
func ParseOrigins(origins []string, open bool) (Origins, error) {
	o := Origins{open: open}
	for _, origin := range origins {
		origin = strings.ToLower(strings.TrimSuffix(origin, "/"))
		u, err := url.Parse(origin)
		if origin != "*" && (err != nil || u.Host == "" || origin != u.Scheme+"://"+u.Host || strings.Contains(origin, "*")) {
			return Origins{}, fmt.Errorf("--cors-origin %q must be a scheme and a host, such as https://app.example.com, or *", origin)
		}
		if open && !isLoopbackOrigin(origin) {
			return Origins{}, fmt.Errorf("--cors-origin %s needs a credential, such as --api-key: open mode answers only this machine", origin)
		}
		if u.Scheme == "http" && u.Port() == "80" || u.Scheme == "https" && u.Port() == "443" {
			origin = strings.TrimSuffix(origin, ":"+u.Port()) // as browsers send it
		}
		o.allowed = append(o.allowed, origin)
	}
	return o, nil
}

func (o Origins) allow(origin string) bool {
	if o.open {
		return isLoopbackOrigin(origin)
	}
	return slices.Contains(o.allowed, "*") || slices.Contains(o.allowed, strings.ToLower(origin))
}

func (o Origins) cors(next http.Handler) http.Handler {
	return cors.New(cors.Options{
		AllowOriginFunc: o.allow,
		AllowedMethods:  []string{http.MethodGet, http.MethodPost},
		// Clients add headers of their own, and only Authorization grants anything.
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Retry-After", requestIDHeader},
		MaxAge:         preflightSeconds,
	}).Handler(next)
}

// guard refuses what CORS cannot: strangers in open mode, and foreign WebSockets.
func (o Origins) guard(r *http.Request) error {
	origin := r.Header.Get("Origin")
	if o.open {
		return guardOpenMode(r, origin)
	}
	if origin == "" || !isWebSocket(r) || o.allow(origin) || isOwnOrigin(r, origin) || promisesKey(r) {
		return nil
	}
	return fault.New(fault.Forbidden, "Origin", "is not allowed by --cors-origin, and is not the Host, which a proxy may have rewritten")
}

// isOwnOrigin believes X-Forwarded-Host from any peer, as a page cannot set a WebSocket's headers.
func isOwnOrigin(r *http.Request, origin string) bool {
	_, host, _ := strings.Cut(origin, "://")
	return host != "" && (strings.EqualFold(host, r.Host) || strings.EqualFold(host, r.Header.Get("X-Forwarded-Host")))
}

// promisesKey reports whether a WebSocket is to be closed unless its init message has a key. Its page
// then needs no right origin, so the console is live behind a proxy that hides which one that is.
func promisesKey(r *http.Request) bool { return r.URL.RawQuery == "console" }

func guardOpenMode(r *http.Request, origin string) error {
	const reason = "open mode answers only this machine; set --api-key to serve others"
	if !isLoopback((&url.URL{Host: r.Host}).Hostname()) { // or DNS rebinding would get in
		return fault.New(fault.Forbidden, "Host", reason)
	}
	if origin != "" && !isLoopbackOrigin(origin) {
		return fault.New(fault.Forbidden, "Origin", reason)
	}
	if name := auth.ForwardingHeader(r); name != "" {
		return fault.New(fault.Forbidden, name, reason)
	}
	return nil
}

func isLoopbackOrigin(origin string) bool {
	u, err := url.Parse(origin)
	return err == nil && isLoopback(u.Hostname())
}

// isLoopback reports whether a host name or address can only mean this machine.
func isLoopback(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback()
	}
	host = strings.ToLower(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}
