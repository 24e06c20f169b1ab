// Package console serves the pages a developer opens in a browser: the console,
// the Playground, and generated avatars for sample data.
package console

import (
	"embed"
	"net/http"
)

//go:embed assets
var assets embed.FS

const (
	// Profiles and items may name an image on any host.
	basePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
		"connect-src 'self'; "
	consolePolicy = basePolicy + "script-src 'self'; style-src 'self'; img-src 'self' https: http:; " +
		"require-trusted-types-for 'script'"
	// GraphiQL sets inline styles, and its stylesheet carries its fonts.
	playgroundPolicy = basePolicy + "script-src 'self' " + graphiqlScripts + "; " +
		"style-src 'self' 'unsafe-inline' " + cdn + "graphiql@4.1.2/; img-src 'self' data:; font-src data:"

	cdn             = "https://cdn.jsdelivr.net/npm/"
	graphiqlScripts = cdn + "react@18.2.0/ " + cdn + "react-dom@18.2.0/ " + cdn + "graphiql@4.1.2/"
)

// Register mounts the console at /, the Playground at /playground, their files
// under /console/, and avatars at /avatars/{seed}.svg.
func Register(mux *http.ServeMux) {
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		serveAsset(w, r, "console.html", consolePolicy)
	})
	mux.HandleFunc("GET /playground", func(w http.ResponseWriter, r *http.Request) {
		serveAsset(w, r, "playground.html", playgroundPolicy)
	})
	mux.HandleFunc("GET /console/{file}", func(w http.ResponseWriter, r *http.Request) {
		serveAsset(w, r, r.PathValue("file"), consolePolicy)
	})
	mux.HandleFunc("GET /avatars/{file}", serveAvatar)
}

func serveAsset(w http.ResponseWriter, r *http.Request, name, policy string) {
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	// The names carry no version, and modules of two releases must not mix.
	h.Set("Cache-Control", "no-cache")
	http.ServeFileFS(w, r, assets, "assets/"+name)
}
