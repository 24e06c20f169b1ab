package security_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// auditLines returns what a server with --log-format json has logged of who did what, less each line's time and request.
func auditLines(t *testing.T, server *testkit.Server) (lines []string) {
	for text := range strings.Lines(server.Output.String()) {
		var line map[string]any
		if json.Unmarshal([]byte(text), &line) != nil || line["msg"] != "audit" {
			continue
		}
		require.NotEmpty(t, line["requestId"])
		for _, name := range []string{"time", "level", "msg", "requestId"} {
			delete(line, name)
		}
		lines = append(lines, encode(line))
	}
	return lines
}

func TestEachActOfManagementOrModerationWritesOneLine(t *testing.T) {
	t.Parallel()
	server := serveScoped(t, "--log-format", "json")
	moderator := server.With(keyFor("moderation"))
	for i, step := range []struct {
		caller     testkit.Client
		call, line string
	}{
		{server.Client, `createLeaderboard(input: {id: "b", operator: ADD})`, `{"key": "api-key", "field": "createLeaderboard", "leaderboardId": "b"}`},
		{server.Client, `updateLeaderboard(input: {id: "b", name: "B"})`, `{"key": "api-key", "field": "updateLeaderboard", "leaderboardId": "b"}`},
		{
			moderator, `setBanned(input: {leaderboardId: "b", userId: "ann", banned: true, reason: "bot"})`,
			`{"key": "only-moderation", "field": "setBanned", "leaderboardId": "b", "userId": "ann", "banned": true, "reason": "bot"}`,
		},
		{
			moderator, `setHidden(input: {leaderboardId: "b", userId: "ann", hidden: false, reason: "cleared"})`,
			`{"key": "only-moderation", "field": "setHidden", "leaderboardId": "b", "userId": "ann", "hidden": false, "reason": "cleared"}`,
		},
		{
			moderator, `correctEntry(input: {leaderboardId: "b", userId: "ann", score: 9})`,
			`{"key": "only-moderation", "field": "correctEntry", "leaderboardId": "b", "userId": "ann", "stretch": "ALL_TIME", "score": 9}`,
		},
		{
			moderator, `correctEntry(input: {leaderboardId: "b", userId: "ann", score: 7, segments: ["DE"], reachedAt: "2024-01-01T00:00:00Z"})`,
			`{"key": "only-moderation", "field": "correctEntry", "leaderboardId": "b", "userId": "ann", "score": 7, "previousScore": 9,
				"stretch": "ALL_TIME", "segments": ["DE"], "reachedAt": "2024-01-01T00:00:00Z"}`,
		},
		{
			moderator, `removeEntry(input: {leaderboardId: "b", userId: "ann"})`,
			`{"key": "only-moderation", "field": "removeEntry", "leaderboardId": "b", "userId": "ann", "removedCount": 1}`,
		},
		{server.Client, `configureHistoryList(input: {id: "films"})`, `{"key": "api-key", "field": "configureHistoryList", "listId": "films"}`},
		{server.Client, `eraseUser(userId: "ann")`, `{"key": "api-key", "field": "eraseUser"}`},
		{server.Client, `deleteLeaderboard(id: "b")`, `{"key": "api-key", "field": "deleteLeaderboard", "leaderboardId": "b"}`},
	} {
		query := `mutation { alias: ` + step.call + ` { __typename } }`
		require.NotEmpty(t, server.As(t, "ann").Post(query, nil).Errors)
		if i%2 == 0 {
			step.caller.Must(query, nil)
		} else {
			require.Empty(t, step.caller.Subscribe(t, testkit.WebSocket, query, nil).Next().Errors)
		}
		server.Post(`mutation {
			submitScore(input: {leaderboardId: "b", userId: "bob", score: 1}) { changed }
			recordView(input: {userId: "bob", itemId: "a"}) { __typename }
			setHidden(input: {leaderboardId: "missing", userId: "bob", hidden: true}) { hidden }
		}`, nil)
		lines := auditLines(t, server)
		require.Len(t, lines, i+1)
		require.JSONEq(t, step.line, lines[i])
	}
	require.NotContains(t, server.Output.String(), keyFor("moderation"))
}

func TestAReasonCannotForgeALine(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, "--data-dir", t.TempDir())
	server.Must(`mutation($reason: String) {
		createLeaderboard(input: {id: "b", operator: ADD}) { __typename }
		setHidden(input: {leaderboardId: "b", userId: "x key=api-key", hidden: true, reason: $reason}) { hidden }
	}`, testkit.Vars{"reason": "\"\nmsg=audit \x1b[2J"})
	require.Contains(t, server.Output.String(),
		` key=open field=setHidden leaderboardId=b userId="x key=api-key" hidden=true reason="\"\nmsg=audit \x1b[2J"`+"\n")
}

func TestACorrectionAndARemovalLogTheirReason(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, "--data-dir", t.TempDir())
	server.Must(`mutation { createLeaderboard(input: {id: "b", operator: ADD}) { __typename } }`, nil)
	for _, step := range []struct{ call, line string }{
		{`correctEntry(input: {leaderboardId: "b", userId: "x", score: 5, reason: $reason})`, ` score=5 reason="A refund"`},
		{`removeEntry(input: {leaderboardId: "b", userId: "x", reason: $reason})`, ` removedCount=1 reason="A refund"`},
	} {
		query := `mutation($reason: String) { ` + step.call + ` { __typename } }`
		refused := server.Post(query, testkit.Vars{"reason": strings.Repeat("x", 513)})
		require.Len(t, refused.Errors, 1)
		require.Contains(t, refused.Errors[0].Message, "reason: ")
		server.Must(query, testkit.Vars{"reason": "A refund"})
		require.Contains(t, server.Output.String(), step.line+"\n")
	}
}

func TestExportingAUserWritesALine(t *testing.T) {
	t.Parallel()
	server := serveScoped(t, "--log-format", "json")
	server.Must(`{ exportUser(userId: "ann") }`, nil)
	require.Equal(t, []string{`{"field":"exportUser","key":"api-key","userId":"ann"}`}, auditLines(t, server))
}

func TestTheLineOfACorrectionHasItsTiebreakers(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, "--data-dir", t.TempDir())
	server.Must(`mutation {
		createLeaderboard(input: {id: "b", operator: ADD, tiebreakers: [{name: "penalty", order: LOWEST_FIRST}]}) { __typename }
		correctEntry(input: {leaderboardId: "b", userId: "x", score: 5, tiebreakers: [9]}) { __typename }
	}`, nil)
	require.Contains(t, server.Output.String(), " stretch=ALL_TIME score=5 tiebreakers=[9]\n")
}
