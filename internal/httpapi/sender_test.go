package httpapi

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func connected(t *testing.T) (*sender, net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	client, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	accepted, err := listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { _, _, _ = listener.Close(), client.Close(), accepted.Close() })
	require.NoError(t, client.SetReadDeadline(time.Now().Add(time.Minute)))
	return &sender{conn: accepted.(*net.TCPConn)}, client
}

func TestJoinedWritesArriveWholeAndInOrder(t *testing.T) {
	s, client := connected(t)
	for _, sizes := range [][]int{{}, {10}, {firstWriteBytes}, {firstWriteBytes + 1}, {firstWriteBytes, 1}, {firstWriteBytes, 9000, 7}} {
		t.Run(fmt.Sprint(sizes), func(t *testing.T) {
			want := []byte{}
			s.joining(httptest.NewRecorder(), func() {
				for i, size := range sizes {
					part := bytes.Repeat([]byte{byte('a' + i)}, size)
					want = append(want, part...)
					n, err := s.write(part)
					require.NoError(t, err)
					require.Equal(t, size, n)
					clear(part) // as net/http uses its buffer again
				}
			})
			got := make([]byte, len(want))
			_, err := io.ReadFull(client, got)
			require.NoError(t, err)
			require.Equal(t, want, got)
		})
	}
}

func TestAHeldWriteThatFailsEndsTheConnection(t *testing.T) {
	s, client := connected(t)
	require.NoError(t, s.conn.SetWriteDeadline(time.Now().Add(-time.Second)))
	s.joining(httptest.NewRecorder(), func() {
		_, err := s.write([]byte("held"))
		require.NoError(t, err)
	})
	got, err := io.ReadAll(client)
	require.NoError(t, err)
	require.Empty(t, got)
}
