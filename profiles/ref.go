package profiles

import (
	"github.com/topmost/topmost/internal/keys"
)

// ref names a card. Most are found in the cache, so the name of its key is built only for a read.
type ref struct {
	// listID is "" for a user.
	listID, id string
	// sourced means the application's last answer, rather than the card that was set here.
	sourced bool
}

func userRef(id string) ref { return ref{id: id} }

func itemRef(listID, itemID string) ref { return ref{listID: listID, id: itemID} }

func (r ref) isUser() bool { return r.listID == "" }

func (r ref) asSourced() ref {
	r.sourced = true
	return r
}

func (r ref) key(space keys.Space) string {
	switch {
	case r.isUser() && r.sourced:
		return space.Sourced(r.id)
	case r.isUser():
		return space.Profile(r.id)
	case r.sourced:
		return space.SourcedItem(r.listID, r.id)
	}
	return space.Item(r.listID, r.id)
}
