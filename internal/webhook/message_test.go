package webhook

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// Receivers pay once for each id, so a later release must make the same one.
func TestTheIDOfAMessageNeverChanges(t *testing.T) {
	require.Equal(t, "msg_530695555cddc4d31abf311f93baa400", parseSubject("cup\nGENERATION12\nWEEKLY:2024-01-01").messageID())
}
