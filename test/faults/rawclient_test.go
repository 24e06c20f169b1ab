package faults_test

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// rawClient posts over one connection and leaves the replies undecoded. A thousand clients that
// decoded as they went would starve each other for longer than the server waits for a request.
type rawClient struct {
	server  testkit.Client
	conn    net.Conn
	replies *bufio.Reader
}

// rawReply is comparable, so that equal replies need only one check.
type rawReply struct {
	status     int
	retryAfter string
	gzipped    bool
	body       string
}

// dialRaw returns a client whose connection has served a request, and so may stay idle.
func dialRaw(t *testing.T, server testkit.Client) *rawClient {
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(server.URL, "http://"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	client := &rawClient{server: server, conn: conn, replies: bufio.NewReader(conn)}
	reply, err := client.post(`{ __typename }`)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, reply.status)
	return client
}

func (c *rawClient) post(query string) (rawReply, error) {
	request, err := c.server.NewRequest(query, nil)
	if err != nil {
		return rawReply{}, err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	if err := c.conn.SetDeadline(time.Now().Add(2 * testkit.Patience)); err != nil {
		return rawReply{}, err
	}
	if err := request.Write(c.conn); err != nil {
		return rawReply{}, err
	}
	reply, err := http.ReadResponse(c.replies, request)
	if err != nil {
		return rawReply{}, err
	}
	defer func() { _ = reply.Body.Close() }()
	text, err := io.ReadAll(reply.Body)
	return rawReply{
		status:     reply.StatusCode,
		retryAfter: reply.Header.Get("Retry-After"),
		gzipped:    reply.Header.Get("Content-Encoding") == "gzip",
		body:       string(text),
	}, err
}

func (r rawReply) decode(t *testing.T) testkit.Response {
	var text io.Reader = strings.NewReader(r.body)
	if r.gzipped {
		var err error
		text, err = gzip.NewReader(text)
		require.NoError(t, err)
	}
	response := testkit.Response{T: t}
	require.NoError(t, json.NewDecoder(text).Decode(&response))
	return response
}
