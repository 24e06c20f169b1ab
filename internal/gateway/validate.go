package gateway

import (
	"maps"
	"slices"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/validator/core"
	"github.com/vektah/gqlparser/v2/validator/rules"
)

const maxErrors = 20

// enough is the panic that ends a walk, which has no other way to stop.
type enough struct{}

var checks = func() []core.RuleFunc {
	byName := rules.NewDefaultRules().GetInner()
	// This rule would suggest corrections, in time that grows with a string's length.
	byName[rules.ValuesOfCorrectTypeRule.Name] = rules.ValuesOfCorrectTypeRuleWithoutSuggestions.RuleFunc
	list := []core.RuleFunc{literalsFit, requireDefaulted}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		list = append(list, byName[name])
	}
	return list
}()

// validate is gqlparser's validation, but it stops at maxErrors.
func validate(schema *ast.Schema, doc *ast.QueryDocument) (errs gqlerror.List) {
	report := func(options ...core.ErrorOption) {
		err := new(gqlerror.Error)
		for _, option := range options {
			option(err)
		}
		errcode.Set(err, errcode.ValidationFailed)
		errs = append(errs, err)
		if len(errs) == maxErrors {
			panic(enough{})
		}
	}
	defer func() {
		if cause := recover(); cause != nil && cause != (enough{}) {
			panic(cause)
		}
	}()
	if len(doc.Operations) == 0 {
		report(core.Message("query: has no operation"))
	}
	observers := new(core.Events)
	for _, check := range checks {
		check(observers, report)
	}
	variables := map[*ast.Value]bool{} // a set, since a fragment is walked for each operation
	observers.OnValue(func(_ *core.Walker, v *ast.Value) {
		if v.Kind == ast.Variable {
			variables[v] = true
		}
	})
	core.Walk(schema, doc, observers)
	// A variable in a fragment now points to its definition in the last operation that uses the fragment,
	// and would take that default in any other. An operation's own defaults come with its variables.
	for v := range variables {
		v.VariableDefinition = nil
	}
	return errs
}

// literalsFit refuses what the stock rules let through and gqlgen then cannot
// read: {} for a scalar or an enum, and anything but text for a DateTime.
func literalsFit(observers *core.Events, report core.AddErrFunc) {
	observers.OnValue(func(_ *core.Walker, v *ast.Value) {
		if v.Definition == nil || v.Kind == ast.Variable || v.Kind == ast.NullValue {
			return
		}
		isText := v.Kind == ast.StringValue || v.Kind == ast.BlockValue
		if v.Kind == ast.ObjectValue && v.Definition.Kind != ast.InputObject || v.Definition.Name == "DateTime" && !isText {
			report(core.Message(`Expected value of type "%s", found %s.`, v.ExpectedType, v), core.At(v.Position))
		}
	})
}

// requireDefaulted makes a variable non-null if only its default lets it stand
// where null cannot. Given null, gqlgen would panic, or read the id "null".
func requireDefaulted(observers *core.Events, _ core.AddErrFunc) {
	observers.OnValue(func(_ *core.Walker, v *ast.Value) {
		variable := v.VariableDefinition
		if variable != nil && variable.DefaultValue != nil && variable.DefaultValue.Kind != ast.NullValue &&
			v.ExpectedType != nil && v.ExpectedType.NonNull {
			variable.Type.NonNull = true
		}
	})
}
