package console

import (
	"encoding/json"
	"net/http"

	"github.com/topmost/topmost/internal/auth"
)

type rights struct {
	KeyName    string `json:"keyName"`
	Scores     bool   `json:"scores"`
	Histories  bool   `json:"histories"`
	Profiles   bool   `json:"profiles"`
	Moderation bool   `json:"moderation"`
	Privacy    bool   `json:"privacy"`
	Management bool   `json:"management"`
	// ReadsProfiles says that a profile may be the application's, which an edit replaces as a whole.
	ReadsProfiles bool `json:"readsProfiles"`
}

// Rights tells the console what the caller's key may do, so that it offers nothing else.
func Rights(verifier *auth.Verifier, readsProfiles bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "private, no-store")
		caller, err := verifier.Verify(r.Header.Get("Authorization"))
		if err != nil || !caller.HasKey() {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "the console needs the API key or a scoped key", http.StatusUnauthorized)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(rights{ // fails only if the client has gone
			KeyName:    caller.KeyName,
			Scores:     caller.May(auth.Scores),
			Histories:  caller.May(auth.Histories),
			Profiles:   caller.May(auth.Profiles),
			Moderation: caller.May(auth.Moderation),
			Privacy:    caller.May(auth.Privacy),
			Management: caller.May(auth.Management),

			ReadsProfiles: readsProfiles,
		})
	})
}
