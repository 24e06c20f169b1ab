package model

import (
	"context"
	"encoding/json"
	"io"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/card"
)

const null = "null"

type (
	// writer appends a value's JSON.
	writer[T any] func(b []byte, value *T) []byte
	// fieldWriter returns the writer for one of a type's fields, or nil.
	fieldWriter[T any] func(*planner, graphql.CollectedField) writer[T]
)

// planner turns a selection into writers, once for a whole list.
type planner struct {
	operation *graphql.OperationContext
	unknown   bool // some field has no writer
	joins     bool // some field is of a profile or an item
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// rowType is how to write one of the API's types of row.
type rowType[T any] struct {
	name   string
	fields fieldWriter[T]
	// join returns a row's profile or item.
	join func(*T) *card.Result
}

// list returns the JSON of the current field's rows, or nil to leave them to gqlgen.
func (t rowType[T]) list(ctx context.Context, rows []T) graphql.Marshaler {
	write := t.plan(ctx, rows)
	if write == nil {
		return nil
	}
	return marshaler(func(b []byte) []byte { return appendList(b, rows, write) })
}

// one is list for a field that has a single row, or none.
func (t rowType[T]) one(ctx context.Context, row *T) graphql.Marshaler {
	if row == nil {
		return nil
	}
	write := t.plan(ctx, []T{*row})
	if write == nil {
		return nil
	}
	return marshaler(func(b []byte) []byte { return write(b, row) })
}

// plan returns the writer for the current field's selection, if it can write all these rows.
func (t rowType[T]) plan(ctx context.Context, rows []T) writer[T] {
	p := &planner{operation: graphql.GetOperationContext(ctx)}
	write := object(p, graphql.GetFieldContext(ctx).Field, t.name, t.fields)
	if p.unknown || len(rows) == 0 {
		return nil
	}
	for i := 0; p.joins && i < len(rows); i++ {
		if _, err := joined(t.join(&rows[i])); err != nil {
			return nil
		}
	}
	return write
}

type marshaler func(b []byte) []byte

func (appendTo marshaler) MarshalGQL(w io.Writer) {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = appendTo((*buffer)[:0])
	_, _ = w.Write(*buffer) // gqlgen's own buffer
}

// object returns the writer for parent's selection. gqlgen resolves aliases,
// fragments, merged fields and directives.
func object[T any](p *planner, parent graphql.CollectedField, typeName string, fields fieldWriter[T]) writer[T] {
	selected := graphql.CollectFields(p.operation, parent.Selections, []string{typeName})
	labels, writers := make([]string, len(selected)), make([]writer[T], len(selected))
	for i, field := range selected {
		labels[i] = `,"` + field.Alias + `":` // an alias is letters, digits and underscores
		if i == 0 {
			labels[i] = labels[i][1:]
		}
		if field.Name == "__typename" {
			writers[i] = func(b []byte, _ *T) []byte { return appendString(b, typeName) }
			continue
		}
		writers[i] = fields(p, field)
		if writers[i] == nil {
			p.unknown = true
		}
	}
	return func(b []byte, value *T) []byte {
		b = append(b, '{')
		for i, write := range writers {
			b = write(append(b, labels[i]...), value)
		}
		return append(b, '}')
	}
}

func orNull[T any](b []byte, value *T, write writer[T]) []byte {
	if value == nil {
		return append(b, null...)
	}
	return write(b, value)
}

func appendList[T any](b []byte, list []T, write writer[T]) []byte {
	if list == nil {
		return append(b, null...)
	}
	b = append(b, '[')
	for i := range list {
		if i > 0 {
			b = append(b, ',')
		}
		b = write(b, &list[i])
	}
	return append(b, ']')
}

func appendOptional(b []byte, s *string) []byte {
	if s == nil {
		return append(b, null...)
	}
	return appendString(b, *s)
}

// appendString leaves all escaping to encoding/json, which most text does not need.
func appendString(b []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(s) // strings always encode
			return append(b, escaped...)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}
