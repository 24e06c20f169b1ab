package resolvers

import (
	"context"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/leaderboard"
)

// lookahead works out what the fields below the current one will ask of the store.
// It passes over a field whose arguments are wrong, which fails when its turn comes.
type lookahead struct {
	// ctx collects the errors of such arguments, and nobody reads them.
	ctx context.Context
}

func lookAhead(ctx context.Context) lookahead {
	return lookahead{graphql.WithFreshResponseContext(ctx)}
}

// arguments are a field's, as gqlgen has converted them for its resolver.
type arguments map[string]any

func (a arguments) number(name string) *int    { return a[name].(*int) }
func (a arguments) text(name string) *string   { return a[name].(*string) }
func (a arguments) texts(name string) []string { return a[name].([]string) }

// leaderboard returns an unmade reading for each standings that a selection on
// Leaderboard reads. Aliases that pick the same standings share one.
func (l lookahead) leaderboard(parent *graphql.FieldContext, asked selection, board *leaderboard.Board) (readings []*reading) {
	for _, field := range asked.fields {
		st, lists := l.field(parent, field, board)
		if len(lists) == 0 {
			continue
		}
		same := slices.IndexFunc(readings, func(r *reading) bool { return r.Standings.Key() == st.Key() })
		if same < 0 {
			same = len(readings)
			readings = append(readings, newReading(st))
		}
		readings[same].ask(lists)
	}
	return readings
}

// field returns the lists that one field of Leaderboard reads, and of which standings.
func (l lookahead) field(parent *graphql.FieldContext, field graphql.CollectedField, board *leaderboard.Board) (*leaderboard.Standings, []wanted) {
	if field.Name != "standings" && field.Name != "tier" {
		return nil, nil
	}
	child, err := parent.Child(l.ctx, field)
	if err != nil {
		return nil, nil
	}
	args := arguments(child.Args)
	if field.Name == "tier" {
		current, shown, _ := tierList(auth.From(l.ctx), board, args.text("userId"))
		if current == nil {
			return nil, nil
		}
		return current, []wanted{{list: shown}}
	}
	st, _ := board.StandingsIn(args["period"].(*leaderboard.Period), args["at"].(*time.Time), args.number("periodsAgo"), args.text("segment"))
	if st == nil {
		return nil, nil
	}
	return st, l.standings(child, st)
}

// standings returns the lists that a field of the type Standings selects.
func (l lookahead) standings(parent *graphql.FieldContext, st *leaderboard.Standings) (lists []wanted) {
	asked := selection{operation: graphql.GetOperationContext(l.ctx)}.inside(parent.Field)
	for _, field := range asked.fields {
		if field.Name == "__typename" {
			continue
		}
		child, err := parent.Child(l.ctx, field)
		if err != nil {
			continue
		}
		inside := asked.inside(field)
		shown, reads, err := listFor(auth.From(l.ctx), st, field.Name, child.Args, inside)
		if err != nil || !reads {
			continue
		}
		// A list's fields are those of its rows, of a connection or of a cohort.
		rows := inside.and(inside.nodes()).and(inside.under("entries"))
		lists = append(lists, wanted{list: shown, profiles: rows.under("user").wantsProfile()})
	}
	return lists
}
