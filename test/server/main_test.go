// Package server_test runs the program as an operator would.
package server_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// projectFile reads a file by its path from the root of the repository.
func projectFile(t *testing.T, path string) string {
	text, err := os.ReadFile("../../" + path)
	require.NoError(t, err)
	return string(text)
}

// closedAddress is a loopback address that nothing listens on.
func closedAddress(t *testing.T) string {
	port, err := testkit.FreePort()
	require.NoError(t, err)
	return fmt.Sprint("127.0.0.1:", port)
}
