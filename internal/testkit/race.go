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

// MeasuresMemory leaves a test out of a run under the race detector, which multiplies the memory that a server takes.
func MeasuresMemory(t testing.TB) {
	t.Helper()
	if underRace() {
		t.Skip("memory is measured without the race detector")
	}
}
