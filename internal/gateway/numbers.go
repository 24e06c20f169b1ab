package gateway

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// maxExactWhole is the largest whole number that no other one rounds to as a float.
const maxExactWhole = 1<<53 - 1

// numbers reads the JSON numbers in variables by their value. gqlparser goes by
// their text, so that 1.0 would be no Int, and 22.0 another ID than 22.
type numbers struct{ schema *ast.Schema }

func (n numbers) coerceVariables(operation *ast.OperationDefinition, variables map[string]any) *gqlerror.Error {
	if operation == nil {
		return nil // gqlgen reports it
	}
	for _, variable := range operation.VariableDefinitions {
		if err := n.coerceField(variables, variable.Variable, variable.Type); err != nil {
			errcode.Set(err, errcode.ValidationFailed)
			return within(ast.PathName("variable"), err)
		}
	}
	return nil
}

func (n numbers) coerceField(object map[string]any, name string, t *ast.Type) *gqlerror.Error {
	value, given := object[name]
	if !given {
		return nil
	}
	coerced, err := n.coerce(value, t)
	if err != nil {
		return within(ast.PathName(name), err)
	}
	object[name] = coerced
	return nil
}

// coerce replaces the numbers in a value. Whatever else is wrong with it is left to gqlparser.
func (n numbers) coerce(value any, t *ast.Type) (any, *gqlerror.Error) {
	switch value := value.(type) {
	case json.Number:
		return coerceNumber(value, n.schema.Types[t.Name()])
	case map[string]any:
		for _, field := range n.schema.Types[t.Name()].Fields {
			if err := n.coerceField(value, field.Name, field.Type); err != nil {
				return nil, err
			}
		}
	case []any:
		if t.Elem == nil {
			break
		}
		for i, element := range value {
			coerced, err := n.coerce(element, t.Elem)
			if err != nil {
				return nil, within(ast.PathIndex(i), err)
			}
			value[i] = coerced
		}
	}
	return value, nil
}

func within(parent ast.PathElement, err *gqlerror.Error) *gqlerror.Error {
	err.Path = slices.Insert(err.Path, 0, parent)
	return err
}

func coerceNumber(number json.Number, wanted *ast.Definition) (any, *gqlerror.Error) {
	switch wanted.Name {
	case "Int":
		if whole, ok := exactWhole(number); ok {
			return whole, nil // the scalar checks its range
		}
		return nil, gqlerror.Errorf("must be a whole number within ±%d, not %.40s", math.MaxInt32, number)
	case "Float":
		if f, err := number.Float64(); err == nil {
			return f, nil
		}
		return nil, gqlerror.Errorf("%.40s is too large for a Float", number)
	case "ID":
		if whole, ok := exactWhole(number); ok {
			return strconv.FormatInt(whole, 10), nil
		}
		// A larger one is safe only as plain digits. With a point or an exponent, its sender may have rounded it.
		if !strings.ContainsAny(number.String(), ".eE") {
			return number.String(), nil
		}
		return nil, gqlerror.Errorf("must be a string, or a whole number in plain digits, not %.40s", number)
	}
	if wanted.Kind == ast.Scalar && wanted.Name != "Boolean" {
		return number.String(), nil // a String is the number as it was written; other scalars judge that text
	}
	return nil, gqlerror.Errorf("cannot use a number as %s", wanted.Name)
}

// exactWhole returns a number's value, if that is whole and within ±maxExactWhole.
func exactWhole(number json.Number) (int64, bool) {
	f, err := number.Float64()
	if err != nil || f != math.Trunc(f) || math.Abs(f) > maxExactWhole {
		return 0, false
	}
	// A fraction that is too small for a float shows only in the digits.
	whole := int64(f)
	return whole, significantDigits(number.String()) == significantDigits(strconv.FormatInt(whole, 10))
}

func significantDigits(number string) string {
	mantissa, _, _ := strings.Cut(strings.ToLower(number), "e")
	return strings.Trim(strings.Replace(mantissa, ".", "", 1), "-0")
}
