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

// written returns a Marshaler for the current field's list, which gqlgen takes
// as the field's finished value, or else the list itself.
func written[T any](ctx context.Context, list []T, typeName string, fields fieldWriter[T], join func(*T) *card.Result) any {
	p := &planner{operation: graphql.GetOperationContext(ctx)}
	row := object(p, graphql.GetFieldContext(ctx).Field, typeName, fields)
	if p.unknown || len(list) == 0 {
		return list
	}
	for i := 0; p.joins && i < len(list); i++ {
		if _, err := joined(join(&list[i])); err != nil {
			return list
		}
	}
	return graphql.WriterFunc(func(w io.Writer) {
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		*buffer = appendList((*buffer)[:0], list, row)
		_, _ = w.Write(*buffer) // gqlgen's own buffer
	})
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
