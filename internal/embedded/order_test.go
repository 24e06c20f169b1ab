package embedded_test

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

// drawCommand draws from few keys, members and scores, so that commands meet ties, bounds and each other.
func drawCommand(t *rapid.T, keys []string) []any {
	pick := func(words ...string) any { return rapid.SampledFrom(words).Draw(t, "word") }
	key := func() any { return pick(keys[0], keys[0], keys[0], keys[1]) }
	member := func() any { return pick("", "1", "2", "a", "ab", "b", "c", "\x00", "\xff\r\n") }
	score := func() any {
		return pick("1", "2", "0", "-1", "0.1", "3000000000", "-9007199254740991", "1798229490000999")
	}
	bound := func() any {
		return pick("", "(").(string) + pick("-inf", "+inf", score().(string), score().(string)).(string)
	}
	name := func() any { return pick("-", "+", "["+member().(string), "("+member().(string)) }
	index := func() any {
		return rapid.OneOf(rapid.IntRange(-11, 11), rapid.SampledFrom([]int{math.MinInt32, math.MaxInt32})).Draw(t, "index")
	}
	maybe := func(words ...any) []any { return words[:len(words)*rapid.IntRange(0, 1).Draw(t, "given")] }

	switch kind := rapid.IntRange(0, 29).Draw(t, "kind"); kind {
	case 0:
		return []any{"zrem", key(), member(), member()}
	case 1:
		return []any{"zremrangebyscore", key(), bound(), bound()}
	case 2:
		return []any{"zadd", key(), pick("nx", "xx", "gt", "lt", "ch"), score(), member()}
	case 3:
		return []any{"zincrby", key(), pick("1", "-1"), member()}
	case 4:
		return rapid.SampledFrom([][]any{
			{"zremrangebyrank", key(), 1, 1}, {"unlink", key()}, {"pexpireat", key(), 1}, {"pexpire", key(), 1_000_000},
			{"rename", keys[0], keys[1]}, {"rename", keys[1], keys[0]}, {"set", keys[1], "text"},
		}).Draw(t, "other write")
	case 5:
		return rapid.SampledFrom([][]any{
			{"zcount", key(), "low", 1}, {"zrange", key(), 0, "last"}, {"zrange", key(), 0, 1, "more"}, {"zrank", key()},
			{"zrangebyscore", key(), 0, 1, "limit", 0}, {"zremrangebyscore", key(), 0, "high"}, {"zadd", key(), "score", "a"},
			{"zrangebylex", keys[2], "a", "+"}, {"zrange", key(), "-inf", "+inf", "byscore"},
		}).Draw(t, "odd command")
	case 6, 7:
		return []any{pick("zrank", "zrevrank"), key(), member()}
	case 8, 9:
		return []any{"zcount", key(), bound(), bound()}
	case 10, 11, 12:
		return append([]any{pick("zrange", "zrevrange"), key(), index(), index()}, maybe("withscores")...)
	case 13, 14, 15:
		return slices.Concat([]any{pick("zrangebyscore", "zrevrangebyscore"), key(), bound(), bound()},
			maybe("withscores"), maybe("limit", index(), index()))
	case 20, 21:
		return []any{"zlexcount", keys[2], name(), name()}
	case 16, 17:
		return append([]any{pick("zrangebylex", "zrevrangebylex"), keys[2], name(), name()}, maybe("limit", index(), index())...)
	case 18, 19:
		return []any{"zadd", keys[2], 0, member()}
	default:
		return []any{"zadd", key(), score(), member()}
	}
}

// outcome leaves out what the stores may word differently: an error's text, and how a score is written.
func outcome(cmd *redis.Cmd) any {
	reply, err := cmd.Result()
	if errors.Is(err, redis.Nil) {
		return nil
	}
	if err != nil {
		return map[bool]string{true: "wrong type", false: "error"}[strings.Contains(err.Error(), "WRONGTYPE")]
	}
	return withNumbers(reply)
}

func withNumbers(reply any) any {
	switch reply := reply.(type) {
	case string:
		if number, err := strconv.ParseFloat(reply, 64); err == nil {
			return number
		}
	case []any:
		for i := range reply {
			reply[i] = withNumbers(reply[i])
		}
	}
	return reply
}

func TestSortedSetsAnswerAsRedisDoes(t *testing.T) {
	t.Parallel()
	options := *testkit.StartRedis(t).Client.Options()
	options.Protocol = 2
	reference := redis.NewClient(&options)
	defer func() { require.NoError(t, reference.Close()) }()
	keys := []string{"first", "second", "names"}

	with(t, t.TempDir(), func(client redis.UniversalClient) {
		rapid.Check(t, func(t *rapid.T) {
			commands := [][]any{{"del", keys[0], keys[1], keys[2]}}
			for range 100 {
				command := drawCommand(t, keys)
				if rapid.Bool().Draw(t, "in a script") {
					command = append([]any{"eval", "return redis.call(unpack(ARGV))", 0}, command...)
				}
				commands = append(commands, command)
			}
			for _, key := range keys {
				commands = append(commands, []any{"zrange", key, 0, -1, "withscores"})
			}
			run := func(store redis.UniversalClient) (replies []*redis.Cmd) {
				pipe := store.Pipeline()
				for _, command := range commands {
					replies = append(replies, pipe.Do(t.Context(), command...))
				}
				_, _ = pipe.Exec(t.Context()) // each command keeps its own error
				return replies
			}
			want, got := run(reference), run(client)
			for i := range commands {
				require.Equal(t, outcome(want[i]), outcome(got[i]), "the last of %#v", commands[:i+1])
			}
		})
	})
}

func TestATransactionIsRefused(t *testing.T) {
	t.Parallel()
	with(t, t.TempDir(), func(client redis.UniversalClient) {
		require.ErrorContains(t, client.Do(t.Context(), "multi").Err(), "no transactions")
	})
}
