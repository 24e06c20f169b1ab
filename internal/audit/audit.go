// Package audit writes the log lines that say who changed a leaderboard or a list, moderated, or erased or exported a user.
package audit

import (
	"context"
	"log/slog"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
)

type logKey struct{}

// With returns a context whose actions are written to a log.
func With(ctx context.Context, log func() *slog.Logger) context.Context {
	return context.WithValue(ctx, logKey{}, log)
}

// Record writes the line for the root field being resolved, which ended with err. The
// details are pairs of a name and a value, and a pair whose value is nil is left out.
//
// A call that was refused did nothing, and has no line. A call that met a failure
// of the store has one, since it may have done part of its work.
func Record(ctx context.Context, err error, details ...any) {
	log, hasLog := ctx.Value(logKey{}).(func() *slog.Logger)
	code := fault.CodeOf(err)
	if !hasLog || err != nil && code != fault.Unavailable && code != fault.Internal {
		return
	}
	line := []any{"key", auth.From(ctx).KeyName, "field", graphql.GetFieldContext(ctx).Field.Name}
	for detail := range slices.Chunk(details, 2) {
		value := reflect.Indirect(reflect.ValueOf(detail[1]))
		if value.IsValid() && (value.Kind() != reflect.Slice || !value.IsNil()) {
			line = append(line, detail[0], value.Interface())
		}
	}
	if err != nil {
		line = append(line, "error", code)
	}
	log().Info("audit", line...)
}
