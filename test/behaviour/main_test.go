// Package behaviour_test is the one suite that every store must pass, through the API alone.
package behaviour_test

import (
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
