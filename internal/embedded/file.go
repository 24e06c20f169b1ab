package embedded

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/klauspost/compress/gzip"
	"github.com/natefinch/atomic"
)

// The file is one header line, then a gzip stream of a gob-encoded []record.
// The gzip checksum is what detects damage.
const (
	header        = "topmost embedded store %d\n"
	formatVersion = 1
)

// writeFile uses one name for its draft, so that crashes leave no pile of old
// copies, with users in them who were erased since.
func writeFile(path string, records []record) error {
	draft, err := os.OpenFile(path+".tmp", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(encode(draft, records), draft.Sync(), draft.Close()); err != nil {
		return errors.Join(err, os.Remove(draft.Name())) // or it would keep a full disk's last room
	}
	return atomic.ReplaceFile(draft.Name(), path)
}

func encode(file io.Writer, records []record) error {
	buffer := bytes.NewBuffer(fmt.Appendf(nil, header, formatVersion))
	zip, _ := gzip.NewWriterLevel(buffer, gzip.BestSpeed) // fails only for an unknown level
	if err := errors.Join(gob.NewEncoder(zip).Encode(records), zip.Close()); err != nil {
		return err
	}
	_, err := buffer.WriteTo(file)
	return err
}

func readFile(path string) ([]record, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	file := bytes.NewReader(data)
	var version int
	var records []record
	_, err = fmt.Fscanf(file, header, &version)
	if err == nil {
		if version > formatVersion {
			return nil, fmt.Errorf("%s has format %d, and this topmost reads up to %d: upgrade topmost", path, version, formatVersion)
		}
		records, err = decode(file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w): restore it from a backup, or move it away to start empty", path, err)
	}
	return records, nil
}

func decode(file io.Reader) (records []record, err error) {
	zip, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(zip) // the checksum is at the very end
	if err != nil {
		return nil, err
	}
	err = gob.NewDecoder(bytes.NewReader(plain)).Decode(&records)
	return records, err
}
