package testkit

import (
	"runtime/debug"
	"slices"
	"testing"
)

func underRace() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// Heavy leaves a test of great sizes, or of memory, out of a run under the race
// detector, which multiplies both the time and the memory that a server takes.
func Heavy(t testing.TB) {
	t.Helper()
	if underRace() {
		t.Skip("too heavy for the race detector")
	}
}
