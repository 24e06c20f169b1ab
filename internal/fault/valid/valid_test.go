package valid_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

func TestIDs(t *testing.T) {
	for id, reason := range map[string]string{
		" ": "", "{a}:*": "", "玩家🏆": "", strings.Repeat("é", 64): "",
		"":                            "must not be empty",
		strings.Repeat("é", 64) + "x": "is 129 bytes long; the most is 128",
		"a\tb":                        "must not contain control characters",
		"a\u009f":                     "must not contain control characters",
		"a\xff":                       "is not valid UTF-8",
	} {
		if err := valid.ID("userId", id); reason == "" {
			require.NoError(t, err, id)
		} else {
			require.EqualError(t, err, "userId: "+reason)
		}
	}
}

func TestURLs(t *testing.T) {
	for _, good := range []string{"/", "/a/b?c=//d", "http://example.com", "HTTPS://example.com:8/é", "/" + strings.Repeat("a", 2047)} {
		require.NoError(t, valid.URL("url", &good), good)
	}
	for _, bad := range []string{
		"", "a/b", "//example.com", `/\example.com`, "/\t/example.com", " https://example.com", "https:example.com", "https://", "https://:8",
		"javascript:void(0)", "data:image/png,", "ftp://example.com", "/" + strings.Repeat("a", 2048),
	} {
		require.Equal(t, fault.BadUserInput, fault.CodeOf(valid.URL("url", &bad)), bad)
	}
}
