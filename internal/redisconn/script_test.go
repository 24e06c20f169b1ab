package redisconn_test

import (
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
)

// eachLua runs a test on both interpreters of Lua.
func eachLua(t *testing.T, test func(*testing.T, *redisconn.Conn)) {
	t.Run("redis", func(t *testing.T) { test(t, redisconn.Patient(testkit.StartRedis(t).Client)) })
	t.Run("embedded", func(t *testing.T) {
		folder, err := embedded.Open(t.TempDir(), slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		defer func() { require.NoError(t, folder.Close()) }()
		test(t, folder.Conn)
	})
}

func files(body string) fstest.MapFS {
	return fstest.MapFS{
		"s.lua":         {Data: []byte("local verdict = include('verdict')\r\n" + body)},
		"lib/twice.lua": {Data: []byte("local one = include('one')\nreturn {of = function(n) return n * (one.value + 1) end}")},
		"lib/one.lua":   {Data: []byte("return {value = 1}")},
	}
}

func TestArgumentsArriveExactlyAndKeysAreDeclared(t *testing.T) {
	type place struct {
		Key string `json:"key" script:"key"`
	}
	type args struct {
		Text   string  `json:"text"`
		Number float64 `json:"number"`
		Absent *place  `json:"absent,omitempty"`
		Places []place `json:"places"`
	}
	type result struct {
		Text     string
		Number   float64
		IsAbsent bool
		Keys     []string
		Twice    int
	}
	script := redisconn.NewScript[args, result](files(`local twice = include('twice')
return verdict.ok(args.text, string.format('%.17g', args.number), args.absent == nil, KEYS, twice.of(#args.places))`), "s.lua")
	eachLua(t, func(t *testing.T, conn *redisconn.Conn) {
		const text = "\x00\"\\\n<&>\u2028é🏆"
		for _, number := range []float64{1<<53 - 1, -0.000001, 123456789.654321, 3e9, 1e-7} {
			got, err := script.Run(t.Context(), conn, args{Text: text, Number: number, Places: []place{{"a"}, {"b"}}})
			require.NoError(t, err)
			require.Equal(t, result{Text: text, Number: number, IsAbsent: true, Keys: []string{"a", "b"}, Twice: 4}, got)
		}
	})
}

func TestAHelperThatIsIncludedInAFunctionIsBuiltOnceAndOnlyIfThatRuns(t *testing.T) {
	type args struct {
		Uses int `json:"uses"`
	}
	lua := files(`local one = include('one')
for _ = 1, args.uses do include('late').use() end
return verdict.ok(one.value)`)
	lua["lib/late.lua"] = &fstest.MapFile{Data: []byte(`local one = include('one')
local late = {}
one.value = one.value + 100
function late.use()
  one.value = one.value + include('twice').of(0) + 10
end
return late`)}
	script := redisconn.NewScript[args, struct{ Value int }](lua, "s.lua")
	eachLua(t, func(t *testing.T, conn *redisconn.Conn) {
		for uses, want := range []int{1, 111, 121} {
			got, err := script.Run(t.Context(), conn, args{Uses: uses})
			require.NoError(t, err)
			require.Equal(t, want, got.Value)
		}
	})
}

func TestAHelpersFunctionCanIncludeOneThatTheScriptIncludesLater(t *testing.T) {
	lua := files("local early = include('early')\nlocal one = include('one')\nreturn verdict.ok(early.use() + one.value)")
	lua["lib/early.lua"] = &fstest.MapFile{Data: []byte("return {use = function() return include('one').value end}")}
	script := redisconn.NewScript[struct{}, struct{ Value int }](lua, "s.lua")
	eachLua(t, func(t *testing.T, conn *redisconn.Conn) {
		got, err := script.Run(t.Context(), conn, struct{}{})
		require.NoError(t, err)
		require.Equal(t, 2, got.Value)
	})
}

func TestAScriptThatDoesNotFitItsDeclarationStopsStartUp(t *testing.T) {
	type args struct {
		Revision string `json:"revision"`
	}
	for _, body := range []string{
		"return verdict.ok(args.revison)", "return verdict.ok()", "return verdict.ok(args.revision, args.more)",
		"local missing = include('missing')\nreturn verdict.ok(args.revision)", "local two = include('one')\nreturn verdict.ok(args.revision)",
	} {
		assert.Panics(t, func() { redisconn.NewScript[args, redisconn.Nothing](files(body), "s.lua") }, body)
	}
	type nullable struct {
		At *int `json:"at"`
	}
	assert.Panics(t, func() { redisconn.NewScript[nullable, redisconn.Nothing](files("return verdict.ok(args.at)"), "s.lua") })
}

func TestVerdictsAndRepliesOfTheWrongShape(t *testing.T) {
	type result struct {
		Count   int
		At      time.Time
		Note    *string
		Members redisconn.Members
	}
	eachLua(t, func(t *testing.T, conn *redisconn.Conn) {
		run := func(reply string) (result, error) {
			return redisconn.NewScript[struct{}, result](files("return "+reply), "s.lua").Run(t.Context(), conn, struct{}{})
		}
		got, err := run("verdict.ok(3, 1000, false, {'a', '1.5'})")
		require.NoError(t, err)
		require.Equal(t, result{Count: 3, At: time.Unix(1, 0).UTC(), Members: redisconn.Members{{Name: "a", Score: 1.5}}}, got)

		for reply, want := range map[string]error{
			"verdict.stale()": redisconn.ErrStale, "verdict.gone()": redisconn.ErrGone, "verdict.refused('banned')": redisconn.Refusal("banned"),
		} {
			_, err := run(reply)
			require.ErrorIs(t, err, want)
		}
		for _, reply := range []string{
			"nil", "1", "{}", "{'fine'}", "{'refused', 1}", "verdict.ok()", "verdict.ok(3, 1000, nil, {})", "verdict.ok(3, 1000, false, {}, 1)",
			"verdict.ok(false, 1000, false, {})", "verdict.ok('three', 1000, false, {})", "verdict.ok(3, 1000, 7, {})",
			"verdict.ok(3, 1000, false, {'a'})", "verdict.ok(3, 1000, false, {'a', 1})", "verdict.ok(3, 1000, false, false)",
		} {
			_, err := run(reply)
			require.ErrorContains(t, err, "the reply of s.lua: ", reply)
		}
	})
}

func TestBatchesThatShareARunEachGetTheirOwnAnswers(t *testing.T) {
	type args struct {
		Counter string `json:"counter" script:"key"`
	}
	type item struct {
		N int `json:"n"`
	}
	type number struct{ N int }
	script := redisconn.NewBatchScript[args, item, number, number](files(`local answers = {}
for i, item in ipairs(items) do answers[i] = item.n % 2 == 0 and verdict.ok(item.n) or verdict.refused('odd') end
return verdict.ok({redis.call('INCR', args.counter)}, answers)`), "s.lua")
	eachLua(t, func(t *testing.T, conn *redisconn.Conn) {
		var callers sync.WaitGroup
		for caller := range 8 {
			callers.Go(func() {
				counter := args{fmt.Sprint("runs", caller)}
				outcomes := script.RunEach(t.Context(), conn, []redisconn.Batch[args, item]{
					{Args: counter, Items: []item{{caller * 2}, {1}}}, {Args: counter}, {Args: counter, Items: []item{{4}}},
					{Args: counter, Items: []item{{6}}, Rows: 1000},
				})
				assert.Equal(t, []redisconn.BatchOutcome[number, number]{
					{Reply: number{1}, Answers: []redisconn.Outcome[number]{{Value: number{caller * 2}}, {Err: redisconn.Refusal("odd")}}},
					{Reply: number{1}, Answers: []redisconn.Outcome[number]{}},
					{Reply: number{1}, Answers: []redisconn.Outcome[number]{{Value: number{4}}}},
					{Reply: number{2}, Answers: []redisconn.Outcome[number]{{Value: number{6}}}},
				}, outcomes)
			})
		}
		callers.Wait()

		short := redisconn.NewBatchScript[struct{}, struct{}, redisconn.Nothing, number](files("return verdict.ok({}, {})"), "s.lua")
		outcome := short.RunEach(t.Context(), conn, []redisconn.Batch[struct{}, struct{}]{{Items: make([]struct{}, 2)}})[0]
		require.ErrorContains(t, outcome.Err, "want 2 answers, got 0")
	})
}
