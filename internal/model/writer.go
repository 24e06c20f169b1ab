package model

import (
	"context"
	"encoding/json"
	"io"
	"strconv"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/quota"
)

const (
	null = "null"
	// flushBytes is about how much JSON is written before its memory is reserved.
	flushBytes = 16 << 10
	// writerBytes is what the plan for one field takes.
	writerBytes = 128
)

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
	fields    int
	out       output
}

// output is where a list's JSON goes, for as long as the request's reservation has room.
type output struct {
	reservation *quota.Reservation
	to          io.Writer
	full        bool
}

// flush empties b.
func (o *output) flush(b []byte) []byte {
	o.full = o.reservation.Write(len(b)) != nil
	if !o.full {
		_, _ = o.to.Write(b) // gqlgen's own buffer
	}
	return b[:0]
}

// marshaler returns a value that gqlgen can write.
func (o *output) marshaler(appendTo func(b []byte) []byte) graphql.Marshaler {
	return graphql.WriterFunc(func(w io.Writer) {
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		o.to = w
		*buffer = o.flush(appendTo(*buffer))
	})
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// rowType is how to write one of the API's types of row.
type rowType[T any] struct {
	name   string
	fields fieldWriter[T]
	// isJoined tells whether a row has its profile or item. It is nil for a type that has neither.
	isJoined func(*T) bool
}

// list returns the JSON of the current field's rows, or nil to leave them to gqlgen.
func (t rowType[T]) list(ctx context.Context, rows []T) graphql.Marshaler {
	write, out := t.plan(ctx, len(rows), func(i int) *T { return &rows[i] })
	if write == nil {
		return nil
	}
	return out.marshaler(func(b []byte) []byte { return appendList(b, rows, write) })
}

// nullable is list for rows of which some may be null.
func (t rowType[T]) nullable(ctx context.Context, rows []*T) graphql.Marshaler {
	write, out := t.plan(ctx, len(rows), func(i int) *T { return rows[i] })
	if write == nil {
		return nil
	}
	element := func(b []byte, row **T) []byte { return orNull(b, *row, write) }
	return out.marshaler(func(b []byte) []byte { return appendList(b, rows, element) })
}

// one is list for a field that has a single row, or none.
func (t rowType[T]) one(ctx context.Context, row *T) graphql.Marshaler {
	if row == nil {
		return nil
	}
	write, out := t.plan(ctx, 1, func(int) *T { return row })
	if write == nil {
		return nil
	}
	return out.marshaler(func(b []byte) []byte { return write(b, row) })
}

// plan returns the writer for the current field's selection, if it can write all of count rows.
func (t rowType[T]) plan(ctx context.Context, count int, rowAt func(int) *T) (writer[T], *output) {
	p := &planner{operation: graphql.GetOperationContext(ctx), out: output{reservation: quota.From(ctx)}}
	write := object(p, graphql.GetFieldContext(ctx).Field, t.name, t.fields)
	if p.unknown || count == 0 || p.out.reservation.Take(p.fields*writerBytes) != nil {
		return nil, nil
	}
	for i := 0; p.joins && i < count; i++ {
		if row := rowAt(i); row != nil && !t.isJoined(row) {
			return nil, nil
		}
	}
	return write, &p.out
}

// object returns the writer for parent's selection. gqlgen resolves aliases,
// fragments, merged fields and directives.
func object[T any](p *planner, parent graphql.CollectedField, typeName string, fields fieldWriter[T]) writer[T] {
	selected := graphql.CollectFields(p.operation, parent.Selections, []string{typeName})
	p.fields += len(selected)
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
			if p.out.full {
				return b[:0]
			}
			b = write(append(b, labels[i]...), value)
			if len(b) >= flushBytes {
				b = p.out.flush(b)
			}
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
	return appendElements(b, list, write)
}

// appendElements is appendList for a list that is never null.
func appendElements[T any](b []byte, list []T, write writer[T]) []byte {
	b = append(b, '[')
	for i := range list {
		if i > 0 {
			b = append(b, ',')
		}
		b = write(b, &list[i])
	}
	return append(b, ']')
}

func appendIntAt(b []byte, n *int) []byte { return strconv.AppendInt(b, int64(*n), 10) }

func appendFloatAt(b []byte, f *float64) []byte { return AppendFloat(b, *f) }

func appendOptional(b []byte, s *string) []byte {
	if s == nil {
		return append(b, null...)
	}
	return appendString(b, *s)
}

var needsEscape = func() (needs [256]bool) {
	for c := range needs {
		needs[c] = c < ' ' || c == '"' || c == '\\'
	}
	return needs
}()

// appendString leaves all escaping to encoding/json, which most text does not need.
func appendString(b []byte, s string) []byte {
	for i := range len(s) {
		if needsEscape[s[i]] {
			escaped, _ := json.Marshal(s) // strings always encode
			return append(b, escaped...)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}
