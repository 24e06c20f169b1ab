package leaderboard

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/fault"
)

// ExtendedFormat is the version of the stored formats that has additions.
const ExtendedFormat = 2

// extendedForm is how a leaderboard with an addition is stored. A server that knows only
// format 1 would pass over a new setting, but it finds no valid settings in this, and fails.
type extendedForm struct {
	Format   int       `json:"format"`
	Settings *Settings `json:"settings"`
}

// HasAdditions reports whether a setting is one that format 1 lacks.
func (s *Settings) HasAdditions() bool {
	return len(s.Tiebreakers) > 0 || s.League != nil || s.DayStartsAtHour != 0 || !s.WeekStartsOn.IsZero() ||
		s.Limits != nil || s.FinalAfterSeconds != nil
}

// IsExtended reports whether the leaderboard is stored in format 2. Only then can it have segments, hidings and reasons.
func (s *Settings) IsExtended() bool { return s.extended || s.HasAdditions() }

// Extended returns the same settings, to be stored in format 2.
func (s *Settings) Extended() *Settings {
	extended := *s
	extended.extended = true
	return &extended
}

// Encode returns the stored form.
func (s *Settings) Encode() string {
	if s.IsExtended() {
		return string(mustEncode(extendedForm{Format: ExtendedFormat, Settings: s}))
	}
	return string(mustEncode(s))
}

func mustEncode(settings any) []byte {
	text, _ := json.Marshal(settings) // valid settings always encode
	return text
}

// CheckSameAs refuses other settings for an existing leaderboard, and names each one that differs.
func (s *Settings) CheckSameAs(given *Settings) error {
	if err := s.CheckWritable(); err != nil {
		return err
	}
	ours, theirs := s.byName(), given.byName()
	names := slices.Concat(slices.Collect(maps.Keys(ours)), slices.Collect(maps.Keys(theirs)))
	slices.Sort(names)
	var differences []string
	for _, name := range slices.Compact(names) {
		has, wanted := cmp.Or(ours[name], "null"), cmp.Or(theirs[name], "null")
		if has != wanted {
			differences = append(differences, fmt.Sprintf("%s is %s, not %s", name, has, wanted))
		}
	}
	if len(differences) == 0 {
		return nil
	}
	return fault.New(fault.Conflict, "id", "leaderboard %q exists with other settings: %s", s.ID, strings.Join(differences, "; "))
}

// byName returns each setting that is set, as a message shows it.
func (s *Settings) byName() map[string]string {
	var settings map[string]json.RawMessage
	_ = json.Unmarshal(mustEncode(s), &settings) // it has just been encoded
	shown := map[string]string{}
	for name, value := range settings {
		shown[name] = string(value)
		if text := ""; json.Unmarshal(value, &text) == nil {
			shown[name] = strconv.Quote(text) // JSON would escape more than a reader needs
		}
	}
	return shown
}

// ParseSettings reads the stored form. It notes any setting that a later version added.
func ParseSettings(stored string) (*Settings, error) {
	var version struct{ Format int }
	_ = json.Unmarshal([]byte(stored), &version) // what is no JSON fails below
	settings := &Settings{extended: version.Format != 0}
	var form any = settings
	if settings.extended {
		form = &extendedForm{Settings: settings}
	}
	if err := errors.Join(json.Unmarshal([]byte(stored), form), settings.Validate()); err != nil {
		// Not wrapped, because this is no bad input of the caller's.
		return nil, fmt.Errorf("its stored settings are not valid: %s", err.Error())
	}
	strict := json.NewDecoder(strings.NewReader(stored))
	strict.DisallowUnknownFields()
	settings.unknown = strict.Decode(form)
	if version.Format > ExtendedFormat {
		settings.unknown = fmt.Errorf("they have format %d", version.Format)
	}
	return settings, nil
}

// CheckWritable refuses a leaderboard with settings that this version does not
// know. A write could break their rules, and an update or an export would drop them.
func (s *Settings) CheckWritable() error {
	if s.unknown == nil {
		return nil
	}
	reason := fmt.Sprintf("leaderboard %q has settings that this version does not know; upgrade topmost", s.ID)
	return unusable{&fault.Error{Code: fault.Unavailable, Reason: reason, Cause: s.unknown}}
}

// Damaged is the error for a leaderboard whose keys cannot be read or written.
func Damaged(id string, cause error) error {
	return unusable{&fault.Error{Code: fault.Internal, Reason: fmt.Sprintf("leaderboard %q is damaged or cannot be read", id), Cause: cause}}
}

// CutShort is the error for a leaderboard that lost its standings while they were being copied.
func CutShort(id string) error {
	return unusable{fault.New(fault.NotFound, "", "leaderboard %q was deleted or expired meanwhile, so only part of it was copied", id)}
}

// HalfImported is the error for a leaderboard whose import has not come to its end.
func HalfImported(id string) error {
	return unusable{fault.New(fault.Unavailable, "", "an import of leaderboard %q is unfinished; wait for it, or repeat it", id)}
}

type unusable struct{ error }

func (u unusable) Unwrap() error { return u.error }

// IsUnusable reports whether an error comes from CheckWritable, Damaged, CutShort or HalfImported.
// It then concerns one leaderboard, and is no reason to give up on others.
func IsUnusable(err error) bool {
	_, is := errors.AsType[unusable](err)
	return is
}

// NotFound is the error for a field that names no leaderboard.
func NotFound(field, id string) error {
	return fault.New(fault.NotFound, field, "there is no leaderboard %q", id)
}

// StoreIsDown reports whether an outage is the whole store's, rather than one leaderboard's.
func StoreIsDown(err error) bool { return fault.CodeOf(err) == fault.Unavailable && !IsUnusable(err) }
