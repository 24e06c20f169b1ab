// Package card holds what is shown for a user, a team or an item. Each is a name, an
// image and attributes, so they share one type, one store and one loader.
package card

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

const maxAttributes = 32

// Card is a profile or an item's details. A nil field is unset.
type Card struct {
	Name       *string // an item's title
	ImageURL   *string // a profile's avatar
	URL        *string // items only
	Attributes []Attribute
}

// Attribute is a free-form detail. Its JSON form is a stored format.
type Attribute struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Patch changes some fields of a card: each chosen one takes Card's value.
type Patch struct {
	Card
	SetName, SetImageURL, SetURL, SetAttributes bool
}

// Replace returns the patch that makes any card equal to c.
func Replace(c Card) Patch {
	return Patch{Card: c, SetName: true, SetImageURL: true, SetURL: true, SetAttributes: true}
}

// Apply returns a patched copy of a card, which may be nil.
func (p Patch) Apply(to *Card) *Card {
	c := *cmp.Or(to, new(Card))
	if p.SetName {
		c.Name = p.Name
	}
	if p.SetImageURL {
		c.ImageURL = p.ImageURL
	}
	if p.SetURL {
		c.URL = p.URL
	}
	if p.SetAttributes {
		c.Attributes = p.Attributes
	}
	return &c
}

// Edit is a patch for one card: a user's or a team's, or with a ListID, an item's.
type Edit struct {
	ListID, ID string
	Patch      Patch
}

// EditJob is an edit in a batch. Its output is the card as it then is, or nil if no field is left.
type EditJob = batch.Job[Edit, *Card]

// ItemID names an item, whose id is its own only within a history list.
type ItemID struct{ ListID, ID string }

// ValidateProfile checks a user's or a team's card, naming fields as the API does.
func (c *Card) ValidateProfile() error { return c.validate("name", "avatarUrl") }

// ValidateItem checks an item's card, naming fields as the API does.
func (c *Card) ValidateItem() error { return c.validate("title", "imageUrl") }

func (c *Card) validate(nameField, imageField string) error {
	if len(c.Attributes) > maxAttributes {
		return fault.BadInput("attributes", "has %d elements; the most is %d", len(c.Attributes), maxAttributes)
	}
	for _, a := range c.Attributes {
		if err := cmp.Or(valid.Label("attributes.key", &a.Key), valid.Label("attributes.value", &a.Value)); err != nil {
			return err
		}
	}
	return cmp.Or(valid.Label(nameField, c.Name), valid.URL(imageField, c.ImageURL), valid.URL("url", c.URL))
}

// Lines returns the stored form of each field: its JSON, or "" when unset.
// A card is stored as these lines, so a script can replace one without parsing any.
func (c *Card) Lines() []string {
	lines := make([]string, 0, 4)
	for _, field := range []any{c.Name, c.ImageURL, c.URL, c.Attributes} {
		text, _ := json.Marshal(field) // strings always encode
		if string(text) == "null" {
			text = nil
		}
		lines = append(lines, string(text))
	}
	return lines
}

// Parse reads a card's lines, joined by newlines.
func Parse(stored string) (*Card, error) {
	c := new(Card)
	for i, field := range []**string{&c.Name, &c.ImageURL, &c.URL} {
		line, rest, more := strings.Cut(stored, "\n")
		if !more {
			return nil, errNotFourLines
		}
		stored = rest
		if line == "" {
			continue
		}
		// What Lines writes for a text is also a Go literal, and this is many times quicker than encoding/json.
		text, err := strconv.Unquote(line)
		if err != nil {
			return nil, fmt.Errorf("line %d of a stored card: %w", i+1, err)
		}
		*field = &text
	}
	if strings.Contains(stored, "\n") {
		return nil, errNotFourLines
	}
	if stored == "" {
		return c, nil
	}
	if err := json.Unmarshal([]byte(stored), &c.Attributes); err != nil {
		return nil, fmt.Errorf("line 4 of a stored card: %w", err)
	}
	return c, nil
}

var errNotFourLines = errors.New("a stored card does not have four lines")

// Lookup is the outcome of loading a card. With neither field, nothing is known.
type Lookup struct {
	Card *Card
	Err  error
}
