package profiles

import (
	"strings"

	"github.com/topmost/topmost/internal/keys"
)

// ref names a card. Most are found in the cache, so the name of its key is built only for a read.
type ref struct {
	kind kind
	// id is a user's, or for an item, its list's and its own with a newline between.
	id string
}

type kind uint8

const (
	profileCard kind = iota
	// sourcedCard is the application's last answer about a user.
	sourcedCard
	itemCard
)

func itemRef(listID, itemID string) ref { return ref{itemCard, listID + "\n" + itemID} }

func refsOf(k kind, userIDs []string) []ref {
	return convert(userIDs, func(id string) ref { return ref{k, id} })
}

func (r ref) key(space keys.Space) string {
	switch r.kind {
	case profileCard:
		return space.Profile(r.id)
	case sourcedCard:
		return space.Sourced(r.id)
	}
	listID, itemID, _ := strings.Cut(r.id, "\n")
	return space.Item(listID, itemID)
}
