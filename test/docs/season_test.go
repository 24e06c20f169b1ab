package docs_test

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var seasonsEnd = time.Date(2026, 3, 16, 0, 0, 0, 0, time.UTC)

func TestTheSeason(t *testing.T) {
	blocks := blocksOf(t, "docs/leagues.md")
	find := func(text string) int {
		i := slices.IndexFunc(blocks, func(b block) bool { return strings.Contains(b.text, text) })
		require.NotEqual(t, -1, i, text)
		return i
	}
	find(fmt.Sprintf("$(date +%%s) - %d", seasonsEnd.Unix()))
	review, final, payer := find("mutation($review"), find(`result(userId: "bo")`), find("function payRewards")

	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		deadline := testkit.BeforeDeadline(t, func(t testing.TB, deadline time.Time) {
			server.Mutate(`deleteLeaderboard(id: "quest")`)
			runExamples(t, server, blocks[:final], testkit.Vars{"review": deadline.Unix() + 1 - seasonsEnd.Unix()})
		})
		testkit.AwaitTime(time.Unix(deadline.Unix()+1, 0))
		runExamples(t, server, blocks[final:])

		t.Run("rewards", func(t *testing.T) {
			grants := payRewards(t, server, blocks[payer].text)
			var shown strings.Builder
			keys := map[string]bool{}
			for _, grant := range grants {
				key, reward, _ := strings.Cut(grant, " ")
				keys[key] = true
				shown.WriteString(reward)
			}
			require.Equal(t, blocks[payer+1].text, shown.String())
			require.Len(t, keys, len(grants))

			server.Mutate(`eraseUser(userId: "bo")`, `setHidden(input: {leaderboardId: "quest", userId: "eve", hidden: false})`)
			others := slices.DeleteFunc(grants, func(grant string) bool { return strings.Contains(grant, " bo: ") })
			require.Equal(t, others, payRewards(t, server, blocks[payer].text), "a repeat has the same keys and rewards")

			server.Mutate(`deleteLeaderboard(id: "quest")`)
			runExamples(t, server, blocks[:review])
			server.Mutate(`updateLeaderboard(input: {id: "quest", finalAfterSeconds: 0})`)
			again := payRewards(t, server, blocks[payer].text)
			require.NotEmpty(t, again)
			for _, grant := range again {
				key, _, _ := strings.Cut(grant, " ")
				require.NotContains(t, keys, key, "an event that reuses the id has its own keys")
			}
		})
	})
}

// payRewards runs the page's code with pages of two rows, and returns a line for each grant: its key, user and reward.
func payRewards(t *testing.T, server *testkit.Server, code string) []string {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs node")
	}
	node := exec.CommandContext(t.Context(), "node", "--input-type=module")
	node.Env, node.Stderr = append(os.Environ(), "TOPMOST_API_KEY="+testkit.APIKey), t.Output()
	node.Stdin = strings.NewReader(strings.NewReplacer("http://127.0.0.1:8080", server.URL, "1000", "2").Replace(code) + `
		for (const period of ["SEASON", "WEEKLY"]) {
			await payRewards(period, "2026-03-15T12:00:00Z", ({ key, userId, reward }) => console.log("%s %s: %s", key, userId, reward));
		}`)
	output, err := node.Output()
	require.NoError(t, err)
	return slices.Collect(strings.Lines(string(output)))
}
