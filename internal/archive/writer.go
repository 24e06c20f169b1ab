package archive

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/topmost/topmost/internal/fault"
)

// Written is what an export holds.
type Written struct {
	Counts Counts
	// LeftOut, if not nil, names the leaderboards of which some or all is missing
	// from the file. The file is valid all the same.
	LeftOut error
}

// Producer emits records, each after those that it names. A partial error says what it had to leave out.
type Producer func(emit func(Record) error) error

// Write writes the records of each producer in turn. Only if they succeed does the last line follow.
// Without additions, it leaves out any that are emitted, as they have been stored since it began.
func Write(to io.Writer, exportedAt time.Time, additions bool, producers ...Producer) (written Written, _ error) {
	buffer := bufio.NewWriterSize(to, 64<<10)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	first := header{Format: formatName, Version: firstVersion, ExportedAt: exportedAt}
	if additions {
		first.Version = newestVersion
	}
	if err := encoder.Encode(first); err != nil {
		return written, err
	}
	file := sieve{additions: additions, lists: map[string]bool{}}
	emit := func(r Record) error {
		if !file.admits(r) {
			return nil
		}
		written.Counts.Add(r)
		return encoder.Encode(r)
	}
	for _, produce := range producers {
		if err := produce(emit); fault.IsPartial(err) {
			written.LeftOut = err
		} else if err != nil {
			return written, err
		}
	}
	if err := encoder.Encode(line{End: &end{Records: written.Counts.Total()}}); err != nil {
		return written, err
	}
	return written, buffer.Flush()
}

// UserStore holds some of what is stored about users.
type UserStore interface {
	ExportUser(ctx context.Context, userID string, emit func(Record) error) error
}

var errAddition = errors.New("found an addition")

// WriteUser writes all that some stores hold about a user. They are read twice, as the first line says whether any of it is an addition.
func WriteUser(ctx context.Context, to io.Writer, exportedAt time.Time, userID string, stores ...UserStore) (Written, error) {
	additions := false
	var producers []Producer
	for _, store := range stores {
		produce := func(emit func(Record) error) error { return store.ExportUser(ctx, userID, emit) }
		producers = append(producers, produce)
		if !additions {
			err := produce(stopAtAddition)
			additions = errors.Is(err, errAddition)
			if err != nil && !additions && !fault.IsPartial(err) {
				return Written{}, err
			}
		}
	}
	return Write(to, exportedAt, additions, producers...)
}

func stopAtAddition(r Record) error {
	if r.isAddition() {
		return errAddition
	}
	return nil
}
