package model

import (
	"bytes"
	"io"
	"strconv"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/scalar"
	"github.com/topmost/topmost/internal/tree"
)

const (
	// meterBytes is about how much JSON is written before its memory is reserved.
	meterBytes = 16 << 10
	// pooledBytes bounds a buffer that is used again, since no reservation covers the pool.
	pooledBytes = 64 << 10
)

// writer makes the JSON of one field's value.
type writer struct {
	json        []byte
	reservation *quota.Reservation
	// metered is how much of the JSON has been reserved.
	metered int
	// gaveUp leaves the value to gqlgen. After isFull, the whole reply is refused.
	gaveUp, isFull bool
}

// fieldWriter writes the value of one of a type's fields.
type fieldWriter[T any] func(*writer, *tree.Field, *T)

var writers = sync.Pool{New: func() any { return new(writer) }}

// written returns what write writes, or nil if it gives up.
func written(reservation *quota.Reservation, write func(*writer)) graphql.Marshaler {
	w := writers.Get().(*writer)
	*w = writer{json: w.json[:0], reservation: reservation}
	write(w)
	switch {
	case w.gaveUp:
		w.release()
		return nil
	case reservation.Write(len(w.json)) != nil:
		return graphql.Null
	case len(w.json) < cap(w.json)/2: // a reply of many short values must not hold a long buffer for each
		defer w.release()
		return scalar.JSON(bytes.Clone(w.json))
	}
	return w
}

// MarshalGQL copies the JSON into a reply, which ends the writer's use.
func (w *writer) MarshalGQL(reply io.Writer) {
	_, _ = reply.Write(w.json) // gqlgen's own buffer
	w.release()
}

func (w *writer) release() {
	if cap(w.json) <= pooledBytes {
		writers.Put(w)
	}
}

func (w *writer) meter() {
	refusal := w.reservation.Take(len(w.json) - w.metered)
	w.metered, w.isFull = len(w.json), refusal != nil || len(w.json) > quota.MaxReplyBytes
}

// object writes the fields that parent selects of a value, which may be nil.
func object[T any](w *writer, parent *tree.Field, value *T, write fieldWriter[T]) {
	if value == nil {
		w.null()
		return
	}
	w.raw("{")
	for i, field := range parent.Fields {
		if w.gaveUp || w.isFull {
			return
		}
		if i > 0 {
			w.raw(",")
		}
		w.json = append(append(append(w.json, '"'), field.Alias...), `":`...) // an alias is letters, digits and underscores
		if field.Name == "__typename" {
			w.text(field.Object())
		} else {
			write(w, field, value)
		}
		if len(w.json)-w.metered >= meterBytes {
			w.meter()
		}
	}
	w.raw("}")
}

func objects[T any](w *writer, parent *tree.Field, values []T, write fieldWriter[T]) {
	w.list(len(values), func(i int) { object(w, parent, &values[i], write) })
}

func nullableObjects[T any](w *writer, parent *tree.Field, values []*T, write fieldWriter[T]) {
	w.list(len(values), func(i int) { object(w, parent, values[i], write) })
}

func optional[T any](w *writer, value *T, write func(T)) {
	if value == nil {
		w.null()
	} else {
		write(*value)
	}
}

func (w *writer) list(length int, writeElement func(i int)) {
	w.raw("[")
	for i := range length {
		if i > 0 {
			w.raw(",")
		}
		writeElement(i)
	}
	w.raw("]")
}

func (w *writer) raw(json string)  { w.json = append(w.json, json...) }
func (w *writer) null()            { w.raw("null") }
func (w *writer) boolean(b bool)   { w.json = strconv.AppendBool(w.json, b) }
func (w *writer) integer(n int)    { w.json = strconv.AppendInt(w.json, int64(n), 10) }
func (w *writer) number(f float64) { w.json = scalar.AppendFloat(w.json, f) }
func (w *writer) text(s string)    { graphql.MarshalString(s).MarshalGQL(w) }

// Write and WriteString take what gqlgen makes of a text.
func (w *writer) Write(p []byte) (int, error) {
	w.json = append(w.json, p...)
	return len(p), nil
}

func (w *writer) WriteString(s string) (int, error) {
	w.raw(s)
	return len(s), nil
}
