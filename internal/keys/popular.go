package keys

import (
	"crypto/sha256"
	"encoding/base64"
	"strconv"
)

// Counted is a sorted set of digests of the items that count a user as a viewer,
// each scored by the last window that does. record.lua names it too.
func (s Space) Counted(userID, listID string) string {
	return s.User(userID) + ":counted:" + escape(listID)
}

// Counts is the keys of a list's viewers under one setting of popularDays. They share a slot, and name no user.
type Counts struct{ prefix string }

// Counts returns those keys.
func (s Space) Counts(listID, generation string) Counts {
	return Counts{s.prefix + "{p:" + escape(listID) + "}:" + generation + ":"}
}

// Viewers is a string: an item's viewers in each window. It is named by a digest, so that an invented id cannot make it long.
func (c Counts) Viewers(itemID string) string {
	sum := sha256.Sum256([]byte(itemID))
	return c.prefix + "i:" + base64.RawURLEncoding.EncodeToString(sum[:12])
}

// Receipt is a string that exists for a while after some gains were added.
func (c Counts) Receipt(token string) string { return c.prefix + "receipt:" + token }

// Window is the keys of the days that end with one day.
type Window struct {
	// Known is a sorted set of the most viewed items that had details when they were counted, scored by their viewers, negated.
	Known string `json:"known" script:"key"`
	// Unknown is the same for the other items, which therefore take no known item's place.
	Unknown string `json:"unknown" script:"key"`
	// Asked is a string: how many items with no details have asked to be kept until this window.
	Asked string `json:"asked" script:"key"`
}

// Window returns the keys of the window whose last day has this number.
func (c Counts) Window(day int) Window {
	name := c.prefix + strconv.Itoa(day)
	return Window{Known: name + ":known", Unknown: name + ":unknown", Asked: name + ":asked"}
}
