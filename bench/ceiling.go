package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
)

// reportCeiling measures the least that any such server must do: net/http, one
// Redis command, and a fixed reply the size of a top 50.
func reportCeiling(l *lab) error {
	defer l.stopAll()
	store, err := l.startRedis()
	if err != nil {
		return err
	}
	reply := []byte(strings.Repeat("x", 6500))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if store.ZCard(r.Context(), "board:bench").Err() != nil {
			w.WriteHeader(http.StatusInternalServerError)
		}
		_, _ = w.Write(reply)
	}))
	defer server.Close()
	medians, err := l.measure(workloads[0], &target{ctx: l.ctx, program: "ceiling", url: server.URL, redis: store, entries: *entries})
	if err == nil {
		fmt.Printf("ceiling: %.0f requests a second\n\n", medians[0].rate)
	}
	return err
}
