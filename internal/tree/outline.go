package tree

import (
	"slices"
	"strconv"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// What a field takes in an outline, and each argument that the schema gives it.
const nodeBytes, argumentBytes = 512, 192

// outline is a tree without the values of its arguments. It does not change, so requests can share it.
type outline struct {
	// operation is what gqlgen executes: no fragments or directives, and a variable for each argument.
	// So @defer is ignored, which a server may do.
	operation ast.OperationDefinition
	// nodes has every field, each ahead of those below it, and numbers finds one there.
	nodes     []node
	numbers   map[*ast.Field]int
	arguments int
}

type node struct {
	executed *ast.Field
	// written are the arguments as the caller wrote them.
	written ast.ArgumentList
	// end is the number of the first node that is not below this one.
	end int
}

// Outlines is the work on a document's trees that can be done once for all requests.
type Outlines map[*ast.OperationDefinition]*outline

// OutlinesOf leaves out an operation with a Boolean variable, on which @skip or @include may depend.
func OutlinesOf(doc *ast.QueryDocument) Outlines {
	isBoolean := func(variable *ast.VariableDefinition) bool { return variable.Type.Name() == "Boolean" }
	outlines := Outlines{}
	for _, operation := range doc.Operations {
		if !slices.ContainsFunc(operation.VariableDefinitions, isBoolean) {
			outlines[operation] = newOutline(&graphql.OperationContext{Doc: doc, Operation: operation})
		}
	}
	return outlines
}

// Bytes is the memory that all the outlines take.
func (all Outlines) Bytes() (bytes int) {
	for _, each := range all {
		bytes += each.bytes()
	}
	return bytes
}

func (o *outline) bytes() int { return len(o.nodes)*nodeBytes + o.arguments*argumentBytes }

func newOutline(written *graphql.OperationContext) *outline {
	o := &outline{operation: *written.Operation, numbers: map[*ast.Field]int{}}
	o.operation.SelectionSet = o.collect(written, written.Operation.SelectionSet)
	return o
}

// collect adds the fields of one object, and all below them.
func (o *outline) collect(written *graphql.OperationContext, selections ast.SelectionSet) (executed ast.SelectionSet) {
	// The schema has no interface or union, so every valid fragment applies.
	for _, collected := range graphql.CollectFields(written, selections, nil) {
		field, number := *collected.Field, len(o.nodes)
		o.nodes, o.numbers[&field] = append(o.nodes, node{executed: &field, written: field.Arguments}), number
		field.Directives, field.Arguments = nil, o.variablesFor(field.Definition)
		field.SelectionSet = o.collect(written, collected.Selections)
		o.nodes[number].end = len(o.nodes)
		executed = append(executed, &field)
	}
	return executed
}

func (o *outline) variablesFor(field *ast.FieldDefinition) (arguments ast.ArgumentList) {
	for _, definition := range field.Arguments {
		arguments = append(arguments, &ast.Argument{Name: definition.Name, Value: &ast.Value{Kind: ast.Variable, Raw: strconv.Itoa(o.arguments)}})
		o.arguments++
	}
	return arguments
}
