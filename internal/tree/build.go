package tree

import (
	"cmp"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/fault"
)

// TooManyValues refuses an operation whose arguments are past the caller's allowance.
func TooManyValues(most int) error {
	return fault.New(fault.QueryTooComplex, "query", "has more than %d values in its arguments, counting each use of a variable", most)
}

// Build makes the tree of a valid operation, and has gqlgen execute that in place of the document.
// The outlines are that document's, or nil.
func Build(schema *ast.Schema, operation *graphql.OperationContext, outlines Outlines, mostValues int) (*Tree, error) {
	o := outlines[operation.Operation]
	ownBytes := 0
	if o == nil {
		o = newOutline(operation)
		ownBytes = o.bytes()
	}
	t, b := newTree(o), binder{schema: schema, variables: operation.Variables, arguments: map[string]any{}, valuesLeft: mostValues}
	t.OutlineBytes = ownBytes
	for i, field := range t.All {
		if b.bind(field, o.nodes[i].written); b.valuesLeft < 0 {
			return nil, TooManyValues(mostValues)
		}
	}
	operation.Operation, operation.Variables = &o.operation, b.arguments
	operation.Stats.SetExtension(extensionName, t)
	return t, nil
}

// newTree returns an outline's fields, yet without arguments.
func newTree(o *outline) *Tree {
	t, fields := &Tree{All: make([]*Field, len(o.nodes)), numbers: o.numbers}, make([]Field, len(o.nodes))
	for i, each := range o.nodes {
		t.All[i], fields[i] = &fields[i], Field{Field: each.executed, Below: t.All[i+1 : each.end]}
	}
	t.Roots = link(t.All, len(o.operation.SelectionSet), nil)
	return t
}

// link returns the fields of one object, from a run that has each ahead of those below it. It sets every Root and Fields in the run.
func link(run []*Field, count int, root *Field) []*Field {
	fields := make([]*Field, count)
	for i := range fields {
		field := run[0]
		field.Root = cmp.Or(root, field)
		field.Fields = link(field.Below, len(field.SelectionSet), field.Root)
		fields[i], run = field, run[1+len(field.Below):]
	}
	return fields
}

// binder gives arguments their values.
type binder struct {
	schema *ast.Schema
	// variables are the caller's. arguments are the tree's, under the names of the outline's variables.
	variables, arguments map[string]any
	// valuesLeft bounds the work, since a long variable can be used many times.
	valuesLeft int
}

// bind gives both an absent argument and a null one the schema's default.
func (b *binder) bind(field *Field, written ast.ArgumentList) {
	field.arguments = b.arguments
	for i, definition := range field.Definition.Arguments {
		var value any
		if argument := written.ForName(definition.Name); argument != nil {
			value, _ = argument.Value.Value(b.variables) // validation has read it already
			weight := weigh(value)
			field.Values += weight
			b.valuesLeft -= weight
		}
		if value == nil {
			value, _ = definition.DefaultValue.Value(nil) // the schema's own literal, or nil
		}
		if value == nil || b.valuesLeft < 0 {
			continue
		}
		if converted, err := convert(b.schema, definition.Type, value); err != nil {
			field.Err = err // gqlgen gets the value as it came, and fails on it too
		} else {
			value = converted
		}
		b.arguments[field.Arguments[i].Value.Raw] = value
	}
}
