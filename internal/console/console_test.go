package console_test

import (
	"encoding/xml"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/console"
)

func get(path string) *httptest.ResponseRecorder {
	mux := http.NewServeMux()
	console.Register(mux)
	response := httptest.NewRecorder()
	mux.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	return response
}

func TestContentTypes(t *testing.T) {
	for path, contentType := range map[string]string{
		"/":                    "text/html",
		"/playground":          "text/html",
		"/console/main.js":     "javascript",
		"/console/console.css": "text/css",
		"/console/icon.svg":    "image/svg+xml",
		"/avatars/u1.svg":      "image/svg+xml",
	} {
		t.Run(path, func(t *testing.T) {
			response := get(path)
			require.Equal(t, http.StatusOK, response.Code)
			assert.Contains(t, response.Header().Get("Content-Type"), contentType)
			assert.Equal(t, "nosniff", response.Header().Get("X-Content-Type-Options"))
			assert.Contains(t, response.Header().Get("Content-Security-Policy"), "default-src 'none'")
		})
	}
}

func TestUnknownPathsAreNotFound(t *testing.T) {
	for _, path := range []string{"/other", "/console/", "/console/missing.js", "/avatars/", "/avatars/u1.png"} {
		assert.Equal(t, http.StatusNotFound, get(path).Code, path)
	}
}

func TestConsoleRunsOnlyItsOwnCode(t *testing.T) {
	response := get("/")
	policy := response.Header().Get("Content-Security-Policy")
	assert.Contains(t, policy, "script-src 'self';")
	assert.Contains(t, policy, "frame-ancestors 'none'")
	assert.NotContains(t, policy, "unsafe")
	assert.NotContains(t, response.Body.String(), "://")
}

func TestRightsAreThoseOfTheCallersKey(t *testing.T) {
	verifier, err := auth.NewVerifier(t.Context(), auth.Config{
		APIKeys: []string{"the-api-key"}, ScopedKeys: []string{"support:moderation+history:the-scoped-key"},
	}, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	ask := func(authorization string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(http.MethodGet, "/console/rights", nil), httptest.NewRecorder()
		request.Header.Set("Authorization", authorization)
		console.Rights(verifier, true).ServeHTTP(response, request)
		assert.Equal(t, "private, no-store", response.Header().Get("Cache-Control"))
		return response
	}

	assert.JSONEq(t,
		`{"keyName": "api-key", "scores": true, "histories": true, "profiles": true, "moderation": true, "privacy": true, "management": true, "readsProfiles": true}`,
		ask("Bearer the-api-key").Body.String())
	assert.JSONEq(t,
		`{"keyName": "support", "scores": false, "histories": true, "profiles": false, "moderation": true, "privacy": false, "management": false, "readsProfiles": true}`,
		ask("Bearer the-scoped-key").Body.String())
	assert.Equal(t, http.StatusUnauthorized, ask("").Code)
	assert.Equal(t, http.StatusUnauthorized, ask("Bearer wrong").Code)
}

func TestPlaygroundPinsEveryOutsideFile(t *testing.T) {
	tags := regexp.MustCompile(`<[^>]*="https:[^>]*>`).FindAllString(get("/playground").Body.String(), -1)
	require.NotEmpty(t, tags)
	for _, tag := range tags {
		assert.Contains(t, tag, `integrity="sha256-`)
	}
}

func TestAvatarsAreStableAndDistinct(t *testing.T) {
	seen := map[string]bool{}
	for i := range 120 {
		path := fmt.Sprintf("/avatars/u%d.svg", i)
		svg := get(path).Body.String()
		assert.Equal(t, svg, get(path).Body.String())
		seen[svg] = true
	}
	assert.Len(t, seen, 120)
}

func TestAvatarLeavesItsSeedOut(t *testing.T) {
	response := get("/avatars/" + url.PathEscape(`"><script>alert(1)</script>`) + ".svg")
	require.Equal(t, http.StatusOK, response.Code)
	assert.NotContains(t, response.Body.String(), "alert")

	var svg struct{ XMLName xml.Name }
	require.NoError(t, xml.Unmarshal(response.Body.Bytes(), &svg))
	assert.Equal(t, "svg", svg.XMLName.Local)
}
