package gateway

import (
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/fault"
)

// Validation is quadratic or worse in several of these, so they are checked
// before it. The byte and token limits leave room for a full batch written inline.
const (
	maxQueryBytes  = 1 << 20
	maxTokens      = 50_000
	maxDefinitions = 200 // operations and fragments; also an operation's variables
	maxSelections  = 2000
	maxWidth       = 250  // fields of one object
	maxArguments   = 4000 // and directives
	maxDepth       = 20   // the standard introspection query has 15
	maxFragmentRun = 15   // fragments inside fragments, along one path
	maxValues      = 20_000
	maxValueDepth  = 10
	maxNameBytes   = 100
	// maxOverlaps bounds the pairs that validation compares: fields with one
	// response name, and fragments side by side.
	maxOverlaps = 5000
)

func tooComplex(format string, args ...any) error {
	return fault.New(fault.QueryTooComplex, "query", format, args...)
}

func checkShape(doc *ast.QueryDocument) error {
	if len(doc.Operations)+len(doc.Fragments) > maxDefinitions {
		return tooComplex("has more than %d operations and fragments", maxDefinitions)
	}
	s := &shape{doc: doc}
	for _, operation := range doc.Operations {
		s.variables(operation.VariableDefinitions)
		s.directives(operation.Directives)
		s.level([]branch{{set: operation.SelectionSet}}, 1)
	}
	// Validation visits a fragment where it is defined, as well as where it is spread.
	for _, fragment := range doc.Fragments {
		s.variables(fragment.VariableDefinition)
		s.directives(fragment.Directives)
		s.level([]branch{{set: fragment.SelectionSet, inside: []string{fragment.Name}}}, 1)
	}
	return s.err
}

// shape counts the parts of a document, with its fragments expanded. It stops at the first
// limit passed, so its own work is bounded too.
type shape struct {
	doc                                     *ast.QueryDocument
	selections, arguments, values, overlaps int
	err                                     error
}

// branch is a selection set, and the fragments on the way to it ("" for an inline one).
type branch struct {
	set    ast.SelectionSet
	inside []string
}

func (s *shape) limit(n, most int, what string) bool {
	if s.err == nil && n > most {
		s.err = tooComplex("has more than %d %s", most, what)
	}
	return s.err == nil
}

// level visits selection sets that merge into one object.
func (s *shape) level(branches []branch, depth int) {
	byName := map[string][]branch{}
	for _, b := range branches {
		s.collect(b, byName)
	}
	s.limit(len(byName), maxWidth, "fields in one object")
	for _, same := range byName {
		s.overlaps += len(same) * (len(same) - 1) / 2
		if !s.limit(depth, maxDepth, "levels") || !s.limit(s.overlaps, maxOverlaps, "pairs of repeated fields or fragments") {
			return
		}
		s.level(same, depth+1)
	}
}

func (s *shape) collect(b branch, byName map[string][]branch) {
	for _, selection := range b.set {
		s.selections++
		if !s.limit(s.selections, maxSelections, "selections once fragments are expanded") ||
			!s.limit(len(b.inside), maxFragmentRun, "fragments inside each other") {
			return
		}
		switch selection := selection.(type) {
		case *ast.Field:
			s.name(selection.Alias)
			s.name(selection.Name)
			s.argumentList(selection.Arguments)
			s.directives(selection.Directives)
			byName[selection.Alias] = append(byName[selection.Alias], branch{selection.SelectionSet, b.inside})
		case *ast.InlineFragment:
			s.name(selection.TypeCondition)
			s.directives(selection.Directives)
			s.collect(branch{selection.SelectionSet, append(slices.Clip(b.inside), "")}, byName)
		case *ast.FragmentSpread:
			s.directives(selection.Directives)
			byName["..."] = append(byName["..."], branch{})
			// Validation reports an unknown fragment, or a cycle.
			if fragment := s.doc.Fragments.ForName(selection.Name); fragment != nil && !slices.Contains(b.inside, fragment.Name) {
				s.name(fragment.TypeCondition)
				s.collect(branch{fragment.SelectionSet, append(slices.Clip(b.inside), fragment.Name)}, byName)
			}
		}
	}
}

func (s *shape) name(name string) { s.limit(len(name), maxNameBytes, "characters in a name") }

func (s *shape) variables(list ast.VariableDefinitionList) {
	s.limit(len(list), maxDefinitions, "variables")
	for _, variable := range list {
		depth := 0
		for t := variable.Type; t != nil; t = t.Elem {
			depth++
			s.name(t.NamedType)
		}
		s.limit(depth, maxValueDepth, "levels in a type")
		s.directives(variable.Directives)
		s.value(variable.DefaultValue, 1)
	}
}

func (s *shape) directives(list ast.DirectiveList) {
	for _, directive := range list {
		s.arguments++
		s.argumentList(directive.Arguments)
	}
}

func (s *shape) argumentList(list ast.ArgumentList) {
	s.arguments += len(list)
	if !s.limit(s.arguments, maxArguments, "arguments and directives") {
		return
	}
	for _, argument := range list {
		s.name(argument.Name)
		s.value(argument.Value, 1)
	}
}

func (s *shape) value(v *ast.Value, depth int) {
	s.values++
	if v == nil || !s.limit(depth, maxValueDepth, "levels in a value") || !s.limit(s.values, maxValues, "values once fragments are expanded") {
		return
	}
	if v.Kind == ast.EnumValue {
		s.name(v.Raw)
	}
	for _, child := range v.Children {
		s.name(child.Name)
		s.value(child.Value, depth+1)
	}
}
