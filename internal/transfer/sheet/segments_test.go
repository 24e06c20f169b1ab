package sheet

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSegmentsAsPeopleTypeThem(t *testing.T) {
	const two = `["country:DE" "guild:7"]`
	for cell, want := range map[string]string{
		"country:DE|guild:7": two, " country:DE , guild:7 ": two, "country:DE; guild:7;": two, "country:DE\r\nguild:7": two, `"country:DE" | "guild:7"`: two,
		"city:New York": `["city:New York"]`, `"a|b",c`: `["a|b" "c"]`, `" say ""hi"""`: `[" say \"hi\""]`, `12" vinyl`: `["12\" vinyl"]`,
		"'=1|-2": `["=1" "-2"]`, "'1E+5": `["1E+5"]`, `"a:1 b:2"`: `["a:1 b:2"]`,
		"country:DE guild:7": "!put | between segments", `"a|b`: "!a quote", `"a"b`: "!a quote", "1,23457E+11": "!shortened", "K\xf6ln": "!CSV UTF-8",
	} {
		got, err := readSegments(cell)
		requireRead(t, cell, want, fmt.Sprintf("%q", got), err)
	}
}

func TestTheSegmentsColumn(t *testing.T) {
	rows, err := read(Format{}, "user,score, Segments\na,1,x|y\nb,2, \nc,3")
	require.NoError(t, err)
	require.Equal(t, []string{`a 1 ["x" "y"]`, "b 2 []", "c 3 []"}, rows)

	_, err = read(Format{}, "user,score,segments,segments\n")
	require.ErrorContains(t, err, "line 1: two columns are called segments")
	_, err = read(Format{}, "user,score,segments\na,1,x:1 y:2")
	require.ErrorContains(t, err, `line 2: segments "x:1 y:2" are ambiguous`)
}
