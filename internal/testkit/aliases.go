package testkit

import (
	"fmt"
	"strings"
)

// Aliases selects a field n times, under aliases that are padded to a length.
func Aliases(n, length int, field string) string {
	var all strings.Builder
	for i := range n {
		fmt.Fprintf(&all, "a%0*d: %s ", length-1, i, field)
	}
	return all.String()
}
