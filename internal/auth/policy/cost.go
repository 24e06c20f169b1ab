package policy

import (
	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
)

// No argument sizes these lists, so their lengths are assumed.
const (
	assumedLists      = 5
	assumedAttributes = 10
)

// Cost is what one use of a field asks for.
type Cost struct {
	// Rows is how many rows it reads or writes. What is selected under the field
	// is asked of each.
	Rows int
	// Searches is how many places the store must find, which is far more work
	// than reading the next row of a run.
	Searches int
	// Elements is the length of a list that comes with its parent, and so needs no read.
	Elements int
	// Inputs is the size of a batch, for the rate limit.
	Inputs int
	// Sessions is how many guest sessions it starts.
	Sessions int
}

// CostOf prices a field with an operation's variables.
func CostOf(field graphql.CollectedField, variables map[string]any) Cost {
	r, listed := rules[fieldName{field.ObjectDefinition.Name, field.Name}]
	if !listed {
		return Cost{}
	}
	return r.cost(arguments{field.Arguments, variables})
}

func free(arguments) Cost { return Cost{} }

func rows(n int) func(arguments) Cost {
	return func(arguments) Cost { return Cost{Rows: n} }
}

// run is n neighbouring rows. Even a read of none counts as a row.
func run(n int) Cost { return Cost{Rows: max(1, n), Searches: 1} }

func oneSearch(arguments) Cost { return run(1) }

func searchForEach(list string) func(arguments) Cost {
	return func(a arguments) Cost {
		n := max(1, a.length(list))
		return Cost{Rows: n, Searches: n}
	}
}

func batch(a arguments) Cost {
	n := a.length("inputs")
	return Cost{Rows: max(1, n), Inputs: n}
}

func attributes(arguments) Cost { return Cost{Elements: assumedAttributes} }

// top also reads the viewer's row.
func top(a arguments) Cost { return run(a.number("first", 50) + 1) }

func around(a arguments) Cost { return run(a.number("above", 5) + 1 + a.number("below", 5)) }

func entriesPage(a arguments) Cost { return run(a.number("first", a.number("last", 50))) }

func results(a arguments) Cost { return run(a.number("first", 100)) }

func tiebreakers(arguments) Cost { return Cost{Elements: leaderboard.MaxTiebreakers} }

func cohortsPage(a arguments) Cost {
	n := max(1, a.number("first", 20))
	return Cost{Rows: n, Searches: n}
}

func overtaken(a arguments) Cost {
	return Cost{Rows: min(a.number("first", 10), leaderboard.MaxOvertaken)}
}

// viewsPage also finds each item to leave out.
func viewsPage(a arguments) Cost {
	cost := run(a.number("first", 20))
	cost.Searches += a.length("except")
	return cost
}

func guestSession(arguments) Cost { return Cost{Sessions: 1} }

// listingPage reads one more, to see whether there is a next page.
func listingPage(a arguments) Cost { return run(a.number("first", 50) + 1) }

// arguments are a field's, before any resolver has checked them. What is out of
// range counts as 0, since the resolver will refuse it.
type arguments struct {
	list      ast.ArgumentList
	variables map[string]any
}

func (a arguments) number(name string, fallback int) int {
	value := a.value(name)
	if value == nil {
		return fallback
	}
	n, _ := graphql.UnmarshalFloat(value)
	if n >= 0 && n <= valid.MaxCount {
		return int(n)
	}
	return 0
}

func (a arguments) length(name string) int {
	if n := len(graphql.CoerceList(a.value(name))); n <= valid.MaxCount {
		return n
	}
	return 0
}

func (a arguments) value(name string) any {
	argument := a.list.ForName(name)
	if argument == nil {
		return nil
	}
	value, _ := argument.Value.Value(a.variables) // validation has read it already
	return value
}
