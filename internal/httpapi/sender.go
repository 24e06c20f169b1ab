package httpapi

import (
	"net"
	"net/http"
	"sync"
)

// firstWriteBytes is how much of a reply net/http sends by itself, before the rest.
const firstWriteBytes = 4 << 10

var firstWrites = sync.Pool{New: func() any { return new([]byte) }}

// sender writes to a connection. It can join a reply's first two writes, since one more
// system call costs a top 50 about 8% of its rate. Nothing else may write meanwhile.
type sender struct {
	conn *net.TCPConn
	// first is nil unless writes are being joined, and then empty until the first has come.
	first *[]byte
}

func (s *sender) write(p []byte) (int, error) {
	switch {
	case s.first == nil:
		return s.conn.Write(p)
	case len(*s.first) == 0 && len(p) <= firstWriteBytes:
		*s.first = append(*s.first, p...)
		return len(p), nil
	}
	both := net.Buffers{*s.first, p}
	s.first = nil
	if _, err := both.WriteTo(s.conn); err != nil {
		return 0, err
	}
	return len(p), nil
}

// joining runs a function that writes a whole reply to w, and sends all of it.
func (s *sender) joining(w http.ResponseWriter, writeReply func()) {
	buffer := firstWrites.Get().(*[]byte)
	defer firstWrites.Put(buffer)
	*buffer = (*buffer)[:0]
	s.first = buffer
	defer s.sendFirst()
	writeReply()
	_ = http.NewResponseController(w).Flush() // fails only if the client has gone
}

// sendFirst sends a first write that no second one has followed.
func (s *sender) sendFirst() {
	first := s.first
	if first == nil {
		return
	}
	s.first = nil
	if _, err := s.conn.Write(*first); err != nil {
		_ = s.conn.Close() // net/http takes the reply as sent, and would go on to the next request
	}
}
