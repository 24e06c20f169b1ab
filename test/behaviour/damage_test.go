package behaviour_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

type boardDamage struct {
	name string
	do   func(storedBoard)
	// hidesSettings is true if not even the settings can be read.
	hidesSettings bool
	// hidesKeys is true if the generation is lost, and with it the names of the other keys.
	hidesKeys bool
}

var boardDamages = []boardDamage{
	{name: "no stamps", do: func(b storedBoard) { b.do("del", b.key("ALL_TIME:stamps")) }},
	{name: "entries of the wrong type", do: func(b storedBoard) { b.do("set", b.key("ALL_TIME:entries"), "text") }},
	{name: "settings that do not parse", do: func(b storedBoard) { b.replaceSettings(`{"id":`) }, hidesSettings: true},
	{name: "a setting that is not known", do: storedBoard.addUnknownSetting, hidesSettings: true},
	{name: "a hash of the wrong type", do: func(b storedBoard) { b.do("set", b.hash, "text") }, hidesSettings: true, hidesKeys: true},
}

func eachBoardDamage(t *testing.T, test func(*testing.T, *spoiledStore, boardDamage)) {
	t.Parallel()
	for _, damage := range boardDamages {
		t.Run(damage.name, func(t *testing.T) {
			eachSpoiledStore(t, damage.do, func(t *testing.T, s *spoiledStore) { test(t, s, damage) })
		})
	}
}

func TestDamageFailsOnlyItsOwnReadsAndScores(t *testing.T) {
	eachBoardDamage(t, func(t *testing.T, s *spoiledStore, damage boardDamage) {
		reply := s.client(t).Post(`{
			early: leaderboard(id: "early") { ...rows }
			odd: leaderboard(id: "odd-one") { ...rows }
			tail: leaderboard(id: "tail") { ...rows }
		} fragment rows on Leaderboard { standings { top { score } entry(userId: "bob") { rank } } }`, nil)
		for _, id := range soundIDs {
			require.JSONEq(t, `{"top": [{"score": 5}, {"score": 3}], "entry": {"rank": 2}}`, reply.At(id+".standings"))
		}
		requireBlamesSpoiled(t, "INTERNAL", reply)

		listing := s.client(t).Post(listIDsQuery, nil)
		if damage.hidesSettings {
			require.Equal(t, "early tail", listedIDs(t, listing))
			requireBlamesSpoiled(t, "INTERNAL", listing)
		} else {
			require.Equal(t, "early odd-one tail", listedIDs(t, listing))
			require.Empty(t, listing.Errors)
		}

		s.requireBatchSkipsSpoiled(t, "INTERNAL")
		requireBlamesSpoiled(t, "INTERNAL", s.client(t).Post(scoreQuery, s.board(t, spoiledID).scoreInput("ann", 1)))
	})
}

func TestDamageHoldsUpNoOtherExportOrErasure(t *testing.T) {
	eachBoardDamage(t, func(t *testing.T, s *spoiledStore, _ boardDamage) {
		s.requireExportOfTheRest(t)
		s.requireErasureOfTheRest(t, "INTERNAL")
	})
}

func TestADamagedLeaderboardCanBeDeletedAndCreatedAnew(t *testing.T) {
	eachBoardDamage(t, func(t *testing.T, s *spoiledStore, damage boardDamage) {
		left := s.requireNewLife(t)
		if !damage.hidesKeys {
			require.Empty(t, left)
		}
	})
}

func TestPagingPassesAnUnreadableLeaderboard(t *testing.T) {
	unreadable := func(b storedBoard) { b.replaceSettings("not JSON") }
	eachSpoiledStore(t, unreadable, func(t *testing.T, s *spoiledStore) {
		const page = `query($after: String) { leaderboards(first: 1, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`
		first := s.client(t).Post(page, nil)
		require.Equal(t, "early", listedIDs(t, first))
		require.Equal(t, "true", first.At("leaderboards.pageInfo.hasNextPage"))

		second := s.client(t).Post(page, testkit.Vars{"after": testkit.Get[string](t, first, "leaderboards.pageInfo.endCursor")})
		require.Equal(t, "tail", listedIDs(t, second))
		require.Equal(t, "false", second.At("leaderboards.pageInfo.hasNextPage"))
	})
}

// A later version may have a setting that keeps a leaderboard for longer.
func TestALeaderboardWithAnUnknownSettingIsNeitherPrunedNorReplaced(t *testing.T) {
	seemExpired := func(b storedBoard) {
		b.addUnknownSetting()
		b.replaceSettings(strings.Replace(b.field("settings"), `"order":`, `"endsAt":"2020-01-01T00:00:00Z","retentionSeconds":60,"order":`, 1))
	}
	eachSpoiledStore(t, seemExpired, func(t *testing.T, s *spoiledStore) {
		require.Equal(t, "early tail", listedIDs(t, s.client(t).Post(listIDsQuery, nil)))
		requireBlamesSpoiled(t, "INTERNAL", s.client(t).Post(createBoardQuery, boardInput(testkit.Vars{"id": spoiledID, "operator": "ADD"})))
		code, _, stderr := s.run(t, "user,score\ncy,9\n", "csv", "import", spoiledID, "-")
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, spoiledID)
		s.requireUntouched(t)
	})
}
