package keys

import (
	"crypto/sha256"
	"fmt"
)

// User is the channel for changes to a user's histories, and starts their keys.
func (s Space) User(id string) string { return s.prefix + "{u:" + escape(id) + "}" }

// Profile is a string: the card set by updateProfile.
func (s Space) Profile(userID string) string { return s.User(userID) + ":profile" }

// Sourced is a string: the profile source's last answer about a user.
func (s Space) Sourced(userID string) string { return s.User(userID) + ":sourced" }

// Paused is a string that exists while a user's histories are paused.
func (s Space) Paused(userID string) string { return s.User(userID) + ":paused" }

// Views is a sorted set: a history's item ids, by the time of their last view.
func (s Space) Views(userID, listID string) string {
	return s.User(userID) + ":views:" + escape(listID)
}

// ListPart is a list's id as it ends the names of a history's keys.
func ListPart(listID string) string { return escape(listID) }

// History is the keys of one user's views in one list. record.lua names them too.
type History struct {
	// Views is the key that Space.Views names.
	Views string `json:"views" script:"key"`
	// Metadata is a hash from item id to metadata, with its time unless that is the view's.
	Metadata string `json:"metadata" script:"key"`
	// Cleared is a string: the time before which late views are ignored.
	Cleared string `json:"cleared" script:"key"`
	// Paused is the key that Space.Paused names, which all of a user's histories share.
	Paused string `json:"paused" script:"key"`
	// Channel is the one that Space.User names.
	Channel string `json:"channel"`
}

// History returns the keys of a history.
func (s Space) History(userID, listID string) History {
	user, list := s.User(userID), escape(listID)
	return History{
		Views: s.Views(userID, listID), Metadata: user + ":metadata:" + list, Cleared: user + ":cleared:" + list,
		Paused: s.Paused(userID), Channel: user,
	}
}

// Marks is the keys of what was removed from a history for good.
type Marks struct {
	// Items is a sorted set of the digests of item ids, scored by the time up to which their late views are ignored.
	Items string `json:"items" script:"key"`
	// Spans is a sorted set of spans of time whose late views are ignored, scored by when they were cleared.
	Spans string `json:"spans" script:"key"`
}

// Marks returns those keys of a history.
func (s Space) Marks(userID, listID string) Marks {
	user, list := s.User(userID), escape(listID)
	return Marks{Items: user + ":removed:" + list, Spans: user + ":spans:" + list}
}

// Deadline is a string: when all keys of a guest expire.
func (s Space) Deadline(guestID string) string { return s.User(guestID) + ":deadline" }

// Guests is a sorted set of the guests with anything stored, scored by their last write.
func (s Space) Guests() string { return s.prefix + "{guests}:active" }

// Claim is a string that exists once an account has claimed the guest with this digest. It is on the slot of Guests.
func (s Space) Claim(digest string) string { return s.prefix + "{guests}:claim:" + digest }

// Hiding is a set of the lists that have a hidden item. It is on the slot of Lists, with which it is read.
func (s Space) Hiding() string { return s.prefix + "{" + s.Lists() + "}:hiding" }

// Hidden is a set of a list's hidden items, on that slot too.
func (s Space) Hidden(listID string) string {
	return s.prefix + "{" + s.Lists() + "}:hidden:" + escape(listID)
}

// SourcedItem is a string: the catalogue's last answer about an item. It is outside ItemOrTeamPattern, which matches only cards.
func (s Space) SourcedItem(listID, itemID string) string {
	return s.prefix + "sourced:" + escape(listID) + ":" + escape(itemID)
}

// Item is a string: the card set by updateItems.
func (s Space) Item(listID, itemID string) string {
	return s.prefix + "{i:" + escape(listID) + ":" + escape(itemID) + "}"
}

// Erased is a string that exists for some seconds after a user is erased, so
// that a late answer of the profile source is not kept. It must not name them.
func (s Space) Erased(userID string) string {
	return fmt.Sprintf("%serased:%.8x", s.prefix, sha256.Sum256([]byte(userID)))
}
