package keys

import (
	"crypto/sha256"
	"fmt"
)

// Erased is a string that exists for some seconds after a user is erased, so
// that a late answer of the profile source is not kept. It must not name them.
func (s Space) Erased(userID string) string {
	return fmt.Sprintf("%serased:%.8x", s.prefix, sha256.Sum256([]byte(userID)))
}
