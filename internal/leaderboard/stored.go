package leaderboard

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/fault"
)

// Layout is the version of the Redis layout, which stored settings name.
const Layout = 3

// storedSettings is a form in which a program of another layout finds no valid settings, and so leaves the leaderboard alone.
type storedSettings struct {
	Layout      int       `json:"layout"`
	Leaderboard *Settings `json:"leaderboard"`
}

// Encode returns the stored form.
func (s *Settings) Encode() string {
	return string(mustEncode(storedSettings{Layout: Layout, Leaderboard: s}))
}

func mustEncode(settings any) []byte {
	text, _ := json.Marshal(settings) // valid settings always encode
	return text
}

// CheckSameAs refuses other settings for an existing leaderboard, and names each one that differs.
func (s *Settings) CheckSameAs(given *Settings) error {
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

// ParseSettings reads the stored form. It refuses a setting that it does not know, whose rule a write could break.
func ParseSettings(text string) (*Settings, error) {
	stored := storedSettings{Leaderboard: new(Settings)}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&stored)
	switch {
	case err != nil:
		return nil, fmt.Errorf("its stored settings cannot be read: %w", err)
	case stored.Layout != Layout || stored.Leaderboard == nil:
		return nil, fmt.Errorf("its stored settings are not those of layout %d", Layout)
	}
	if err := stored.Leaderboard.Validate(); err != nil {
		// Not wrapped, because this is no bad input of the caller's.
		return nil, fmt.Errorf("its stored settings are not valid: %s", err.Error())
	}
	return stored.Leaderboard, nil
}
