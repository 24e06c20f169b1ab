package archive

import (
	"bufio"
	"encoding/json"
	"io"
	"time"
)

// Write writes the records that produce emits. Only if it succeeds does the last line follow.
// Without additions, it must emit none.
func Write(to io.Writer, exportedAt time.Time, additions bool, produce func(emit func(Record) error) error) (Counts, error) {
	buffer := bufio.NewWriterSize(to, 64<<10)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	var counts Counts
	first := header{Format: formatName, Version: firstVersion, ExportedAt: exportedAt}
	if additions {
		first.Version = newestVersion
	}
	if err := encoder.Encode(first); err != nil {
		return counts, err
	}
	err := produce(func(r Record) error {
		counts.Add(r)
		return encoder.Encode(r)
	})
	if err != nil {
		return counts, err
	}
	if err := encoder.Encode(line{End: &end{Records: counts.Total()}}); err != nil {
		return counts, err
	}
	return counts, buffer.Flush()
}
