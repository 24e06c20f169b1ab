package archive

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPlural(t *testing.T) {
	for n, want := range []string{"0 entries", "1 entry", "2 entries"} {
		require.Equal(t, want, Plural(n, "entry", "entries"))
	}
}
