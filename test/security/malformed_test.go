package security_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMalformedBodiesAreNamedButNotQuoted(t *testing.T) {
	t.Parallel()
	c := serve(t).Client
	for body, message := range map[string]string{
		``:                                  "body: is not valid JSON",
		`{"query": "private`:                "body: is not valid JSON",
		`{"query": "{ now }"} private`:      "body: is not valid JSON",
		"{\"query\": \"private \xff\"}":     "body: is not valid UTF-8",
		`[{"query": "private"}]`:            "body: must not be a JSON array",
		`{"variables": "private"}`:          "variables: must not be a JSON string",
		`{"variables": {"private": "yes"}}`: "query: is missing",
		`null`:                              "query: is missing",
	} {
		r := send(t, c, http.MethodPost, "/graphql", nil, strings.NewReader(body))
		requireRefusal(t, r.Response, 400, badInput)
		require.Equal(t, message, r.Errors[0].Message)
	}
}

// Each of these gets past the validation that comes with gqlgen.
func TestOddValuesAreTheCallersError(t *testing.T) {
	t.Parallel()
	server := serve(t)
	server.Must(`mutation { createLeaderboard(input: {id: "null", operator: ADD}) { __typename } }`, nil)
	standings := func(variables, arguments string) string {
		return `query` + variables + ` { leaderboard(id: "null") { standings(` + arguments + `) { id } } }`
	}
	const submit = `mutation($s: Float = 1, $o: ScoreOperator) { submitScore(input: {leaderboardId: "null", userId: "a", score: $s, operator: $o}) { changed } }`
	for _, s := range []shape{
		{"null for a defaulted id", invalid, `mutation($id: ID = "x") { deleteLeaderboard(id: $id) { deletedId } }`, testkit.Vars{"id": nil}},
		{"null for a defaulted condition", invalid, `query($b: Boolean = true) { now @skip(if: $b) }`, testkit.Vars{"b": nil}},
		{"null for a defaulted score", invalid, submit, testkit.Vars{"s": nil}},
		{"an object for an id", invalid, `{ user(id: {}) { id } }`, nil},
		{"an object for an enum", invalid, standings("", "period: {}"), nil},
		{"a huge number for a time", invalid, standings("", "at: 99999999999999999999"), nil},
		{"an enum in lower case", badInput, submit, testkit.Vars{"o": "set"}},
		{"NaN", badInput, submit, testkit.Vars{"s": "NaN"}},
		{"infinity", badInput, submit, testkit.Vars{"s": "Inf"}},
		{"an Int of 33 bits", badInput, standings("", "periodsAgo: 4294967296"), nil},
		{"an empty time", badInput, standings("", `at: ""`), nil},
		{"a time with no offset", badInput, standings("", `at: "2026-01-01T00:00:00"`), nil},
		{"a time before 1970", badInput, standings("", `at: "1970-01-01T00:00:00+01:00"`), nil},
		{"a time after 9999", badInput, standings("", `at: "9999-12-31T23:59:59-01:00"`), nil},
		{"an object for a time", badInput, standings("($t: DateTime)", "at: $t"), testkit.Vars{"t": testkit.Vars{}}},
		{"no operation", invalid, `fragment F on Query { now }`, nil},
		{"two operations and no name", invalid, `query A { now } query B { now }`, nil},
		{"a subscription to nothing", badInput, `subscription { standings(leaderboardId: "null") @skip(if: true) { id } }`, nil},
	} {
		t.Run(s.name, func(t *testing.T) {
			for _, transport := range testkit.Transports {
				response := server.Subscribe(t, transport, s.query, s.variables).Next()
				require.Equal(t, s.code, codeOf(response), response.Errors)
			}
		})
	}
	require.Equal(t, "0", server.Must(`{ leaderboard(id: "null") { standings { totalCount } } }`, nil).At("leaderboard.standings.totalCount"))
	require.NotContains(t, server.Output.String(), "internal error")
}

func TestAMalformedMessageClosesItsSocket(t *testing.T) {
	t.Parallel()
	server := serve(t)
	subscribe := func(payload string) string { return `{"type": "subscribe", "id": "1", "payload": ` + payload + `}` }
	for name, m := range map[string]struct {
		text string
		code websocket.StatusCode
	}{
		"not JSON":          {`{`, 4400},
		"unknown type":      {`{"type": "shout"}`, 4400},
		"no payload":        {`{"type": "subscribe", "id": "1"}`, 4400},
		"variables as text": {subscribe(`{"query": "{ now }", "variables": "x"}`), 4400},
		"not UTF-8":         {subscribe("{\"query\": \"{ user(id: \\\"\xff\\\") { id } }\"}"), 4400},
		"too many values":   {subscribe(`{"variables": {"a": [` + strings.Repeat("1,", 20_000) + `1]}}`), websocket.StatusMessageTooBig},
		"too long":          {subscribe(`{"query": "` + strings.Repeat(" ", 256<<10) + `"}`), websocket.StatusMessageTooBig},
	} {
		socket := server.Connect(t)
		require.NoError(t, socket.Conn.Write(t.Context(), websocket.MessageText, []byte(m.text)))
		_, err := socket.Read()
		require.Equal(t, m.code, websocket.CloseStatus(err), "%s: %v", name, err)
	}
}

func TestABadInitClosesItsSocket(t *testing.T) {
	t.Parallel()
	server := serve(t)
	for _, init := range []struct {
		payload any
		code    websocket.StatusCode
	}{
		{testkit.Vars{"Authorization": "Bearer wrong"}, 4403},
		{testkit.Vars{"authorization": "Bearer " + testkit.Token(t, "ann", -1)}, 4403},
		{testkit.Vars{"Authorization": testkit.Vars{}}, 4403},
		{"no object", 4400},
	} {
		socket, _ := server.Dial(t, nil)
		socket.Send("connection_init", "", init.payload)
		_, err := socket.Read()
		require.Equal(t, init.code, websocket.CloseStatus(err), "%v: %v", init.payload, err)
	}
}
