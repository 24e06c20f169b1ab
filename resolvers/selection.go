package resolvers

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
)

// selection is what a query asks of a field. Resolvers look at it to read all that
// is wanted at once, and nothing that is not.
type selection struct {
	operation *graphql.OperationContext
	fields    []graphql.CollectedField
}

// selected returns what is asked of the field being resolved.
func selected(ctx context.Context) selection {
	return selection{operation: graphql.GetOperationContext(ctx)}.inside(graphql.GetFieldContext(ctx).Field)
}

// inside returns what is asked of one field.
func (s selection) inside(field graphql.CollectedField) selection {
	// With the type's name, gqlgen finds these fields in its cache when it executes them.
	return selection{s.operation, graphql.CollectFields(s.operation, field.Selections, []string{field.Definition.Type.Name()})}
}

// under returns what is asked of the named fields, under all their aliases.
func (s selection) under(name string) selection {
	all := selection{operation: s.operation}
	for _, field := range s.fields {
		if field.Name == name {
			all = s.inside(field).and(all)
		}
	}
	return all
}

func (s selection) and(other selection) selection {
	return selection{s.operation, append(slices.Clip(s.fields), other.fields...)}
}

// nodes returns what is asked of a connection's rows.
func (s selection) nodes() selection { return s.under("nodes").and(s.under("edges").under("node")) }

// has reports whether a field is selected, under any alias.
func (s selection) has(name string) bool {
	return slices.ContainsFunc(s.fields, func(f graphql.CollectedField) bool { return f.Name == name })
}

// wantsProfile reports whether a selection on User needs more than the id.
func (s selection) wantsProfile() bool {
	return slices.ContainsFunc(s.fields, func(f graphql.CollectedField) bool { return f.Name != "id" && f.Name != "__typename" })
}
