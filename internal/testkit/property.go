package testkit

import (
	"cmp"
	"flag"
	"os"

	_ "pgregory.net/rapid" // defines the flag
)

// Property tests draw the same cases on every run, unless RAPID_SEED or
// -rapid.seed gives another seed; 0 picks a random one.
func init() {
	if err := flag.Set("rapid.seed", cmp.Or(os.Getenv("RAPID_SEED"), "1")); err != nil {
		panic(err)
	}
}
