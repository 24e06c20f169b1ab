package httpapi

import (
	"bytes"
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// A compressor takes about a megabyte, so only this many work at once.
const maxCompressors = 32

// compressor packs replies in memory, so that no client can keep one of its slots.
type compressor struct {
	wrap  func(http.Handler) http.HandlerFunc
	slots chan struct{}
}

func newCompressor() compressor {
	wrap, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(1)) // these options are valid
	return compressor{wrap: wrap, slots: make(chan struct{}, maxCompressors)}
}

// serve runs a handler that has its answer at hand.
func (c compressor) serve(w http.ResponseWriter, r *http.Request, handler http.Handler) {
	if !strings.Contains(strings.ToLower(r.Header.Get("Accept-Encoding")), "gzip") {
		w.Header().Add("Vary", "Accept-Encoding")
		handler.ServeHTTP(w, r)
		return
	}
	packed := &heldReply{header: w.Header()}
	c.pack(packed, r, handler)
	if packed.Len() > 0 { // or the reply would go in chunks, whose end takes a write of its own
		w.Header().Set("Content-Length", strconv.Itoa(packed.Len()))
	}
	w.WriteHeader(cmp.Or(packed.status, http.StatusOK))
	_, _ = packed.WriteTo(w) // fails only if the client has gone
}

func (c compressor) pack(into *heldReply, r *http.Request, handler http.Handler) {
	c.slots <- struct{}{}
	defer func() { <-c.slots }()
	c.wrap(handler).ServeHTTP(into, r)
}

// heldReply is a reply that has yet to be sent.
type heldReply struct {
	bytes.Buffer
	header http.Header
	status int
}

func (h *heldReply) Header() http.Header    { return h.header }
func (h *heldReply) WriteHeader(status int) { h.status = status }
