// Package security_test checks the guards that let browsers call the server directly.
package security_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// serve starts a server with a key and a secret, on the embedded store.
func serve(t testing.TB, flags ...string) *testkit.Server {
	return testkit.Embedded(t).Serve(t, flags...)
}

// headers are a request's; "Host" replaces the one in the URL.
type headers = map[string]string

// reply is an HTTP response, and the GraphQL one inside it if there is any.
type reply struct {
	testkit.Response
	body string
}

var plainClient = &http.Client{Timeout: testkit.Patience, Transport: &http.Transport{DisableCompression: true, DisableKeepAlives: true}}

// send makes one request, with the client's credential. A body is JSON unless the headers say otherwise.
func send(t testing.TB, c testkit.Client, method, target string, header headers, body io.Reader) reply {
	t.Helper()
	return sendOnly(t, c, method, target, header, body).decoded()
}

func sendOnly(t testing.TB, c testkit.Client, method, target string, header headers, body io.Reader) reply {
	t.Helper()
	request, err := http.NewRequest(method, c.URL+target, body)
	require.NoError(t, err)
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.Credential != "" {
		request.Header.Set("Authorization", "Bearer "+c.Credential)
	}
	for name, value := range header {
		request.Header.Set(name, value)
	}
	request.Host = header["Host"]
	response, err := plainClient.Do(request)
	require.NoError(t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return reply{testkit.Response{Status: response.StatusCode, Header: response.Header, T: t}, string(text)}
}

func (r reply) decoded() reply {
	_ = json.Unmarshal([]byte(r.body), &r.Response) // not every route speaks GraphQL
	return r
}

func post(t testing.TB, c testkit.Client, header headers, query string) reply {
	t.Helper()
	return send(t, c, http.MethodPost, "/graphql", header, strings.NewReader(encode(testkit.Vars{"query": query})))
}

func get(t testing.TB, c testkit.Client, target string, header headers) reply {
	t.Helper()
	return send(t, c, http.MethodGet, target, header, nil)
}

func encode(value any) string {
	text, _ := json.Marshal(value) // tests pass only plain data
	return string(text)
}

// codeOf returns the first error's code, or "" if there is none.
func codeOf(r testkit.Response) string {
	if len(r.Errors) == 0 {
		return ""
	}
	return r.Errors[0].Extensions.Code
}

// requireRefusal checks that a request was not executed, and why.
func requireRefusal(t testing.TB, r testkit.Response, status int, code string) {
	t.Helper()
	require.Equal(t, code, codeOf(r), r.Errors)
	require.Equal(t, status, r.Status)
	require.Nil(t, r.Data)
}

func requireNoStart(t *testing.T, cause string, flags ...string) {
	t.Helper()
	code, _, stderr := testkit.Run(t, "", append([]string{"--listen", "127.0.0.1:0", "--data-dir", t.TempDir()}, flags...)...)
	require.Equal(t, 1, code, stderr)
	require.Contains(t, stderr, cause)
}

// repeat joins n copies of text, with each one's number in place of "#".
func repeat(n int, text string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(i)))
	}
	return b.String()
}
