package redisconn

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"reflect"
)

// Script is Lua that Redis runs as one atomic step.
//
// Args is a struct, which the script sees as the table `args`, under its JSON
// names. Its text must be valid UTF-8, no slice may be nil, and its keys must be
// tagged script:"key".
// The script returns a verdict, whose values fill the struct Result.
type Script[Args, Result any] struct {
	program *program
	keys    keyFinder
}

// NewScript loads a Lua file. It panics, at start-up, if that does not fit Args.
func NewScript[Args, Result any](files fs.FS, name string) Script[Args, Result] {
	return newScript[Args, Result](files, name, "local args, shardedPubSub = cjson.decode(ARGV[1]), ARGV[2]\n")
}

func newScript[Args, Result any](files fs.FS, name, prologue string) Script[Args, Result] {
	linked, err := link(files, name, prologue)
	if err == nil {
		err = checkNames(linked.source, "args", reflect.TypeFor[Args]())
	}
	if err != nil {
		panic(fmt.Errorf("script %s: %w", name, err))
	}
	return Script[Args, Result]{program: linked, keys: findKeys(reflect.TypeFor[Args]())}
}

// Run runs the script. Its verdicts are ErrStale, ErrGone and a Refusal.
func (s Script[Args, Result]) Run(ctx context.Context, c *Conn, args Args) (Result, error) {
	outcome := s.RunEach(ctx, c, []Args{args})[0]
	return outcome.Value, outcome.Err
}

// RunEach runs the script once for each set of arguments, in one round trip and in any order.
func (s Script[Args, Result]) RunEach(ctx context.Context, c *Conn, each []Args) []Outcome[Result] {
	calls := make([]*call, len(each))
	for i := range each {
		calls[i] = s.call(c, encodeArgs(&each[i], s.keys))
	}
	c.exchange(ctx, calls)
	outcomes := make([]Outcome[Result], len(calls))
	for i, sent := range calls {
		outcomes[i].Err = sent.verdict(&outcomes[i].Value)
	}
	return outcomes
}

func (s Script[Args, Result]) call(c *Conn, args *Encoded[Args]) *call {
	return &call{program: s.program, keys: args.keys, args: args.json, shardedPubSub: c.shardedPubSub}
}

func (c *call) verdict(into any) error {
	if c.err != nil {
		return classify(c.err)
	}
	return c.program.decodeVerdict(c.reply, into)
}

func encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only for a number that is not finite, which validation has refused
	}
	return text
}
