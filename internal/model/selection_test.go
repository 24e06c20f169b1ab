package model_test

import (
	"fmt"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"pgregory.net/rapid"
)

// selector draws valid selections from the schema itself, so a new field is covered at once.
type selector struct {
	t         *rapid.T
	schema    *ast.Schema
	fragments []string
	// spreadable holds the finished fragments of each type.
	spreadable map[string][]string
}

var directives = []string{
	"", "", "", "", "", "", "", "", "@skip(if: $no)", "@include(if: $yes)", "@skip(if: $yes)", "@include(if: false)",
	"@skip(if: true) @include(if: true)", "@skip(if: false) @include(if: $no)",
}

func (s *selector) selection(typeName string, depth int) string {
	parts := make([]string, rapid.IntRange(1, 4).Draw(s.t, "width"))
	for i := range parts {
		directive := rapid.SampledFrom(directives).Draw(s.t, "directive")
		switch kind := rapid.IntRange(0, 7).Draw(s.t, "kind"); {
		case kind == 7:
			parts[i] = s.alias("__typename") + " " + directive
		case kind < 5 || depth == 0:
			parts[i] = s.field(typeName, directive, depth)
		case kind == 5:
			condition := rapid.SampledFrom([]string{"", "on " + typeName}).Draw(s.t, "condition")
			parts[i] = fmt.Sprintf("... %s %s %s", condition, directive, s.selection(typeName, depth-1))
		default:
			parts[i] = "..." + s.fragment(typeName, depth-1) + " " + directive
		}
	}
	return "{ " + strings.Join(parts, " ") + " }"
}

func (s *selector) field(typeName, directive string, depth int) string {
	fields := s.schema.Types[typeName].Fields
	// Counted from the end, where the nested objects are, as rapid favours small numbers.
	field := fields[len(fields)-1-rapid.IntRange(0, len(fields)-1).Draw(s.t, "field")]
	text := s.alias(field.Name) + " " + directive
	if inner := s.schema.Types[field.Type.Name()]; inner.Kind == ast.Object {
		text += " " + s.selection(inner.Name, depth)
	}
	return text
}

// alias has few choices, so that fields often merge.
func (s *selector) alias(name string) string {
	return rapid.SampledFrom([]string{name, name, "a" + name + ": " + name, "_1" + name + ": " + name}).Draw(s.t, "alias")
}

func (s *selector) fragment(typeName string, depth int) string {
	if known := s.spreadable[typeName]; len(known) > 0 && rapid.Bool().Draw(s.t, "reuse") {
		return rapid.SampledFrom(known).Draw(s.t, "fragment")
	}
	body := s.selection(typeName, depth)
	name := fmt.Sprint("F", len(s.fragments))
	s.fragments = append(s.fragments, fmt.Sprintf("fragment %s on %s %s", name, typeName, body))
	s.spreadable[typeName] = append(s.spreadable[typeName], name)
	return name
}

// randomQuery reads every kind of list. It needs the variables yes and no.
func randomQuery(t *rapid.T, schema *ast.Schema) string {
	s := &selector{t: t, schema: schema, spreadable: map[string][]string{}}
	size := func() int { return rapid.SampledFrom([]int{6, 20, 6, 1, 0}).Draw(t, "size") }
	top := fmt.Sprintf(`top(first: %d, viewerId: "null")`, size())
	return fmt.Sprintf(`query($yes: Boolean!, $no: Boolean!) {
		__typename @skip(if: $yes) @include(if: $no)
		leaderboard(id: "b") { standings { %s %s %s %s among(userIds: ["blank", "plain"]) %s entries(first: %d) %s } }
		history(userId: "plain") { views(first: %d) %s }
	} %s`,
		top, s.selection("Entry", 2), top, s.selection("Entry", 1), s.selection("Entry", 1), size(), s.connection("Entry"),
		size(), s.connection("View"), strings.Join(s.fragments, "\n"))
}

func (s *selector) connection(node string) string {
	return fmt.Sprintf("{ nodes %s ... %s }", s.selection(node, 2), s.selection(node+"Connection", 1))
}
