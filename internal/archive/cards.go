package archive

import (
	"time"

	"github.com/topmost/topmost/internal/card"
)

// Profile is a user's card.
type Profile struct {
	UserID     string           `json:"userId"`
	Name       *string          `json:"name,omitempty"`
	AvatarURL  *string          `json:"avatarUrl,omitempty"`
	Attributes []card.Attribute `json:"attributes,omitzero"`
}

// Card returns the profile's fields.
func (p *Profile) Card() *card.Card {
	return &card.Card{Name: p.Name, ImageURL: p.AvatarURL, Attributes: p.Attributes}
}

// TeamProfile is a team's card.
type TeamProfile struct {
	TeamID     string           `json:"teamId"`
	Name       *string          `json:"name,omitempty"`
	AvatarURL  *string          `json:"avatarUrl,omitempty"`
	Attributes []card.Attribute `json:"attributes,omitzero"`
}

// Card returns the profile's fields.
func (p *TeamProfile) Card() *card.Card {
	return &card.Card{Name: p.Name, ImageURL: p.AvatarURL, Attributes: p.Attributes}
}

// Item is an item's card.
type Item struct {
	ListID     string           `json:"listId"`
	ItemID     string           `json:"itemId"`
	Title      *string          `json:"title,omitempty"`
	URL        *string          `json:"url,omitempty"`
	ImageURL   *string          `json:"imageUrl,omitempty"`
	Attributes []card.Attribute `json:"attributes,omitzero"`
}

// Card returns the item's fields.
func (i *Item) Card() *card.Card {
	return &card.Card{Name: i.Title, ImageURL: i.ImageURL, URL: i.URL, Attributes: i.Attributes}
}

// CachedProfile is what the application's endpoint last said about a user. Only a user's own export has it, and an import passes over it.
type CachedProfile struct {
	Profile
	At time.Time `json:"at"`
}

// HiddenItem is an item that no history of its list shows.
type HiddenItem struct {
	ListID string `json:"listId"`
	ItemID string `json:"itemId"`
}
