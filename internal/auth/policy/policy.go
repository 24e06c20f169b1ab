// Package policy says who may use each field of the schema, and what it costs.
// The table is in fields.go.
package policy

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/tree"
)

type rule struct {
	who  access
	cost func(*tree.Field) Cost
}

type fieldName struct{ object, field string }

// rules is the table with its keys split, so that a look-up joins no text.
var rules = func() map[fieldName]rule {
	split := map[fieldName]rule{}
	for name, r := range fields {
		object, field, _ := strings.Cut(name, ".")
		split[fieldName{object, field}] = r
	}
	return split
}()

// Check returns an error for each field that needs a rule and has none, which
// would make it public and free, and for each rule that names no field.
func Check(schema *ast.Schema) error {
	var problems []error
	unused := maps.Clone(fields)
	for _, typeName := range slices.Sorted(maps.Keys(schema.Types)) {
		object := schema.Types[typeName]
		for _, field := range object.Fields {
			name := typeName + "." + field.Name
			delete(unused, name)
			if _, listed := fields[name]; !listed && needsRule(schema, object, field) {
				problems = append(problems, fmt.Errorf("%s has no rule in the table of rights and prices", name))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unused)) {
		problems = append(problems, fmt.Errorf("%s has a rule, but is not in the schema", name))
	}
	return errors.Join(problems...)
}

func needsRule(schema *ast.Schema, object *ast.Definition, field *ast.FieldDefinition) bool {
	isRoot := object == schema.Query || object == schema.Mutation || object == schema.Subscription
	isList := field.Type.Elem != nil || strings.HasSuffix(field.Type.Name(), "Connection")
	return isRoot || isList && object.Kind != ast.InputObject
}
