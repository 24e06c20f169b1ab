// Package valid holds the limits that all kinds of input share. Each check
// returns a BAD_USER_INPUT error that names the field; cmp.Or picks the first.
package valid

import (
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/topmost/topmost/internal/fault"
)

const (
	// MaxCount bounds a page, an id list and a batch.
	MaxCount = 1000
	// ClockSlack is how far another system's clock may be ahead of the store's.
	// A time from there that lies further ahead is a mistake.
	ClockSlack = 24 * time.Hour

	maxIDBytes       = 128
	maxLabelBytes    = 512
	maxMetadataBytes = 1024
	maxURLBytes      = 2048
)

// ID checks an id or an idempotency key.
func ID(field, id string) error {
	if id == "" {
		return fault.BadInput(field, "must not be empty")
	}
	if err := text(field, &id, maxIDBytes); err != nil {
		return err
	}
	if strings.ContainsFunc(id, unicode.IsControl) {
		return fault.BadInput(field, "must not contain control characters")
	}
	return nil
}

// OptionalID checks an id that may be absent.
func OptionalID(field string, id *string) error {
	if id == nil {
		return nil
	}
	return ID(field, *id)
}

// IDs checks a list of ids and its length.
func IDs(field string, ids []string) error {
	if err := Length(field, len(ids)); err != nil {
		return err
	}
	for _, id := range ids {
		if id == "" { // ID's message would seem to say that the list is empty
			return fault.BadInput(field, "must not have an empty element")
		}
		if err := ID(field, id); err != nil {
			return err
		}
	}
	return nil
}

// Length checks the length of an id list or a batch.
func Length(field string, n int) error {
	if n > MaxCount {
		return fault.BadInput(field, "has %d elements; the most is %d", n, MaxCount)
	}
	return nil
}

// Count checks a number of rows asked for.
func Count(field string, n int) error { return Between(field, n, 0, MaxCount) }

// Between checks that n is from least to most.
func Between(field string, n, least, most int) error {
	if n < least || n > most {
		return fault.BadInput(field, "must be from %d to %d, not %d", least, most, n)
	}
	return nil
}

// AtLeast checks a number that may be absent.
func AtLeast(field string, n *int, least int) error {
	if n != nil && *n < least {
		return fault.BadInput(field, "must be at least %d, not %d", least, *n)
	}
	return nil
}

// Instant checks that a time, if present, is one that the API can write back.
func Instant(field string, t *time.Time) error {
	if t != nil && (t.Unix() < 0 || t.UTC().Year() > 9999) {
		return fault.BadInput(field, "must be from 1970 to 9999")
	}
	return nil
}

// Label checks a name, a title, or an attribute's key or value.
func Label(field string, s *string) error { return text(field, s, maxLabelBytes) }

// Metadata checks the text that comes with a score or a view.
func Metadata(s *string) error { return text("metadata", s, maxMetadataBytes) }

// URL checks an address that frontends will put in href or src.
func URL(field string, s *string) error {
	if s == nil {
		return nil
	}
	if err := text(field, s, maxURLBytes); err != nil {
		return err
	}
	u, err := url.Parse(*s)
	web := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
	// Browsers read both //host and /\host as another site.
	path := strings.HasPrefix(*s, "/") && !strings.HasPrefix(*s, "//") && !strings.HasPrefix(*s, `/\`)
	if !web && !path || strings.ContainsFunc(*s, unicode.IsControl) {
		return fault.BadInput(field, "must be an http or https URL, or a path that starts with one slash")
	}
	return nil
}

func text(field string, s *string, maxBytes int) error {
	switch {
	case s == nil:
		return nil
	case len(*s) > maxBytes:
		return fault.BadInput(field, "is %d bytes long; the most is %d", len(*s), maxBytes)
	case !utf8.ValidString(*s):
		return fault.BadInput(field, "is not valid UTF-8")
	}
	return nil
}
