package archive

import (
	"bufio"
	"context"
	"encoding/json"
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

// EmitAll emits records, up to the first that fails.
func EmitAll(records []Record, emit func(Record) error) error {
	for _, record := range records {
		if err := emit(record); err != nil {
			return err
		}
	}
	return nil
}

// Write writes the records of each producer in turn. Only if they succeed does the last line follow.
func Write(to io.Writer, exportedAt time.Time, producers ...Producer) (written Written, _ error) {
	buffer := bufio.NewWriterSize(to, 64<<10)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(header{Format: formatName, Version: version, ExportedAt: exportedAt}); err != nil {
		return written, err
	}
	lists := map[string]bool{}
	emit := func(r Record) error {
		switch {
		case r.HistoryList != nil:
			lists[r.HistoryList.ID] = true
		case r.Item != nil && !lists[r.Item.ListID]:
			return nil // its list was created since the export began, so an import would refuse it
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

// WriteUser writes all that some stores hold about a user.
func WriteUser(ctx context.Context, to io.Writer, exportedAt time.Time, userID string, stores ...UserStore) (Written, error) {
	producers := make([]Producer, len(stores))
	for i, store := range stores {
		producers[i] = func(emit func(Record) error) error { return store.ExportUser(ctx, userID, emit) }
	}
	return Write(to, exportedAt, producers...)
}
