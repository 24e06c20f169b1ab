package behaviour_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func addUnknownSetting(b storedBoard) { b.addSettings(testkit.Vars{"fromALaterVersion": []int{1, 2}}) }

const exportOfSpoiled = `{"format":"topmost-export","version":1,"exportedAt":"2024-01-01T00:00:00Z"}
{"leaderboard":{"id":"odd-one","order":"HIGHEST_FIRST","operator":"ADD","ties":"FIRST_TO_REACH","periods":["ALL_TIME"],"timeZone":"UTC"}}
{"entry":{"leaderboardId":"odd-one","stretch":"ALL_TIME","userId":"cy","score":9,"reachedAt":"2024-01-01T10:00:00Z","sequence":1}}
{"end":{"records":2}}
`

func TestUnknownSettingsAllowReadsAndRefuseWrites(t *testing.T) {
	eachSpoiledStore(t, addUnknownSetting, func(t *testing.T, s *spoiledStore) {
		// A score comes first, while a running server still believes in the old settings.
		for _, write := range []string{
			`submitScore(input: {leaderboardId: "odd-one", userId: "ann", score: 1, idempotencyKey: "k"})`,
			`updateLeaderboard(input: {id: "odd-one", name: "Renamed"})`,
			`removeEntry(input: {leaderboardId: "odd-one", userId: "ann"})`,
			`setBanned(input: {leaderboardId: "odd-one", userId: "ann", banned: true})`,
			`setBanned(input: {leaderboardId: "odd-one", userId: "ann", banned: false})`,
		} {
			t.Log(write)
			reply := s.client(t).Post(`mutation { `+write+` { __typename } }`, nil)
			requireBlamesSpoiled(t, "UNAVAILABLE", reply)
			require.Contains(t, strings.ToLower(reply.Errors[0].Message), "upgrade")
		}
		created := s.client(t).Post(createBoardQuery, boardInput(testkit.Vars{"id": spoiledID, "operator": "ADD"}))
		require.NotEmpty(t, created.Errors, "the settings are not the same")

		s.board(t, spoiledID).shows("1 ann 5, 2 bob 3")
		require.Equal(t, "2 bob 3", s.board(t, spoiledID).entry("bob").String())
		require.Equal(t, "early odd-one tail", listedIDs(t, s.client(t).Must(listIDsQuery, nil)))
		s.requireUntouched(t)
	})
}

func TestUnknownSettingsRefuseImports(t *testing.T) {
	eachSpoiledStore(t, addUnknownSetting, func(t *testing.T, s *spoiledStore) {
		code, _, stderr := s.run(t, "user,score\ncy,9\n", "csv", "import", spoiledID, "-")
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, spoiledID)
		require.Contains(t, strings.ToLower(stderr), "upgrade")

		code, _, stderr = s.run(t, exportOfSpoiled, "import", "-")
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, spoiledID)
		s.requireUntouched(t)

		s.board(t, spoiledID).delete()
		code, _, stderr = s.run(t, exportOfSpoiled, "import", "-")
		require.Zero(t, code, "the file itself is sound: %s", stderr)
	})
}

// A later version may have a setting that keeps a leaderboard for longer.
func TestUnknownSettingsKeepALeaderboardThatSeemsExpired(t *testing.T) {
	seemExpired := func(b storedBoard) {
		b.addSettings(testkit.Vars{"endsAt": "2020-01-01T00:00:00Z", "retentionSeconds": 60, "fromALaterVersion": true})
	}
	eachSpoiledStore(t, seemExpired, func(t *testing.T, s *spoiledStore) {
		listed := listedIDs(t, s.client(t).Must(listIDsQuery, nil))
		require.Contains(t, []string{"early tail", "early odd-one tail"}, listed)
		s.requireUntouched(t)

		created := s.client(t).Post(createBoardQuery, boardInput(testkit.Vars{"id": spoiledID, "operator": "ADD"}))
		require.NotEmpty(t, created.Errors)
		s.requireUntouched(t)
	})
}

func TestUnknownSettingsFailOnlyTheirOwnScoresInABatch(t *testing.T) {
	eachSpoiledStore(t, addUnknownSetting, func(t *testing.T, s *spoiledStore) {
		s.requireBatchSkipsSpoiled(t, "UNAVAILABLE")
		s.requireUntouched(t)
	})
}

func TestUnknownSettingsHoldUpNoOtherErasure(t *testing.T) {
	eachSpoiledStore(t, addUnknownSetting, func(t *testing.T, s *spoiledStore) {
		s.requireErasureOfTheRest(t, "UNAVAILABLE")
		s.requireUntouched(t)
	})
}

func TestUnknownSettingsAreLeftOutOfAnExport(t *testing.T) {
	eachSpoiledStore(t, addUnknownSetting, func(t *testing.T, s *spoiledStore) {
		require.NotContains(t, s.requireExportOfTheRest(t), spoiledID)
		s.requireUntouched(t)
	})
}

func TestUnknownSettingsDoNotPreventDeletion(t *testing.T) {
	eachSpoiledStore(t, addUnknownSetting, func(t *testing.T, s *spoiledStore) {
		require.Empty(t, s.requireNewLife(t))
	})
}
