package gateway

import (
	"slices"

	"github.com/vektah/gqlparser/v2/ast"
)

// ignoreDefer removes @defer, which a server may treat as absent. gqlgen would
// leave those fields out of the one reply that is sent.
func ignoreDefer(doc *ast.QueryDocument) {
	isDefer := func(d *ast.Directive) bool { return d.Name == "defer" }
	var visit func(ast.SelectionSet)
	visit = func(set ast.SelectionSet) {
		for _, selection := range set {
			switch selection := selection.(type) {
			case *ast.Field:
				visit(selection.SelectionSet)
			case *ast.InlineFragment:
				selection.Directives = slices.DeleteFunc(selection.Directives, isDefer)
				visit(selection.SelectionSet)
			case *ast.FragmentSpread:
				selection.Directives = slices.DeleteFunc(selection.Directives, isDefer)
			}
		}
	}
	for _, operation := range doc.Operations {
		visit(operation.SelectionSet)
	}
	for _, fragment := range doc.Fragments {
		visit(fragment.SelectionSet)
	}
}
