package upstream

import (
	"errors"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault"
)

// Kind is what an endpoint knows about.
type Kind struct {
	// Invalid is the error for a card that a mutation would refuse. It is cached like any other answer, since asking again would give the same.
	Invalid error

	// noun starts the names of its flags. With an s, it is the list in a reply.
	noun string
	// subject is what an id names.
	subject  string
	noAnswer error
	// read returns a card's id even if another field is wrong.
	read func(text []byte) (id string, _ *card.Card, _ error)
}

var (
	// Profiles is the kind of --profile-url.
	Profiles = Kind{
		noun: "profile", subject: "user", read: readProfile,
		Invalid:  fault.Outage("the profile source sent a profile that is not valid", nil),
		noAnswer: fault.Outage("the profile source did not answer", nil),
	}
	// Items is the kind of --item-url.
	Items = Kind{
		noun: "item", subject: "item", read: readItem,
		Invalid:  fault.Outage("the catalogue sent an item that is not valid", nil),
		noAnswer: fault.Outage("the catalogue did not answer", nil),
	}
)

// IsInvalid reports whether an error is that of any kind's invalid card.
func IsInvalid(err error) bool {
	return errors.Is(err, Profiles.Invalid) || errors.Is(err, Items.Invalid)
}
