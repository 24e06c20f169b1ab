package cursor_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
)

// Clients may hold a cursor across an upgrade.
func TestTheFormatIsStable(t *testing.T) {
	require.Equal(t, "AaMwOVzAwBwAAAAAAAAA_2E", cursor.Encode("list", cursor.Place{Score: -7, Member: "\x00\xffa"}))
}

func FuzzPlaceSurvivesItsCursor(f *testing.F) {
	f.Add("list", 0.3, "a")
	f.Add("", float64(-(1<<53 - 1)), strings.Repeat("\xff", 12+128))
	f.Add("list", math.NaN(), "a")
	f.Add("list", math.Inf(1), "a")
	f.Add("list", 1.0, "")
	f.Fuzz(func(t *testing.T, list string, score float64, member string) {
		const longestMember = 12 + 128 // a stamp and an id
		want := cursor.Place{Score: score, Member: member[:min(len(member), longestMember)]}
		text := cursor.Encode(list, want)
		got, err := cursor.Decode("after", list, &text)
		if member == "" || math.IsNaN(score) || math.Abs(score) > 1<<53 {
			require.EqualError(t, err, "after: is not a cursor")
			return
		}
		require.NoError(t, err)
		require.Equal(t, want, *got)
		_, err = cursor.Decode("after", list+"x", &text)
		require.EqualError(t, err, "after: is a cursor of another list or period")
	})
}

func FuzzDecode(f *testing.F) {
	good := cursor.Encode("list", cursor.Place{Score: 7, Member: "a"})
	for _, text := range []string{good, "", "1", good[:19], good + "=", "B" + good[1:], good[:4] + "\n" + good[4:], strings.Repeat(good, 20)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		place, err := cursor.Decode("after", "list", &text)
		if err != nil {
			require.Equal(t, fault.BadUserInput, fault.CodeOf(err))
			return
		}
		// Base64 decoders skip line ends.
		require.Equal(t, strings.NewReplacer("\r", "", "\n", "").Replace(text), cursor.Encode("list", *place))
	})
}
