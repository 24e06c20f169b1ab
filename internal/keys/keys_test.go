package keys_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/keys"
)

func TestPrefixes(t *testing.T) {
	for prefix, good := range map[string]bool{
		"topmost": true, "app:v1.2_x-y": true, strings.Repeat("a", 64): true,
		"": false, "{a}": false, "a*": false, "a b": false, "a\n": false, strings.Repeat("a", 65): false,
	} {
		_, err := keys.New(prefix)
		require.Equal(t, good, err == nil, prefix)
	}
}

// hashTag returns what Redis Cluster hashes, or "" if that is the whole key.
func hashTag(key string) string {
	_, rest, _ := strings.Cut(key, "{")
	if tag, _, closed := strings.Cut(rest, "}"); closed {
		return tag
	}
	return ""
}

func FuzzIDsNeverShareAKey(f *testing.F) {
	f.Add("a", "b", "A", "b")
	f.Add("}", "{", "{}", "}x")
	f.Add("a:b", "c", "a", "b:c")
	f.Add("a b", "*", "a+b", "*")
	f.Add("%7D", "é", "}", "e\u0301")
	f.Add("a}:profile", "x", "a", "x")
	space, err := keys.New("p")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, a, listA, b, listB string) {
		owners := map[string][3]string{}
		// claim checks that keys which one script uses share a slot, and belong to nothing else.
		claim := func(owner [3]string, names ...string) {
			for i, name := range names {
				require.NotEmpty(t, hashTag(name), name)
				require.Equal(t, hashTag(names[0]), hashTag(name))
				require.NotContains(t, names[:i], name)
				require.False(t, strings.ContainsAny(name, `*?[\`), "a wildcard in %s", name)
				require.Equal(t, cmp.Or(owners[name], owner), owner, name)
				owners[name] = owner
			}
		}
		for _, pair := range [][2]string{{a, listA}, {b, listB}} {
			id, list := pair[0], pair[1]
			board, history := space.Leaderboard(id, "G"), space.History(id, list)
			standings := board.Standings("DAILY:2024-01-01")
			claim([3]string{"board", id}, standings.Entries, standings.Stamps, standings.Metadata, standings.Scores,
				board.Hash, board.Bans, board.Stretches, board.Receipt("r"))
			claim([3]string{"user", id}, history.Channel, space.Profile(id), space.Sourced(id), history.Paused)
			claim([3]string{"history", id, list}, history.Views, history.Metadata, history.Cleared)
			claim([3]string{"item", id, list}, space.Item(list, id))
			claim([3]string{"team", id}, space.Team(id))
			require.Equal(t, hashTag(space.Paused(id)), hashTag(history.Views))
		}
	})
}
