package httpapi

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/gateway"
	"github.com/topmost/topmost/internal/quota"
)

const (
	maxBodyBytes = 4 << 20
	// Larger bodies also count against the caller's allowance for uploads, which keeps
	// slow senders from holding the memory that ordinary requests need.
	smallBodyBytes = 64 << 10
)

// rejection is a request that cannot be read, with the status that says why, or 0 to let the error decide.
type rejection struct {
	status int
	err    error
}

func reject(status int, field, format string, args ...any) *rejection {
	return &rejection{status, fault.BadInput(field, format, args...)}
}

// readRequest reads GraphQL's parameters from a GET or a JSON POST. Only JSON is
// taken because no form or simple cross-site request can send it. If release is
// not nil, the body is large: call it at the end of the request, whether or not it was rejected.
func (s *server) readRequest(ctx context.Context, r *http.Request) (params *graphql.RawParams, release func(), rejected *rejection) {
	params = new(graphql.RawParams)
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case r.Method == http.MethodGet:
		rejected = readQueryString(ctx, r, params)
	case r.Method != http.MethodPost:
		rejected = reject(http.StatusMethodNotAllowed, "method", "must be GET or POST")
	case mediaType != plainJSON:
		rejected = reject(http.StatusUnsupportedMediaType, "Content-Type", "must be application/json")
	default:
		var body []byte
		body, release, rejected = s.readBody(ctx, r)
		if rejected == nil {
			rejected = admitAndDecode(ctx, "body", body, params)
		}
	}
	if rejected == nil && params.Query == "" && params.Extensions["persistedQuery"] == nil {
		rejected = reject(http.StatusBadRequest, "query", "is missing")
	}
	return params, release, rejected
}

func readQueryString(ctx context.Context, r *http.Request, params *graphql.RawParams) *rejection {
	// A parameter is parsed much like a header.
	if err := quota.From(ctx).Take(len(r.URL.RawQuery) + headerLineBytes*strings.Count(r.URL.RawQuery, "&")); err != nil {
		return &rejection{0, err}
	}
	values := r.URL.Query()
	params.Query, params.OperationName = values.Get("query"), values.Get("operationName")
	variables, extensions := cmp.Or(values.Get("variables"), "null"), cmp.Or(values.Get("extensions"), "null")
	if rejected := admitAndDecode(ctx, "variables", []byte(variables), &params.Variables); rejected != nil {
		return rejected
	}
	return admitAndDecode(ctx, "extensions", []byte(extensions), &params.Extensions)
}

func (s *server) readBody(ctx context.Context, r *http.Request) (_ []byte, release func(), _ *rejection) {
	tooLarge := func() *rejection {
		return reject(http.StatusRequestEntityTooLarge, "body", "is larger than %d bytes", maxBodyBytes)
	}
	if r.ContentLength > maxBodyBytes {
		return nil, nil, tooLarge()
	}
	var body bytes.Buffer
	body.Grow(int(min(r.ContentLength, readAhead)) + bytes.MinRead)
	reservation := quota.From(ctx)
	_, err := body.ReadFrom(reservation.Reader(io.LimitReader(r.Body, smallBodyBytes)))
	if err == nil && body.Len() == smallBodyBytes {
		release = s.admitUpload(r, auth.From(ctx))
		if release == nil {
			return nil, nil, &rejection{http.StatusServiceUnavailable, gateway.ErrOverloaded}
		}
		_, err = body.ReadFrom(reservation.Reader(io.LimitReader(r.Body, maxBodyBytes-smallBodyBytes+1)))
	}
	switch {
	case reservation.Err() != nil:
		return nil, release, &rejection{0, reservation.Err()}
	case err != nil:
		return nil, release, reject(http.StatusBadRequest, "body", "did not arrive whole and in time")
	case body.Len() > maxBodyBytes:
		return nil, release, tooLarge()
	}
	return body.Bytes(), release, nil
}

// admitUpload takes a body's share of the upload budget. It returns nil if there is no room.
func (s *server) admitUpload(r *http.Request, caller *auth.Caller) (release func()) {
	size := int(r.ContentLength)
	if size < 0 {
		size = maxBodyBytes
	}
	release, _ = s.uploads.Take(caller.Account(), size, caller.Allowance.UploadBytes, caller.Allowance.SharedUploadBytes)
	return release
}

func admitAndDecode(ctx context.Context, field string, text []byte, into any) *rejection {
	if err := gateway.AdmitJSON(text, auth.From(ctx).Allowance, quota.From(ctx)); err != nil {
		return &rejection{0, err}
	}
	return decode(field, text, into)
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
