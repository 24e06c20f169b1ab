package scalar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/scalar"
)

func TestATimeIsWrittenInUTCToTheMillisecond(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := time.Unix(rapid.Int64Range(-1<<36, 1<<38).Draw(t, "seconds"), rapid.Int64Range(0, 1e9-1).Draw(t, "nanos")).In(time.FixedZone("", 5400))
		require.Equal(t, at.UTC().Format(`["2006-01-02T15:04:05.000Z"`), string(scalar.AppendTime([]byte("["), at)))
	})
}
