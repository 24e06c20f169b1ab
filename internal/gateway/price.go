package gateway

import (
	"cmp"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/auth/policy"
)

const (
	// maxRows bounds the work for Redis: rows asked for, plus one for each read.
	maxRows = 3500
	// maxFields bounds the work on the reply: each field, times the rows it is asked of.
	maxFields = 100_000
)

// price is what a whole operation asks for.
type price struct {
	// calls counts root fields, or their inputs for batches.
	calls          int
	sessions       int
	rows, searches int
	// reads counts the fields that have rows, fields all of them, and values those in all arguments.
	reads, fields, values int
	// waiting is the most reads that can be under way at once.
	waiting int
}

// pricing adds up the costs of an operation's fields.
type pricing struct {
	price
	operation  *graphql.OperationContext
	mostValues int
}

// priceOperation prices an operation with its variables, and refuses one past the limits.
func priceOperation(operation *graphql.OperationContext, allowance auth.Allowance) (price, error) {
	p := pricing{operation: operation, mostValues: allowance.Values}
	fields := rootFields(operation)
	if err := p.add(fields, 1, 1); err != nil {
		return price{}, err
	}
	for _, field := range fields {
		cost := policy.CostOf(field, operation.Variables)
		p.calls += max(1, cost.Inputs)
		p.sessions += cost.Sessions
	}
	return p.price, nil
}

// add counts fields that are asked of `times` objects, `atOnce` at a time. It stops at the first limit passed.
func (p *pricing) add(fields []graphql.CollectedField, times, atOnce int) error {
	for i, field := range fields {
		cost := policy.CostOf(field, p.operation.Variables)
		rows := cost.Rows
		// Aliases would otherwise multiply a row's longest text at almost no charge.
		if slices.ContainsFunc(fields[:i], func(earlier graphql.CollectedField) bool { return earlier.Name == field.Name }) {
			rows = max(1, rows)
		}
		p.rows += times * rows
		p.reads += times * min(1, cost.Rows)
		p.waiting += atOnce * min(1, cost.Rows)
		p.searches += times * cost.Searches
		p.fields += times
		p.values += times * p.weighArguments(field.Arguments)
		if err := p.checkLimits(); err != nil {
			return err
		}
		if len(field.Selections) == 0 {
			continue
		}
		inner := graphql.CollectFields(p.operation, field.Selections, []string{field.Definition.Type.Name()})
		elements := cmp.Or(cost.Rows, cost.Elements, 1)
		if err := p.add(inner, times*elements, atOnce*min(elements, listWorkers)); err != nil {
			return err
		}
	}
	return nil
}

func (p *pricing) weighArguments(arguments ast.ArgumentList) (values int) {
	for _, argument := range arguments {
		value, _ := argument.Value.Value(p.operation.Variables) // validation has read it already
		values += weigh(value)
	}
	return values
}

func (p *pricing) checkLimits() error {
	switch {
	case p.rows > maxRows:
		return tooComplex("asks for more than %d rows", maxRows)
	case p.fields > maxFields:
		return tooComplex("asks for more than %d fields over all its rows", maxFields)
	case p.values > p.mostValues:
		return tooComplex("has more than %d values in its arguments, counting each use of a variable", p.mostValues)
	}
	return nil
}
