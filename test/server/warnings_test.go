package server_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var safeSettings = strings.Fields("--appendonly yes --maxmemory-policy noeviction --lazyfree-lazy-expire yes")

// warnings leaves out the one of a late replica, which a busy machine can cause.
func warnings(output *testkit.Buffer) []string {
	all := regexp.MustCompile(`level=WARN.*`).FindAllString(output.String(), -1)
	return slices.DeleteFunc(all, func(line string) bool { return strings.Contains(line, "no replica has answered") })
}

func TestEachUnsafeSettingOfEachMasterDrawsAWarning(t *testing.T) {
	t.Parallel()
	for _, mode := range testkit.Modes {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: mode, Args: safeSettings})
			require.Empty(t, warnings(top.Store().Serve(t).Output))

			for i, c := range []struct{ setting, unsafe, safe string }{
				{"appendonly", "no", "yes"}, {"maxmemory-policy", "allkeys-lru", "noeviction"}, {"lazyfree-lazy-expire", "no", "yes"},
			} {
				master, ending := top.Nodes[0], "found="+c.unsafe
				if mode == "cluster" {
					master = top.Nodes[i]
					ending = "node=" + master.Addr + " " + ending
				}
				require.NoError(t, master.Client.ConfigSet(t.Context(), c.setting, c.unsafe).Err())
				logged := warnings(top.Store().Serve(t).Output)
				require.Len(t, logged, i+1)
				require.Regexp(t, "set "+c.setting+" "+c.safe+" in Redis, or [^\n]*"+ending, strings.Join(logged, "\n"))
			}
		})
	}
}

func TestEvictionDrawsAWarningWithOnlyOneOfCONFIGAndINFO(t *testing.T) {
	t.Parallel()
	for _, forbidden := range [][]string{
		{"--rename-command", "CONFIG", ""},
		strings.Fields("--user default on nopass ~* &* +@all -config"),
		strings.Fields("--user default on nopass ~* &* +@all -info"),
	} {
		unsafe := strings.Fields("--maxmemory 100mb --maxmemory-policy volatile-lru --lazyfree-lazy-expire yes")
		logged := warnings(testkit.StartRedis(t, slices.Concat(unsafe, forbidden)...).Store().Spawn(t).Output)
		require.Len(t, logged, 2, forbidden)
		require.Regexp(t, "set appendonly yes .* found=no", logged[0])
		require.Regexp(t, "set maxmemory-policy noeviction .* a retried score counts twice.* found=volatile-lru", logged[1])
		require.Empty(t, warnings(testkit.StartRedis(t, slices.Concat(safeSettings, forbidden)...).Store().Spawn(t).Output), forbidden)
	}
}

func TestNoWarningWhereCONFIGAndINFOAreForbidden(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{
		{"--rename-command", "CONFIG", "", "--rename-command", "INFO", ""},
		strings.Fields("--user default on nopass ~* &* +@all -config -info"),
	} {
		require.Empty(t, warnings(testkit.StartRedis(t, args...).Store().Serve(t).Output), args)
	}
}

func TestAUserDeniedPubSubDrawsAWarningAndCanStillWrite(t *testing.T) {
	t.Parallel()
	for _, denial := range []string{"-publish", "-subscribe", "resetchannels"} {
		redis := testkit.StartRedis(t, slices.Concat(safeSettings, strings.Fields("--user default on nopass ~* &* +@all "+denial))...)
		server := redis.Store().Serve(t)
		logged := warnings(server.Output)
		require.Len(t, logged, 1, denial)
		require.Contains(t, logged[0], "let the Redis user publish and subscribe")
		server.Must(`mutation { recordView(input: {userId: "a", itemId: "i"}) { __typename } }`, nil)
	}
}

func TestTheComposeFileConfiguresRedisSafely(t *testing.T) {
	t.Parallel()
	command := regexp.MustCompile(`command: redis-server (.+)`).FindStringSubmatch(projectFile(t, "compose.yaml"))
	require.NotNil(t, command)
	require.Empty(t, warnings(testkit.StartRedis(t, strings.Fields(command[1])...).Store().Wary().Serve(t).Output))
}

func TestMoreGuestsThanHalfOfRedisHoldsDrawAWarning(t *testing.T) {
	t.Parallel()
	guests := []string{"--guest-secret", testkit.GuestSecret, "--guest-list", "default,films", "--max-guests"}
	require.Empty(t, warnings(testkit.StartRedis(t, safeSettings...).Store().Serve(t, append(guests, "1001")...).Output))
	store := testkit.StartRedis(t, append(slices.Clone(safeSettings), "--maxmemory", "280000000")...).Store()
	require.Empty(t, warnings(store.Serve(t, append(guests, "1000")...).Output))
	require.Regexp(t, "lower --max-guests.* found=1001 fitting=1000", strings.Join(warnings(store.Serve(t, append(guests, "1001")...).Output), "\n"))
}
