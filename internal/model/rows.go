// Package model holds the API's output types that are more than a rules type:
// rows joined to their profiles or items, and pages of them.
package model

import (
	"cmp"
	"errors"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
)

// Entry is a row of standings as one caller sees it.
type Entry struct {
	*leaderboard.Entry
	IsViewer bool
	User     User
}

// TeamEntry is a team's row as one caller sees it.
type TeamEntry struct {
	*leaderboard.TeamEntry
	IsViewer bool
	Team     Team
}

// Team is a team's id and profile, which has the fields of a user's.
type Team struct{ User }

// errNotJoined is a resolver's mistake. It must not pass for a profile or an item that is unset.
var errNotJoined = errors.New("a field was selected whose profile or item no resolver has joined")

// joined returns what a join found, which is nil for no card.
func joined(lookup *card.Lookup) (*card.Card, error) {
	if lookup == nil {
		return nil, errNotJoined
	}
	return lookup.Card, lookup.Err
}

// User is an id and, if the query selects any of it, a profile. A profile that
// failed to load fails field by field, so the row around it is still served.
type User struct {
	ID string
	// Profile is nil until it is joined.
	Profile *card.Lookup
}

// Name is the profile's name.
func (u *User) Name() (*string, error) {
	profile, err := u.card()
	return profile.Name, err
}

// AvatarURL is the profile's avatar.
func (u *User) AvatarURL() (*string, error) {
	profile, err := u.card()
	return profile.ImageURL, err
}

// Attributes are the profile's attributes.
func (u *User) Attributes() ([]card.Attribute, error) {
	profile, err := u.card()
	return profile.Attributes, err
}

var blank card.Card

func (u *User) card() (*card.Card, error) {
	profile, err := joined(u.Profile)
	return cmp.Or(profile, &blank), err
}

// View is a row of a history and, if the query selects them, its item's details.
type View struct {
	*history.View
	ListID string
	// Details is nil until it is joined.
	Details *card.Lookup
}

// Item is nil if nothing is known about the item.
func (v *View) Item() (*Item, error) {
	details, err := joined(v.Details)
	return (*Item)(details), err
}

// Item is a card under the API's names for items.
type Item card.Card

// Title is the card's name.
func (i *Item) Title() *string { return i.Name }
