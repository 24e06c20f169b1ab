package docs_test

import (
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestReadmeQuery(t *testing.T) {
	blocks := blocksOf(t, "README.md")
	i := slices.IndexFunc(blocks, func(b block) bool { return strings.HasPrefix(b.text, "curl") })
	require.NotEqual(t, -1, i)
	curl := regexp.MustCompile(`(?s)^curl -s localhost:8080(\S+) -H 'Content-Type: (\S+)' -d '([^']+)'\n$`).FindStringSubmatch(blocks[i].text)
	require.NotNil(t, curl)
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	head, tail, _ := strings.Cut(squeeze(blocks[i+1].text), "…")

	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := testkit.Start(t, append(store.Flags, "--demo", "--open")...)
		response, err := http.Post(server.URL+curl[1], curl[2], strings.NewReader(curl[3]))
		require.NoError(t, err)
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.Regexp(t, "^"+regexp.QuoteMeta(head)+".+"+regexp.QuoteMeta(tail)+"$", squeeze(string(body)))
		require.Equal(t, 51, strings.Count(string(body), `"rank"`))
	})
}
