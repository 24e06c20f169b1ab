package data_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// A file that stops after a whole row would pass for a shorter ranking.
func TestCSVExportThatFailsOnALaterPagePrintsNothing(t *testing.T) {
	t.Parallel()
	application := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if asked, _ := io.ReadAll(r.Body); strings.Contains(string(asked), `"p1001"`) {
			w.WriteHeader(http.StatusBadGateway)
		}
		_, _ = fmt.Fprint(w, `{"profiles": []}`)
	}))
	defer application.Close()
	store := testkit.Embedded(t)
	must(t, store, version2Of(crowdRecords(1001)...), "import", "-")
	for _, which := range []string{"--results=false", "--results"} {
		code, stdout, stderr := try(t, store, "", "csv", "export", "b", which, "--profile-url", application.URL)
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, `cannot read the name of user "p1001"`)
		require.Zero(t, len(stdout), which)
	}
}
