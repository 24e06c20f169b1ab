package redisconn

import (
	"fmt"
	"reflect"
	"strconv"
	"time"
)

// Ignored stands for a reply of any shape.
type Ignored struct{}

// Member is one of a sorted set's.
type Member struct {
	Name  string
	Score float64
}

// Members is a reply WITHSCORES, in which names and scores take turns.
type Members []Member

// Flat is a list of structs with no list around each: their fields take turns. A list costs Redis as much as four values.
type Flat[T any] []T

func (f *Flat[T]) decode(reply any) error {
	list, isList := reply.([]any)
	width := reflect.TypeFor[T]().NumField()
	if !isList || len(list)%width != 0 {
		return mismatch(fmt.Sprintf("a list of rows of %d", width), reply)
	}
	*f = make([]T, len(list)/width)
	for i := range *f {
		if err := decodeList(list[i*width:(i+1)*width], reflect.ValueOf(&(*f)[i]).Elem()); err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	return nil
}

// decode fills what into points at from a reply, which must have just that shape.
//
//	string       text
//	int, int64   an integer, or its digits
//	float64      text, because Redis would truncate a script's number
//	bool         1 for true; 0 or nil for false
//	time.Time    Unix milliseconds
//	pointer      nil, or else as what it points at
//	slice        a list
//	struct       a list with one element for each field, in order; it may lack the last ones that are tagged script:"optional"
func decode(reply, into any) (err error) {
	switch into := into.(type) {
	case *Ignored:
	case *any:
		*into = reply
	case *string:
		*into, err = textOf(reply)
	case *int64:
		*into, err = integerOf(reply)
	case *int:
		var n int64
		n, err = integerOf(reply)
		*into = int(n)
	case *float64:
		*into, err = floatOf(reply)
	case *bool:
		*into, err = truthOf(reply)
	case *time.Time:
		var millis int64
		millis, err = integerOf(reply)
		*into = time.UnixMilli(millis).UTC()
	case *Members:
		*into, err = membersOf(reply)
	case interface{ decode(reply any) error }:
		err = into.decode(reply)
	default:
		err = decodeComposite(reply, reflect.ValueOf(into).Elem())
	}
	return err
}

func decodeComposite(reply any, into reflect.Value) error {
	if into.Kind() == reflect.Pointer {
		if reply == nil {
			return nil
		}
		into.Set(reflect.New(into.Type().Elem()))
		return decode(reply, into.Interface())
	}
	list, isList := reply.([]any)
	if !isList {
		return mismatch("a list", reply)
	}
	return decodeList(list, into)
}

func decodeList(list []any, into reflect.Value) error {
	element := into.Field
	if into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), len(list), len(list)))
		element = into.Index
	} else if len(list) != into.NumField() && !lacksOptional(list, into.Type()) {
		return fmt.Errorf("want a list of %d, got one of %d", into.NumField(), len(list))
	}
	for i, reply := range list {
		if err := decode(reply, element(i).Addr().Interface()); err != nil {
			return fmt.Errorf("element %d: %w", i+1, err)
		}
	}
	return nil
}

func lacksOptional(list []any, t reflect.Type) bool {
	for i := len(list); i < t.NumField(); i++ {
		if t.Field(i).Tag.Get("script") != "optional" {
			return false
		}
	}
	return len(list) < t.NumField()
}

// mismatch names only the reply's type, since its text may be a user's.
func mismatch(want string, reply any) error { return fmt.Errorf("want %s, got %T", want, reply) }

func textOf(reply any) (string, error) {
	text, isText := reply.(string)
	if !isText {
		return "", mismatch("text", reply)
	}
	return text, nil
}

func integerOf(reply any) (int64, error) {
	switch reply := reply.(type) {
	case int64:
		return reply, nil
	case string:
		if n, err := strconv.ParseInt(reply, 10, 64); err == nil {
			return n, nil
		}
	}
	return 0, mismatch("an integer", reply)
}

func floatOf(reply any) (float64, error) {
	text, _ := reply.(string)
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, mismatch("a number as text", reply)
	}
	return number, nil
}

func truthOf(reply any) (bool, error) {
	n, isInteger := reply.(int64)
	if reply != nil && (!isInteger || n < 0 || n > 1) {
		return false, mismatch("1, 0 or nil", reply)
	}
	return n == 1, nil
}

func membersOf(reply any) (Members, error) {
	list, isList := reply.([]any)
	if !isList || len(list)%2 != 0 {
		return nil, mismatch("a list of names and scores", reply)
	}
	members := make(Members, len(list)/2)
	for i := range members {
		name, err := textOf(list[2*i])
		if err != nil {
			return nil, err
		}
		score, err := floatOf(list[2*i+1])
		if err != nil {
			return nil, err
		}
		members[i] = Member{Name: name, Score: score}
	}
	return members, nil
}
