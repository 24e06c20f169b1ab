package querylimit

import (
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/valid"
)

const (
	// maxRows bounds the work for Redis: rows asked for, plus one for each read.
	maxRows = 3500
	// maxFields bounds the work on the reply: each field, times the rows it is asked of.
	maxFields = 100_000
	// attributesEach is the number assumed for a profile or an item.
	attributesEach = 10
)

// guesses are the rows assumed for lists that no argument sizes.
var guesses = map[string]int{
	"historyLists": 5, "histories": 5,
	"types": 80, "fields": 5, "args": 2, "inputFields": 2, "enumValues": 2, "directives": 6,
}

// Price is what an operation asks for.
type Price struct {
	// Calls counts root fields, or their inputs for batches.
	Calls int
	Rows  int
}

// Check prices an operation with its variables, and refuses one past the limits.
func Check(operation *graphql.OperationContext, hasKey bool) (Price, error) {
	c := cost{operation: operation, mostValues: mostValues(hasKey)}
	if err := c.add(operation.Operation.SelectionSet, 1); err != nil {
		return Price{}, err
	}
	price := Price{Rows: c.rows}
	for _, field := range graphql.CollectFields(operation, operation.Operation.SelectionSet, nil) {
		price.Calls += max(1, c.length(field, "inputs"))
	}
	return price, nil
}

type cost struct {
	operation                        *graphql.OperationContext
	rows, fields, values, mostValues int
}

// add counts a selection that is asked of `times` objects. It stops at the first limit passed.
func (c *cost) add(set ast.SelectionSet, times int) error {
	fields := graphql.CollectFields(c.operation, set, nil)
	for i, field := range fields {
		c.fields += times
		for _, argument := range field.Arguments {
			c.values += times * weigh(c.argument(field, argument.Name))
		}
		rows, reads := c.rowsOf(field)
		each := max(1, rows)
		// Aliases would otherwise multiply a row's longest text at almost no charge.
		if reads || slices.ContainsFunc(fields[:i], func(f graphql.CollectedField) bool { return f.Name == field.Name }) {
			c.rows += times * each
		}
		if field.Name == "attributes" {
			each = attributesEach
		}
		switch {
		case c.rows > maxRows:
			return tooComplex("asks for more than %d rows", maxRows)
		case c.fields > maxFields:
			return tooComplex("asks for more than %d fields over all its rows", maxFields)
		case c.values > c.mostValues:
			return tooComplex("has more than %d values in its arguments, counting each use of a variable", c.mostValues)
		case len(field.Selections) > 0:
			if err := c.add(field.Selections, times*each); err != nil {
				return err
			}
		}
	}
	return nil
}

// rowsOf returns how many rows a field asks of the store, if it reads it at all.
func (c *cost) rowsOf(field graphql.CollectedField) (rows int, reads bool) {
	switch field.Name {
	case "top", "leaderboards":
		return c.number(field, "first", 50) + 1, true
	case "views":
		return c.number(field, "first", 20), true
	case "entries":
		return c.number(field, "first", c.number(field, "last", 50)), true
	case "around":
		return c.number(field, "above", 5) + 1 + c.number(field, "below", 5), true
	case "among":
		return c.length(field, "userIds"), true
	case "viewsOf":
		return c.length(field, "itemIds"), true
	case "submitScores", "recordViews", "updateProfiles", "updateItems":
		return c.length(field, "inputs"), true
	case "totalCount", "paused":
		return 1, true
	case "entry":
		return 1, field.ObjectDefinition.Name == "Standings"
	}
	rows, reads = guesses[field.Name]
	return rows, reads
}

// number and length count what is out of range as 0, since the resolver refuses it.

func (c *cost) number(field graphql.CollectedField, name string, fallback int) int {
	value := c.argument(field, name)
	if value == nil {
		return fallback
	}
	n, _ := graphql.UnmarshalFloat(value)
	if n >= 0 && n <= valid.MaxCount {
		return int(n)
	}
	return 0
}

func (c *cost) length(field graphql.CollectedField, name string) int {
	if n := len(graphql.CoerceList(c.argument(field, name))); n <= valid.MaxCount {
		return n
	}
	return 0
}

func (c *cost) argument(field graphql.CollectedField, name string) any {
	argument := field.Arguments.ForName(name)
	if argument == nil {
		return nil
	}
	value, _ := argument.Value.Value(c.operation.Variables) // validation has read it already
	return value
}
