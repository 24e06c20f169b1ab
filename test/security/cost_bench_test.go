package security_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// BenchmarkShapes times each shape over HTTP on a real Redis, with a query that the server has not seen.
func BenchmarkShapes(b *testing.B) {
	user := serveFullBoard(b, testkit.SharedRedis(b)).As(b, "u1")
	sent := 0
	for _, s := range slices.Concat(ordinaryShapes(), refusedShapes(), dearestShapes()) {
		b.Run(s.name, func(b *testing.B) {
			rest := strings.TrimPrefix(encode(testkit.Vars{"query": s.query, "variables": s.variables}), `{"query":"`)
			var r reply
			for b.Loop() {
				sent++
				r = sendOnly(b, user, http.MethodPost, "/graphql", nil, strings.NewReader(fmt.Sprintf(`{"query":"#%d\n%s`, sent, rest)))
			}
			require.Equal(b, s.code, codeOf(r.decoded().Response))
			b.ReportMetric(float64(len(r.body)), "reply-bytes")
		})
	}
}
