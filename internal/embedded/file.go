package embedded

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	wal "github.com/cockroachdb/pebble/v2/record"
	"github.com/klauspost/compress/s2"
)

// The file is a header line, a seal, and a log of entries in LevelDB's format, which has the checksums.
// An entry is an S2 block of records. The first entries are a snapshot of all keys, an empty one
// follows, and each after that is a batch.
//
// The seal says how much of the log is known to be on disk, as eight bytes and then their CRC-32, both
// big-endian. The log's reader cannot tell a write that a crash has torn from other damage,
// but only what lies beyond the seal can be torn.
// It lags behind the log, since a tool such as tar takes a file's size before it reads the seal.
const (
	header        = "topmost embedded store %d\n"
	formatVersion = 2
	sealAt        = int64(len(header) - len("%d") + len("2"))
	logAt         = sealAt + 8 + crc32.Size
	sealLag       = 10 * time.Second
)

// syncFile is a variable so that tests can stand in for the disk.
var syncFile = (*os.File).Sync

// file is the store's file, in the current format.
type file struct {
	path   string
	handle *os.File
	log    *wal.Writer
	// unwritten is what log has put out, and belongs at logBytes.
	unwritten bytes.Buffer
	logBytes  int64
	// synced is how much of the log is on disk, and nextSeal how much was at sealedAt.
	synced, nextSeal, sealed int64
	sealedAt                 time.Time
	// These count the entries before compression.
	snapshotBytes, changeBytes int
}

func newFile(path string) *file {
	f := &file{path: path}
	f.log = wal.NewWriter(&f.unwritten)
	return f
}

// readFile gives apply the records at path. It returns nil if no file of the current format is there.
func readFile(path string, apply func(record) error) (f *file, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	rest := bytes.NewReader(data)
	var version int
	_, err = fmt.Fscanf(rest, header, &version)
	switch {
	case err != nil:
	case version > formatVersion:
		return nil, fmt.Errorf("%s has format %d, and this topmost reads up to %d: upgrade topmost", path, version, formatVersion)
	case version == formatVersion:
		f = newFile(path)
		err = f.replay(data, apply)
	default:
		err = readVersion1(rest, apply)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w): restore it from a backup, or move it away to start empty", path, err)
	}
	return f, nil
}

func (f *file) replay(data []byte, apply func(record) error) error {
	if int64(len(data)) < logAt {
		return io.ErrUnexpectedEOF
	}
	sealed := int64(binary.BigEndian.Uint64(data[sealAt:]))
	if !bytes.Equal(data[sealAt:logAt], sealOf(sealed)) {
		return errors.New("its header has a wrong checksum")
	}
	reader, count := wal.NewReader(bytes.NewReader(data[logAt:]), 0), &f.snapshotBytes
	var packed bytes.Buffer
	for readEntry(reader, &packed) {
		// The writer cannot start in the middle of a log, so it goes through the same entries.
		// If it then lags, the reader has skipped one.
		if end, _ := f.log.WriteRecord(packed.Bytes()); end != reader.Offset() {
			return fmt.Errorf("an entry is missing at byte %d", logAt+f.logBytes)
		}
		f.unwritten.Reset()
		f.logBytes = reader.Offset()
		entry, err := s2.Decode(nil, packed.Bytes())
		if err != nil {
			return err
		}
		if err := eachRecord(entry, apply); err != nil {
			return err
		}
		if *count += len(entry); len(entry) == 0 {
			count = &f.changeBytes
		}
	}
	if f.logBytes < sealed {
		return fmt.Errorf("%d bytes were saved, and only the first %d can be read", logAt+sealed, logAt+f.logBytes)
	}
	return nil
}

// readEntry reports whether there was a whole entry to read.
func readEntry(reader *wal.Reader, into *bytes.Buffer) bool {
	entry, err := reader.Next()
	if err == nil {
		into.Reset()
		_, err = into.ReadFrom(entry)
	}
	return err == nil
}

func sealOf(logBytes int64) []byte {
	length := binary.BigEndian.AppendUint64(nil, uint64(logBytes))
	return binary.BigEndian.AppendUint32(length, crc32.ChecksumIEEE(length))
}

// resume readies the file for appending, and cuts off a torn entry. It syncs, since
// a process that was killed may have left its last work only in the system's cache.
func (f *file) resume() (err error) {
	if f.handle, err = os.OpenFile(f.path, os.O_WRONLY, 0); err != nil {
		return err
	}
	size, err := f.handle.Seek(0, io.SeekEnd)
	if err == nil && size > logAt+f.logBytes {
		err = f.handle.Truncate(logAt + f.logBytes)
	}
	if err != nil {
		return err
	}
	defer dropFromCache(f.handle)
	f.synced, f.nextSeal, f.sealed = f.logBytes, f.logBytes, f.logBytes
	return errors.Join(syncFile(f.handle), syncFolder(filepath.Dir(f.path)))
}

// append returns once an entry is on disk. After a failure, the file takes no more.
func (f *file) append(entry []byte) error {
	before := f.logBytes
	err := f.write(entry)
	if err == nil {
		err = syncFile(f.handle)
	}
	if err != nil {
		// The writes will be refused, so they should not come back at the next start.
		return errors.Join(err, f.handle.Truncate(logAt+before))
	}
	f.changeBytes += len(entry)
	f.synced = f.logBytes
	return nil
}

// advanceSeal seals what has been on disk for sealLag.
func (f *file) advanceSeal() {
	if f != nil && time.Since(f.sealedAt) >= sealLag {
		f.seal(f.nextSeal)
		f.nextSeal, f.sealedAt = f.synced, time.Now()
	}
}

// seal needs no sync, as a seal that lags loses nothing.
func (f *file) seal(logBytes int64) {
	if logBytes > f.sealed {
		_, _ = f.handle.WriteAt(sealOf(logBytes), sealAt)
		f.sealed = logBytes
	}
}

func (f *file) write(entry []byte) error {
	f.unwritten.Reset()
	if _, err := f.log.WriteRecord(s2.Encode(nil, entry)); err != nil {
		return err
	}
	n, err := f.handle.WriteAt(f.unwritten.Bytes(), logAt+f.logBytes)
	f.logBytes += int64(n)
	return err
}

func (f *file) close() {
	if f != nil {
		_ = f.handle.Close() // all that counts was synced
	}
}

// syncFolder makes the names in a folder durable.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // it cannot, and writes a rename through instead
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	err = syncFile(folder)
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) { // as some shared folders say
		err = nil
	}
	return errors.Join(err, folder.Close())
}
