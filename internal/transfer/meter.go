// Package transfer and the packages below it move data in and out of a store.
// This one holds what they share.
package transfer

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"
)

const interval = 100 * time.Millisecond

// Meter keeps a running count on one line of a terminal. Anywhere else it
// prints nothing. It is for one goroutine.
type Meter struct {
	terminal io.Writer
	label    string
	done     int
	shownAt  time.Time
	width    int
}

// NewMeter returns a meter that prints to w, if that is a terminal.
func NewMeter(w io.Writer) *Meter {
	if !IsTerminal(w) {
		w = nil
	}
	return &Meter{terminal: w}
}

// IsTerminal reports whether a person is watching w.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Start begins a new count, such as "Checking records".
func (m *Meter) Start(label string) { m.label, m.done, m.shownAt = label, 0, time.Time{} }

// Add counts n more.
func (m *Meter) Add(n int) {
	m.done += n
	if m.terminal != nil && time.Since(m.shownAt) >= interval {
		m.shownAt = time.Now()
		m.show(m.label + ": " + strconv.Itoa(m.done))
	}
}

// Clear leaves the line empty for what is printed next.
func (m *Meter) Clear() {
	if m.width > 0 {
		m.show("")
	}
}

// show overwrites with spaces, since not every terminal knows escape codes.
func (m *Meter) show(text string) {
	_, _ = fmt.Fprint(m.terminal, "\r", strings.Repeat(" ", m.width), "\r", text)
	m.width = len(text)
}
