package docs_test

import (
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

// The page's first example records the views. The server then stops, and so writes their counts, where a reader would wait a moment.
func TestPopularItems(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		blocks, server := blocksOf(t, "docs/popular.md"), store.Serve(t)
		server.Must(blocks[0].text, nil)
		server.Stop()
		runExamples(t, store.Serve(t, "--guest-secret", testkit.GuestSecret), blocks[1:])
	})
}
