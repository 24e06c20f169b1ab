package gateway

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/quota"
)

// What gqlgen takes to execute an operation, besides the text of its reply.
const (
	operationBytes = 20 << 10
	argumentBytes  = 64
	fieldBytes     = 128
	errorBytes     = 4 << 10
	// Each element of a list has a goroutine, and so has each resolver while it waits.
	elementBytes  = 2560
	resolverBytes = 8 << 10
	// listWorkers is how many elements of one list run at once: worker_limit in gqlgen.yml.
	listWorkers = 100
)

// resolvedFields has, for each type with resolvers, the Go names of the fields that gqlgen runs side by side.
var resolvedFields = func() map[string][]string {
	byType := map[string][]string{}
	for root := range reflect.TypeFor[graph.ResolverRoot]().Methods() {
		for resolver := range root.Type.Out(0).Methods() {
			byType[root.Name] = append(byType[root.Name], resolver.Name)
		}
	}
	return byType
}()

// expectedBytes is what an operation needs unless unusually much is stored. Having it from the
// start keeps requests from starving each other halfway, and a mutation from being refused after its writes.
func (p price) expectedBytes() int {
	const usualTextBytes = 64 // of a field, in a buffer that doubles
	return (1+p.reads)*elementBytes + (1+p.waiting)*resolverBytes + p.rows*quota.RowBytes +
		p.calls*elementBytes + p.fields*(fieldBytes+usualTextBytes)
}

// meterField is the field middleware that reserves what each field takes. A price has to
// guess at what is stored; this does not. After a refusal every field is null and reads
// nothing, so the operation ends at once, and finish replaces what is left of it.
func meterField(ctx context.Context, next graphql.Resolver) (any, error) {
	field, reservation := graphql.GetFieldContext(ctx), quota.From(ctx)
	if field.Object == "Subscription" { // its result is a channel, and null cannot stand for that
		return next(ctx)
	}
	waiting := 0
	if field.IsResolver {
		waiting = resolverBytes
	}
	if reservation.Take(waiting) != nil {
		return graphql.Null, nil
	}
	result, err := model.WriteRows(ctx, next) // as a middleware of its own, it would cost each field two more closures
	reservation.Return(waiting)
	if err == nil && claimResult(ctx, reservation, field.Field, result) != nil {
		return graphql.Null, nil
	}
	return result, err
}

// claimResult also reserves for the fields of an object, since gqlgen answers __typename,
// and a field whose arguments are wrong, without any middleware.
func claimResult(ctx context.Context, reservation *quota.Reservation, field graphql.CollectedField, result any) error {
	if len(field.Selections) == 0 {
		return reservation.Write(textBytes(result))
	}
	if _, claimsForItself := result.(graphql.Marshaler); claimsForItself {
		return nil
	}
	objects, goroutines := 1, 0
	switch value := reflect.ValueOf(result); {
	case value.Kind() == reflect.Slice:
		objects, goroutines = value.Len(), value.Len()
	case value.Kind() == reflect.Pointer && value.IsNil():
		return nil
	}
	typeName := field.Definition.Type.Name()
	inner := graphql.CollectFields(graphql.GetOperationContext(ctx), field.Selections, []string{typeName})
	labels, resolved := 0, resolvedFields[typeName]
	for _, each := range inner {
		if slices.ContainsFunc(resolved, func(name string) bool { return strings.EqualFold(name, each.Name) }) {
			goroutines += objects
		}
		labels += len(each.Alias)
		if each.Name == "__typename" {
			labels += len(typeName)
		}
	}
	return cmp.Or(reservation.Write(objects*labels), reservation.Take(goroutines*elementBytes+objects*len(inner)*fieldBytes))
}

// presentField is present for the errors of an execution. It drops those that find no room.
func (g *Gateway) presentField(ctx context.Context, err error) *gqlerror.Error {
	field := graphql.GetFieldContext(ctx)
	if field != nil && field.Object != "Subscription" && quota.From(ctx).Take(errorBytes) != nil {
		return nil
	}
	return g.present(ctx, err)
}

// textBytes returns the length of a string as JSON, without its quotes, or 0 for any other value.
func textBytes(value any) int {
	text, _ := value.(string)
	if optional, _ := value.(*string); optional != nil {
		text = *optional
	}
	n := len(text)
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"' || c == '\\' || c == '\n' || c == '\r' || c == '\t':
			n++
		case c < ' ':
			n += len(`\u0000`) - 1
		}
	}
	return n
}
