package resolvers

import (
	"context"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/redisstore/boards"
)

// reads is what has been read for one response, ahead of the resolvers that need it.
type reads struct {
	// visits are those of the query's `leaderboard` and `leaderboardsById` fields, by alias.
	visits  map[string][]boards.Found
	visited sync.Once

	mu sync.Mutex
	// ahead are the readings that came with their leaderboards, or with an event.
	ahead map[standingsKey]*reading
	// late are the readings of any other standings, each made by the first list that needs it.
	late map[*leaderboard.Standings]func() *reading
}

type standingsKey struct {
	board *leaderboard.Board
	key   string
}

type readsKey struct{}

func withReads(ctx context.Context, ahead ...*reading) context.Context {
	r := new(reads)
	r.keep(ahead)
	return context.WithValue(ctx, readsKey{}, r)
}

func readsOf(ctx context.Context) *reads { return ctx.Value(readsKey{}).(*reads) }

func (r *reads) keep(readings []*reading) {
	if len(readings) == 0 {
		return
	}
	ahead := make(map[standingsKey]*reading, len(readings))
	for _, each := range readings {
		ahead[standingsKey{each.Standings.Board, each.Standings.Key()}] = each
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ahead = ahead
}

// readAhead returns the reading that came with the standings' leaderboard, or nil.
func (r *reads) readAhead(st *leaderboard.Standings) *reading {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ahead[standingsKey{st.Board, st.Key()}]
}

// visitsOf returns a visit for each valid id of the root field being resolved. The first
// such field of a query reads for all: one round trip, and one more for their profiles.
func (c *Config) visitsOf(ctx context.Context) []boards.Found {
	r := readsOf(ctx)
	r.visited.Do(func() { c.visitAll(ctx, r) })
	return r.visits[graphql.GetFieldContext(ctx).Field.Alias]
}

func (c *Config) visitAll(ctx context.Context, r *reads) {
	operation, look := graphql.GetOperationContext(ctx), lookAhead(ctx)
	roots := selection{operation, graphql.CollectFields(operation, operation.Operation.SelectionSet, []string{"Query"})}
	// Any such field's context can convert the arguments below its siblings too.
	parent := graphql.GetFieldContext(ctx)

	r.visits = map[string][]boards.Found{}
	var profiles headStart
	var ids []string
	var fields []graphql.CollectedField
	for _, field := range roots.fields {
		for _, id := range leaderboardIDs(field, operation.Variables) {
			ids, fields = append(ids, id), append(fields, field)
		}
	}
	planned := make([][]*reading, len(ids))
	all := c.Store.Boards.ReadByID(ctx, ids, func(i int, board *leaderboard.Board) []*leaderboard.Reading {
		planned[i] = look.leaderboard(parent, roots.inside(fields[i]), board)
		profiles.begin(ctx, c, planned[i])
		return inquiriesOf(planned[i])
	})
	profiles.wait()

	var made []*reading
	for i, found := range all {
		r.visits[fields[i].Alias] = append(r.visits[fields[i].Alias], found)
		if found.Board != nil {
			made = append(made, planned[i]...)
		}
	}
	c.joinReadings(ctx, made...)
	r.keep(made)
}

// idArguments has the argument in which a root field names leaderboards.
var idArguments = map[string]string{"leaderboard": "id", "leaderboardsById": "ids"}

// leaderboardIDs returns the ids that a root field names, if they are all valid.
func leaderboardIDs(field graphql.CollectedField, variables map[string]any) (ids []string) {
	argument := field.Arguments.ForName(idArguments[field.Name])
	if argument == nil {
		return nil
	}
	value, _ := argument.Value.Value(variables) // validation has read it already
	for _, each := range graphql.CoerceList(value) {
		id, err := graphql.UnmarshalID(each)
		if err != nil {
			return nil
		}
		ids = append(ids, id)
	}
	if valid.IDs("ids", ids) != nil {
		return nil
	}
	return ids
}

func inquiriesOf(readings []*reading) []*leaderboard.Reading {
	inquiries := make([]*leaderboard.Reading, len(readings))
	for i, each := range readings {
		inquiries[i] = &each.Reading
	}
	return inquiries
}

// readingOf returns the reading for a field of Standings. Under a listing or a
// mutation's payload there is none yet, and it reads all that is selected beside the field.
func (c *Config) readingOf(ctx context.Context, st *leaderboard.Standings) *reading {
	r := readsOf(ctx)
	if found := r.readAhead(st); found != nil {
		return found
	}
	r.mu.Lock()
	if r.late == nil {
		r.late = map[*leaderboard.Standings]func() *reading{}
	}
	if r.late[st] == nil {
		r.late[st] = sync.OnceValue(func() *reading { return c.readLate(ctx, st) })
	}
	read := r.late[st]
	r.mu.Unlock()
	return read()
}

func (c *Config) readLate(ctx context.Context, st *leaderboard.Standings) *reading {
	read := newReading(st)
	read.ask(lookAhead(ctx).standings(graphql.GetFieldContext(ctx).Parent, st))
	c.Store.Boards.Read(ctx, &read.Reading)
	c.joinReadings(ctx, read)
	return read
}
