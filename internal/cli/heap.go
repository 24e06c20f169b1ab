package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
)

// The server's live heap is a few megabytes, at which Go collects dozens of times
// a second. These let garbage build up to 48 MB, plus half of what is live.
const (
	ballastMegabytes = 96
	gcPercent        = 50
)

type ownProcessKey struct{}

// OwnProcess tells Run that its command has the process to itself, and so may tune the
// garbage collector. Tests run many servers in one process, and leave this out.
func OwnProcess(ctx context.Context) context.Context {
	return context.WithValue(ctx, ownProcessKey{}, true)
}

// raiseHeapFloor works until release is called. The collector counts the ballast
// as live, but its pages are never touched. A higher GOGC would also multiply a large heap.
func raiseHeapFloor(ctx context.Context) (release func()) {
	if ctx.Value(ownProcessKey{}) == nil {
		return func() {}
	}
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" { // the operator's choice stands
		return func() {}
	}
	// Go clears all of an allocation that begins in used memory, so one large one could be touched whole.
	ballast := make([][]byte, ballastMegabytes)
	for i := range ballast {
		ballast[i] = make([]byte, 1<<20)
	}
	previous := debug.SetGCPercent(gcPercent)
	return func() {
		debug.SetGCPercent(previous)
		runtime.KeepAlive(ballast)
	}
}
