package cli

import "runtime"

// heapFloor is how much garbage may build up between collections, at least. The
// server's live heap is a few megabytes, at which Go collects dozens of times a second.
const heapFloor = 48 << 20

// raiseHeapFloor works until release is called. The collector counts the ballast
// as live, but its pages are never touched. A higher GOGC would also multiply a large heap.
func raiseHeapFloor() (release func()) {
	ballast := make([]byte, heapFloor)
	return func() { runtime.KeepAlive(ballast) }
}
