package profiles

import (
	"github.com/topmost/topmost/internal/keys"
)

// kind is whose card it is.
type kind uint8

const (
	ofUser kind = iota
	ofTeam
	ofItem
)

// ref names a card. Most are found in the cache, so the name of its key is built only for a read.
type ref struct {
	// listID is set only for an item.
	listID, id string
	kind       kind
	// sourced means the application's last answer, rather than the card that was set here. Teams have none.
	sourced bool
}

func userRef(id string) ref { return ref{kind: ofUser, id: id} }

func teamRef(id string) ref { return ref{kind: ofTeam, id: id} }

func itemRef(listID, itemID string) ref { return ref{kind: ofItem, listID: listID, id: itemID} }

func (r ref) asSourced() ref {
	r.sourced = true
	return r
}

func (r ref) key(space keys.Space) string {
	switch {
	case r.kind == ofUser && r.sourced:
		return space.Sourced(r.id)
	case r.kind == ofUser:
		return space.Profile(r.id)
	case r.kind == ofTeam:
		return space.Team(r.id)
	case r.sourced:
		return space.SourcedItem(r.listID, r.id)
	}
	return space.Item(r.listID, r.id)
}

// announcement returns what tells subscribers that the card has changed. An item's change is not announced.
func (r ref) announcement(space keys.Space) (channel, message string) {
	switch r.kind {
	case ofUser:
		return space.Profiles(), r.id
	case ofTeam:
		return space.Profiles(), keys.TeamMessage(r.id)
	}
	return "", ""
}
