package security_test

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const tick = 10 * time.Millisecond

// startRequest sends the start of a request, and leaves the connection open.
func startRequest(t *testing.T, c testkit.Client, text string) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.URL, "http://"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = io.WriteString(conn, text)
	require.NoError(t, err)
	return conn
}

func startUpload(t *testing.T, c testkit.Client, declared, sent int) net.Conn {
	head := fmt.Sprintf("POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n", declared)
	if c.Credential != "" {
		head += "Authorization: Bearer " + c.Credential + "\r\n"
	}
	return startRequest(t, c, head+"\r\n"+strings.Repeat(" ", sent))
}

// readAll returns once the server has closed the connection.
func readAll(t *testing.T, conn net.Conn) string {
	require.NoError(t, conn.SetReadDeadline(time.Now().Add(testkit.Patience)))
	text, err := io.ReadAll(conn)
	require.NoError(t, err)
	return string(text)
}

// The clients wait side by side, because these are real timeouts.
func TestSlowClientsAreCutOffButSubscribersAreNot(t *testing.T) {
	t.Parallel()
	server := testkit.Embedded(t).Hurried().Serve(t)
	ann := server.As(t, "ann")
	var subscribers []*testkit.Subscription
	for _, transport := range testkit.Transports {
		subscribers = append(subscribers, ann.Subscribe(t, transport, `subscription { history { totalCount } }`, nil))
	}
	silent := startRequest(t, ann, "")
	halfHeader := startRequest(t, ann, "POST /graphql HTTP/1.1\r\nHost: localhost\r\n")
	halfBody := startUpload(t, ann, 100, 50)
	noInit, _ := ann.Dial(t, nil)

	require.Empty(t, readAll(t, silent))
	require.Empty(t, readAll(t, halfHeader))
	_, err := noInit.Read()
	require.EqualValues(t, 4408, websocket.CloseStatus(err), err)
	require.Contains(t, readAll(t, halfBody), "body: did not arrive whole and in time")

	ann.Must(`mutation { recordView(input: {itemId: "a"}) { __typename } }`, nil)
	for _, subscriber := range subscribers {
		subscriber.Until("history.totalCount", "1")
	}
}

func TestHeadersAreBounded(t *testing.T) {
	t.Parallel()
	require.Equal(t, 431, get(t, serve(t).Client, "/graphql?query="+strings.Repeat("x", 70<<10), nil).Status)
}
