package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const (
	jwtSecret = "benchmark-secret-0123456789-0123456789"
	origin    = "https://app.example.com"
	// browserUsers is enough that none of them comes near the default rate limit.
	browserUsers = 10_000

	ownTopQuery = `{ leaderboard(id: "bench") { standings { top(first: 50) ` + row + ` } } }`
)

var tokenExpiry = time.Now().Add(24 * time.Hour)

func userToken(user int) string {
	fields := jwt.MapClaims{"sub": userID(user), "exp": tokenExpiry.Unix()}
	token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, fields).SignedString([]byte(jwtSecret)) // Any bytes are a valid key.
	return token
}

// tokenFile writes a file with each browser user's token on a line, and returns its path.
func (l *lab) tokenFile() (string, error) {
	path := filepath.Join(l.dir, "tokens")
	var lines []byte
	for user := range browserUsers {
		lines = fmt.Appendln(lines, userToken(user))
	}
	return path, os.WriteFile(path, lines, 0o600)
}

func browserHeader() http.Header {
	return http.Header{"Content-Type": {"application/json"}, "Accept-Encoding": {"gzip"}, "Origin": {origin}}
}

// browserQuery names the viewer only to the baseline, which cannot read a token.
func (t *target) browserQuery() string {
	if t.program == "baseline" {
		return topQuery
	}
	return ownTopQuery
}

// expectInBrowser checks a user's top 50, and that the product compressed it and allowed the origin.
func (t *target) expectInBrowser(user int, want string) error {
	header := browserHeader()
	header.Set("Authorization", "Bearer "+userToken(user))
	reply, replyHeader, err := t.fetch(http.MethodPost, "/graphql", header, requestBody(t.browserQuery(), object{"user": userID(user)}))
	if err != nil {
		return err
	}
	if t.program == "topmost" {
		if replyHeader.Get("Content-Encoding") != "gzip" || replyHeader.Get("Access-Control-Allow-Origin") != origin {
			return fmt.Errorf("topmost answered a browser with the headers %v", replyHeader)
		}
		reply, err = gunzip(reply)
		if err != nil {
			return err
		}
	}
	return t.checkSame(string(reply), `{"data":`+want+`}`)
}

func gunzip(compressed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
