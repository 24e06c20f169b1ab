package histories

import (
	"strings"

	"github.com/topmost/topmost/internal/history"
)

// markPrefix starts the member of an item's mark. No id has a control character, so no id can pass for a digest.
const markPrefix = "\x01"

// ItemMark returns the member that marks an item as removed for good from a user's history.
func ItemMark(userID, itemID string) string { return markPrefix + history.Digest(userID, itemID) }

// IsItemMark reports whether a member is one that ItemMark returns.
func IsItemMark(member string) bool { return strings.HasPrefix(member, markPrefix) }

// digestIn returns the digest in a member. Any other member is digested too, so that no export names a removed item.
func digestIn(userID, member string) string {
	if !IsItemMark(member) {
		return history.Digest(userID, member)
	}
	return member[len(markPrefix):]
}
