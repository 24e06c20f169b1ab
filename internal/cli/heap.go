package cli

import (
	"context"
	"os"
	"runtime/debug"
)

// The server's live heap is a few megabytes, at which Go collects dozens of times
// a second. These settings let garbage build up to 48 MB, plus half of what is live.
const (
	ballastMegabytes = 96
	gcPercent        = 50
)

// ownProcessKey marks the context of a command that has the process to itself, and so may
// tune the garbage collector. Tests run many servers in one process.
type ownProcessKey struct{}

// ballast counts as live for the collector, but its pages are never touched.
var ballast [ballastMegabytes][]byte

// raiseHeapFloor uses a ballast, because a higher GOGC would also multiply a large heap.
func raiseHeapFloor(ctx context.Context) {
	tunedByOperator := os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != ""
	if ctx.Value(ownProcessKey{}) == nil || tunedByOperator {
		return
	}
	// Go clears all of an allocation that begins in used memory, so a ballast in one piece could be touched whole.
	for i := range ballast {
		ballast[i] = make([]byte, 1<<20)
	}
	debug.SetGCPercent(gcPercent)
}
