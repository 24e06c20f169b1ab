package httpapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/fault"
)

const (
	maxBodyBytes = 4 << 20
	// Bodies past smallBodyBytes share maxUploadBytes, which bounds the memory
	// that they take without letting slow senders hold up ordinary requests.
	smallBodyBytes = 64 << 10
	maxUploadBytes = 32 << 20
)

// rejection is a request that cannot be read, with the status that says why.
type rejection struct {
	status int
	err    error
}

func reject(status int, field, format string, args ...any) *rejection {
	return &rejection{status, fault.BadInput(field, format, args...)}
}

// readRequest reads GraphQL's parameters from a GET or a JSON POST. Only JSON is
// taken because no form or simple cross-site request can send it. Call done at
// the end of the request, whatever the result.
func (s *server) readRequest(r *http.Request) (params *graphql.RawParams, done func(), _ *rejection) {
	var rejected *rejection
	params, done = new(graphql.RawParams), func() {}
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case r.Method == http.MethodGet:
		rejected = readQueryString(r, params)
	case r.Method != http.MethodPost:
		rejected = reject(http.StatusMethodNotAllowed, "method", "must be GET or POST")
	case mediaType != plainJSON:
		rejected = reject(http.StatusUnsupportedMediaType, "Content-Type", "must be application/json")
	default:
		var body []byte
		var held int64
		if body, held, rejected = s.readBody(r); held > 0 {
			done = func() { s.uploads.Release(held) }
		}
		if rejected == nil {
			rejected = decode("body", body, params)
		}
	}
	if rejected == nil && params.Query == "" && params.Extensions["persistedQuery"] == nil {
		rejected = reject(http.StatusBadRequest, "query", "is missing")
	}
	return params, done, rejected
}

func readQueryString(r *http.Request, params *graphql.RawParams) *rejection {
	values := r.URL.Query()
	params.Query, params.OperationName = values.Get("query"), values.Get("operationName")
	return cmp.Or(
		decode("variables", []byte(cmp.Or(values.Get("variables"), "null")), &params.Variables),
		decode("extensions", []byte(cmp.Or(values.Get("extensions"), "null")), &params.Extensions),
	)
}

// readBody also returns how much of the upload budget the body holds.
func (s *server) readBody(r *http.Request) (_ []byte, held int64, _ *rejection) {
	tooLarge := func() *rejection {
		return reject(http.StatusRequestEntityTooLarge, "body", "is larger than %d bytes", maxBodyBytes)
	}
	if r.ContentLength > maxBodyBytes {
		return nil, 0, tooLarge()
	}
	var body bytes.Buffer
	body.Grow(int(min(r.ContentLength, smallBodyBytes)) + bytes.MinRead)
	_, err := body.ReadFrom(io.LimitReader(r.Body, smallBodyBytes))
	if err == nil && body.Len() == smallBodyBytes {
		if held = r.ContentLength; held < 0 {
			held = maxBodyBytes
		}
		if !s.uploads.TryAcquire(held) {
			return nil, 0, &rejection{http.StatusServiceUnavailable, errOverloaded}
		}
		_, err = body.ReadFrom(io.LimitReader(r.Body, maxBodyBytes-smallBodyBytes+1))
	}
	switch {
	case err != nil:
		return nil, held, reject(http.StatusBadRequest, "body", "did not arrive whole and in time")
	case body.Len() > maxBodyBytes:
		return nil, held, tooLarge()
	}
	return body.Bytes(), held, nil
}

// decode never quotes its input in an error.
func decode(field string, text []byte, into any) *rejection {
	if !utf8.Valid(text) { // the decoder would map different ids to one
		return reject(http.StatusBadRequest, field, "is not valid UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return reject(http.StatusBadRequest, cmp.Or(wrong.Field, field), "must not be a JSON %s", wrong.Value)
	}
	if err != nil || len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		return reject(http.StatusBadRequest, field, "is not valid JSON")
	}
	return nil
}
