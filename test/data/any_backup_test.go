package data_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// An import checks what an export does not, so one rule that a real store can break makes its backups useless.
func TestEveryBackupRestoresWhateverTheSettingsAndUpdatesWere(t *testing.T) {
	t.Parallel()
	const boards, nights, writes = 10, 5, 6
	seed, err := strconv.ParseUint(flag.Lookup("rapid.seed").Value.String(), 10, 64)
	require.NoError(t, err)
	testkit.Simulate(t, time.Date(2025, 3, 3, 9, 0, 0, 0, time.UTC), func(t *testing.T, server *testkit.Simulation) {
		server.SkipTo(time.Now(), func() {
			server.Store.Inspect(t, func(client redis.UniversalClient) { // as a server with a webhook does
				require.NoError(t, client.Set(t.Context(), server.Store.Prefix+":{jobs}:finals:opened", time.Now().UnixMilli(), 0).Err())
			})
		})
		draw, taken := drawer{rand.New(rand.NewPCG(seed, 0))}, 0
		for i := range boards {
			server.Mutate(draw.creation(i))
		}
		for range nights {
			for i := range boards * writes {
				// Many are refused, as by a leaderboard that has ended.
				if reply := server.Post("mutation { "+draw.write(i%boards)+" { __typename } }", nil); len(reply.Errors) == 0 {
					taken++
				}
			}
			server.SkipTo(time.Now().Add(time.Duration(draw.IntN(60))*time.Hour), func() {
				backup, restored := must(t, server.Store, "", "export", "-"), testkit.Embedded(t)
				must(t, restored, backup, "import", "-")
				require.ElementsMatch(t, recordsOf(backup), recordsOf(must(t, restored, "", "export", "-")))
			})
		}
		require.Greater(t, taken, boards*nights*writes/4)
	})
}

// drawer makes up mutations.
type drawer struct{ *rand.Rand }

func (d drawer) oneOf(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d drawer) maybe(text string) string { return d.oneOf(text, "") }

// instant is from some hours after now up to some more.
func (d drawer) instant(from, to int) string {
	return strconv.Quote(time.Now().Add(time.Duration(from+d.IntN(to-from)) * time.Hour).Format(time.RFC3339))
}

func (d drawer) finalAfter() string { return "finalAfterSeconds: " + d.oneOf("0", "3600", "100000") }

func (d drawer) creation(id int) string {
	const league = `league: {tiers: ["low", "mid", "high"], size: 2, promote: 1, demote: 1}`
	settings := []string{
		d.oneOf(`operator: ADD, teamPrefix: "t:"`, "operator: ADD", "operator: SET", "operator: BEST"),
		d.oneOf("periods: [DAILY] "+league, "periods: [DAILY, ALL_TIME] "+d.maybe(league), "periods: [SEASON, DAILY], seasonDays: 2 "+d.maybe(league),
			"periods: [ROLLING, WEEKLY], rollingDays: 3"),
		"startsAt: " + d.instant(-100, 10), d.maybe("endsAt: " + d.instant(20, 200)),
		d.maybe(d.finalAfter()), d.maybe("retentionSeconds: 200000"), d.maybe("rankMovement: true"),
	}
	return fmt.Sprintf(`createLeaderboard(input: {id: "%d", %s})`, id, strings.Join(settings, " "))
}

func (d drawer) write(id int) string {
	user := d.oneOf(`"ann"`, `"bob"`, `"cy"`, `"dee"`)
	who := fmt.Sprintf(`leaderboardId: "%d", userId: %s`, id, user)
	segments := "segments: " + d.oneOf(`[]`, `["t:red"]`, `["t:blue", "DE"]`)
	when := d.maybe("at: " + d.instant(-50, 0))
	score := fmt.Sprintf("(input: {%s, score: %d %s %s})", who, d.IntN(4), when, d.maybe(segments))
	if d.IntN(2) == 0 {
		return "submitScore" + score
	}
	setting := d.oneOf("endsAt: "+d.instant(-50, 100), "endsAt: null", "startsAt: "+d.instant(-50, 10), d.finalAfter(),
		"retentionSeconds: "+d.oneOf("null", "110000", "400000"), "rankMovement: "+d.oneOf("true", "false"))
	update := fmt.Sprintf(`updateLeaderboard(input: {id: "%d", deleteExpired: true, %s})`, id, setting)
	return d.oneOf(update, update, update, "correctEntry"+score,
		fmt.Sprintf("setHidden(input: {%s, hidden: %t})", who, d.IntN(2) == 0),
		fmt.Sprintf("setSegments(input: {%s, %s})", who, segments),
		fmt.Sprintf("removeEntry(input: {%s %s})", who, when),
		d.oneOf("eraseUser(userId: "+user+")", update, update))
}
