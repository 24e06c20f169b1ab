package cli

import (
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/natefinch/atomic"
)

// input is a file or standard input.
type input struct {
	io.Reader
	close func() error
	// rewind goes back to the start. It is nil for a pipe.
	rewind func() error
}

func openInput(name string, stdin io.Reader) (*input, error) {
	in := &input{Reader: stdin, close: func() error { return nil }}
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		in.Reader, in.close = file, file.Close
	}
	if seeker, ok := in.Reader.(io.Seeker); ok {
		if start, err := seeker.Seek(0, io.SeekCurrent); err == nil {
			in.rewind = func() error {
				_, err := seeker.Seek(start, io.SeekStart)
				return err
			}
		}
	}
	return in, nil
}

// hold reads a pipe into memory, so that it can be read twice. A container may have no folder to write it to.
func (in *input) hold() error {
	if in.rewind != nil {
		return nil
	}
	text, err := io.ReadAll(in.Reader)
	held := bytes.NewReader(text)
	in.Reader, in.rewind = held, func() error {
		held.Reset(text)
		return nil
	}
	return err
}

// writeOutput lets write fill a file, or standard output. A file appears, or
// replaces an earlier one, only if write succeeds.
func writeOutput(name string, stdout io.Writer, write func(io.Writer) error) error {
	if name == "-" {
		return write(stdout)
	}
	// A device or a named pipe must not be replaced.
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(file), file.Close())
	}
	reader, writer := io.Pipe()
	saved := make(chan error, 1)
	go func() {
		err := atomic.WriteFile(name, reader)
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", name, err)
		}
		reader.CloseWithError(err)
		saved <- err
	}()
	err := write(writer)
	writer.CloseWithError(err)
	saveErr := <-saved
	return cmp.Or(err, saveErr)
}

// printWhole prints what write writes only once that has succeeded, since part of a CSV file looks like a whole one.
// It holds the text compressed, as a container may have no folder to write it to.
func printWhole(stdout io.Writer, write func(io.Writer) error) error {
	var held bytes.Buffer
	packer, _ := flate.NewWriter(&held, flate.BestSpeed) // that level is valid
	if err := write(packer); err != nil {
		return err
	}
	_ = packer.Close() // a buffer takes all
	_, err := io.Copy(stdout, flate.NewReader(&held))
	return err
}
