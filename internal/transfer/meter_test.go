package transfer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

// visible returns the line that a terminal shows after this output.
func visible(output string) (line string) {
	for text := range strings.SplitSeq(output, "\r") {
		line = text + line[min(len(text), len(line)):]
	}
	return strings.TrimRight(line, " ")
}

func TestAMeterKeepsOneLineUpToDate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		meter := &Meter{terminal: &screen}
		meter.Start("Checking records")
		meter.Add(1)
		meter.Add(10)
		require.Equal(t, "Checking records: 1", visible(screen.String()), "the second came too soon to show")

		time.Sleep(interval)
		meter.Add(100)
		require.Equal(t, "Checking records: 111", visible(screen.String()))

		meter.Start("Writing")
		meter.Add(2)
		require.Equal(t, "Writing: 2", visible(screen.String()))

		meter.Clear()
		require.Equal(t, "Done", visible(screen.String()+"Done"))
	})
}

func TestAMeterPrintsNothingToAFile(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	meter := NewMeter(file)
	meter.Start("Checking records")
	meter.Add(1)
	meter.Clear()
	require.NoError(t, file.Close())
	printed, err := os.ReadFile(file.Name())
	require.NoError(t, err)
	require.Empty(t, printed)
}
