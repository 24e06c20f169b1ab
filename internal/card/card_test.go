package card_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/card"
)

func FuzzAStoredCardReadsBack(f *testing.F) {
	for _, text := range []string{"", "Ada", "\"\\/'`", "\x00\b\f\n\r\t\x1f\x7f", "<a href=x&y>", "\u2028\u2029\ufffd\ufeff", "玩家🏆", `\u0041`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("no card holds such text")
		}
		for _, want := range []*card.Card{
			{Name: &text}, {ImageURL: &text, Attributes: []card.Attribute{}}, {URL: &text, Attributes: []card.Attribute{{Key: text, Value: text}}},
		} {
			got, err := card.Parse(strings.Join(want.Lines(), "\n"))
			require.NoError(t, err)
			require.Equal(t, want, got)
		}
	})
}

func TestADamagedCardIsAnError(t *testing.T) {
	for _, stored := range []string{"?", "\n\n", "\n\n\n\n", "Ada\n\n\n", "\n\n\n{}"} {
		_, err := card.Parse(stored)
		require.Error(t, err, "%q", stored)
	}
}
