// Package docs_test runs the examples in the manual.
package docs_test

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var (
	fence  = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	caller = regexp.MustCompile(`^# as ([^,\n]+)(?:, whose token lists (\S+))?`)
	key    = regexp.MustCompile(`^# with the key (\S+)`)
)

type block struct{ language, text string }

func blocksOf(t *testing.T, page string) []block {
	text, err := os.ReadFile("../../" + page)
	require.NoError(t, err)
	return blocksIn(string(text))
}

func blocksIn(text string) (blocks []block) {
	for _, match := range fence.FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, block{match[1], match[2]})
	}
	return blocks
}

// A page's graphql blocks run in order on a new server, with the API key unless
// they start with "# as USER", "# as nobody", "# as the guest" or "# with the key NAME". A user may be
// followed by ", whose token lists ID". A json block right after one is its whole reply; without one, it must succeed.
// A subscription is only validated, $now is the store's time, and $guestToken is that of the last session started.
func TestWorkedExamples(t *testing.T) {
	flagsByPage := map[string][]string{
		"leaderboards.md": nil, "periods.md": nil, "competitions.md": nil,
		"history.md": {"--guest-secret", testkit.GuestSecret}, "profiles.md": nil,
	}
	for name, flags := range flagsByPage {
		t.Run(name, func(t *testing.T) {
			testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
				runExamples(t, store.Serve(t, flags...), blocksOf(t, "docs/"+name))
			})
		})
	}
}

// readersDelay is how old $now is when it is used. The prize event allows ten seconds, and the test waits out the rest.
const readersDelay = 6 * time.Second

func secretOf(keyName string) string { return keyName + "-secret-0123456789" }

// runExamples gives each example the variables, besides its own.
func runExamples(t testing.TB, server *testkit.Server, blocks []block, variables ...testkit.Vars) {
	checked, guestToken := 0, ""
	for i, example := range blocks {
		if example.language != "graphql" {
			continue
		}
		client := server.For(t)
		switch match := caller.FindStringSubmatch(example.text); {
		case match == nil:
		case match[1] == "nobody":
			client = client.With("")
		case match[1] == "the guest":
			client = client.With(guestToken)
		default:
			client = client.As(t, match[1], strings.Fields(match[2])...)
		}
		if match := key.FindStringSubmatch(example.text); match != nil {
			client = client.With(secretOf(match[1]))
		}
		vars := testkit.Vars{"guestToken": guestToken}
		for _, more := range variables {
			maps.Copy(vars, more)
		}
		if strings.Contains(example.text, "$now") {
			vars["now"] = testkit.Get[time.Time](t, server.Must("{ now }", nil), "now").Add(-readersDelay)
		}
		switch {
		case regexp.MustCompile(`(?m)^subscription`).MatchString(example.text):
			// Only a valid one gets as far as being refused for its transport.
			client.Fails("BAD_USER_INPUT", "Accept", example.text, nil)
		case i+1 < len(blocks) && blocks[i+1].language == "json":
			reply := client.Post(example.text, vars)
			requireReply(t, blocks[i+1].text, reply)
			if strings.Contains(example.text, "startGuestSession") {
				guestToken = testkit.Get[string](t, reply, "startGuestSession.token")
			}
			checked++
		default:
			client.Must(example.text, vars)
		}
	}
	require.Positive(t, checked, "the page shows no reply")
}

// requireReply compares a reply with the one shown, in which "…" stands for any value but null.
func requireReply(t testing.TB, shown string, got testkit.Response) {
	var want testkit.Response
	require.NoError(t, json.Unmarshal([]byte(shown), &want), shown)
	require.Equal(t, want.Errors, got.Errors)
	var wantData, gotData any
	require.NoError(t, json.Unmarshal(want.Data, &wantData))
	require.NoError(t, json.Unmarshal(got.Data, &gotData))
	require.Equal(t, wantData, masked(wantData, gotData))
}

func masked(want, got any) any {
	switch want := want.(type) {
	case string:
		if want == "…" && got != nil {
			return want
		}
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for key := range got {
				got[key] = masked(want[key], got[key])
			}
		}
	case []any:
		if got, ok := got.([]any); ok {
			for i := range min(len(want), len(got)) {
				got[i] = masked(want[i], got[i])
			}
		}
	}
	return got
}
