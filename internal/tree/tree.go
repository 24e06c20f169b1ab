// Package tree turns an operation and its variables into one tree of fields. Fragments,
// directives, variables and defaults are settled here, so pricing, the look-ahead, the
// row writers and gqlgen itself all read the same fields with the same arguments.
package tree

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// Tree is what one request asks for. It does not change once it is built.
type Tree struct {
	Roots []*Field
	// All has every field, each ahead of those below it.
	All []*Field
	// OutlineBytes is what its outline takes, or 0 if that is the document's.
	OutlineBytes int

	numbers map[*ast.Field]int
}

// Field is all the selections of an object that have one name in the reply.
type Field struct {
	// Field is the node that gqlgen executes.
	*ast.Field
	// Root is the root field that this one is, or lies below.
	Root *Field
	// Fields are those selected of this field's value, and Below are those at any depth.
	Fields, Below []*Field
	// Values is the size of the arguments, as weigh counts it.
	Values int
	// Err is set if an argument does not fit its type. gqlgen reports that when it reaches
	// the field, which never runs, so all its arguments read as absent.
	Err error

	// arguments are those of the whole tree.
	arguments map[string]any
}

const extensionName = "tree"

// Of returns the tree that Build gave an operation.
func Of(operation *graphql.OperationContext) *Tree {
	return operation.Stats.GetExtension(extensionName).(*Tree)
}

// Current returns the field that is being resolved.
func Current(ctx context.Context) *Field {
	t := Of(graphql.GetOperationContext(ctx))
	number, ok := t.numbers[graphql.GetFieldContext(ctx).Field.Field]
	if !ok {
		panic("the field that is being resolved is not in the tree")
	}
	return t.All[number]
}

// Object is the name of the type that has the field.
func (f *Field) Object() string { return f.ObjectDefinition.Name }

// Is reports whether this is the named field of a type, under any alias.
func (f *Field) Is(object, name string) bool { return f.Name == name && f.Object() == object }

// Selects reports whether the named field of a type is anywhere below this one.
func (f *Field) Selects(object, name string) bool {
	return slices.ContainsFunc(f.Below, func(below *Field) bool { return below.Is(object, name) })
}

// Named returns those of Fields that have a name, under all their aliases.
func (f *Field) Named(name string) (named []*Field) {
	for _, field := range f.Fields {
		if field.Name == name {
			named = append(named, field)
		}
	}
	return named
}

// Arg returns an argument, or the zero value if it has neither a value nor a default.
// T is int, float64, bool, time.Time, or string for any text or enum; or a slice of one.
func Arg[T any](f *Field, name string) (value T) {
	if given := f.arg(name); given != nil {
		value = given.(T)
	}
	return value
}

// OptionalArg is Arg for an argument whose absence has a meaning.
func OptionalArg[T any](f *Field, name string) *T {
	if given := f.arg(name); given != nil {
		return new(given.(T))
	}
	return nil
}

func (f *Field) arg(name string) any {
	if f.Err != nil {
		return nil
	}
	return f.arguments[f.Arguments.ForName(name).Value.Raw]
}
