package docs_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// test/protocol runs the page's receiver.
func TestThePrizeEvent(t *testing.T) {
	blocks := blocksOf(t, "docs/prizes.md")
	find := func(text string) int {
		i := slices.IndexFunc(blocks, func(b block) bool { return strings.Contains(b.text, text) })
		require.NotEqual(t, -1, i, text)
		return i
	}
	final, message, command := find("results(first: 3)"), blocks[find(`"standings.final", "timestamp"`)], blocks[find("topmost csv export")]

	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		bodies := make(chan []byte, 8)
		receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body) // a part of one fails below
			bodies <- body
		}))
		defer receiver.Close()
		server := store.Serve(t, "--scoped-key", "support:moderation:"+secretOf("support"),
			"--webhook-url", receiver.URL, "--webhook-secret", "whsec_"+strings.Repeat("A", 32))

		runExamples(t, server, blocks[:final])
		var want, got any
		require.NoError(t, json.Unmarshal([]byte(message.text), &want))
		select {
		case body := <-bodies:
			require.NoError(t, json.Unmarshal(body, &got))
		case <-time.After(testkit.Patience):
		}
		require.Equal(t, want, masked(want, got))
		runExamples(t, server, blocks[final:])

		server.Stop()
		stdout := store.MustRun(t, "", strings.Fields(command.text)[1:]...)
		require.Regexp(t, `^rank,user,.*\n1,ada,,61.2,.*\n2,di,,63.9,.*\n3,bo,,64.5,.*\n$`, stdout)
	})
}
