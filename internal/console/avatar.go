package console

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
)

// tiles are shapes that fill a 40 × 40 square centred on the origin.
var tiles = [...]string{
	"M-20-20A40 40 0 0 1 20 20H-20Z",                    // quarter circle
	"M-20-20H0A20 20 0 0 1 20 0V20H0A20 20 0 0 1-20 0Z", // leaf
	"M-20 20V0A20 20 0 0 1 20 0V20Z",                    // arch
	"M-16 0A16 16 0 0 1 16 0A16 16 0 0 1-16 0Z",         // disc
}

func serveAvatar(w http.ResponseWriter, r *http.Request) {
	seed, ok := strings.CutSuffix(r.PathValue("file"), ".svg")
	if !ok {
		http.NotFound(w, r)
		return
	}
	h := w.Header()
	h.Set("Content-Type", "image/svg+xml")
	h.Set("Content-Security-Policy", "default-src 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "public, max-age=86400")
	_, _ = fmt.Fprint(w, avatar(seed)) // A failed write means the browser has gone.
}

// avatar draws four tiles in neighbouring hues. Only the seed's hash is used,
// so nothing a caller writes can reach the markup.
func avatar(seed string) string {
	sum := sha256.Sum256([]byte(seed))
	hue := int(sum[0]) * 360 / 256

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 80">`+
		`<path d="M0 0H80V80H0Z" fill="hsl(%d,75%%,88%%)"/>`, hue)
	for i, lightness := range [...]int{58, 42, 68, 50} {
		shape, quarters := tiles[int(sum[1+i])%len(tiles)], int(sum[5+i])%4
		fmt.Fprintf(&svg, `<path d="%s" transform="translate(%d %d) rotate(%d)" fill="hsl(%d,62%%,%d%%)"/>`,
			shape, 20+i%2*40, 20+i/2*40, quarters*90, (hue+i*14)%360, lightness)
	}
	svg.WriteString("</svg>")
	return svg.String()
}
