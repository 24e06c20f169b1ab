package tree

import (
	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/scalar"
)

// textPerValue is how many bytes of an argument's text count as one more value.
const textPerValue = 512

// weigh counts the values in an argument.
func weigh(value any) int {
	n := 1
	switch value := value.(type) {
	case string:
		n += len(value) / textPerValue
	case map[string]any:
		for _, field := range value {
			n += weigh(field)
		}
	case []any, []string, []map[string]any: // the last two hold one value, which validation has made a list
		for _, element := range graphql.CoerceList(value) {
			n += weigh(element)
		}
	}
	return n
}

// convert gives a value that is not null its Go type. An input object stays a map, of which gqlgen makes a struct.
func convert(schema *ast.Schema, t *ast.Type, value any) (any, error) {
	switch definition := schema.Types[t.Name()]; {
	case definition.Kind == ast.InputObject:
		return convertAs(t, value, func(object any) (any, error) {
			omitNulls(schema, definition, object)
			return object, nil
		})
	case definition.Name == "Int":
		return convertAs(t, value, scalar.UnmarshalInt)
	case definition.Name == "Float":
		return convertAs(t, value, scalar.UnmarshalFloat)
	case definition.Name == "Boolean":
		return convertAs(t, value, graphql.UnmarshalBoolean)
	case definition.Name == "DateTime":
		return convertAs(t, value, scalar.UnmarshalDateTime)
	case definition.Name == "ID":
		return convertAs(t, value, graphql.UnmarshalID)
	}
	return convertAs(t, value, graphql.UnmarshalString)
}

// convertAs returns a T, or for a list, a slice of them.
func convertAs[T any](t *ast.Type, value any, unmarshal func(any) (T, error)) (_ any, err error) {
	if t.Elem == nil {
		return unmarshal(value)
	}
	elements := graphql.CoerceList(value)
	list := make([]T, len(elements))
	for i, element := range elements {
		if list[i], err = unmarshal(element); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// omitNulls removes the null fields of an input that have a default, which gqlgen gives only to absent ones.
func omitNulls(schema *ast.Schema, input *ast.Definition, value any) {
	object, _ := value.(map[string]any)
	for name, value := range object {
		switch value.(type) {
		case nil:
			if field := input.Fields.ForName(name); field != nil && field.DefaultValue != nil {
				delete(object, name)
			}
		case map[string]any, []any, []map[string]any:
			if field := input.Fields.ForName(name); field != nil {
				for _, inner := range graphql.CoerceList(value) {
					omitNulls(schema, schema.Types[field.Type.Name()], inner)
				}
			}
		}
	}
}
