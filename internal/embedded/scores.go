package embedded

import (
	"math"
	"strconv"

	"github.com/alicebob/miniredis/v2/server"
)

// writeScore writes a score so that a script's tonumber reads it exactly. miniredis would
// write 3000000000 as 3e+9, and its Lua takes text with no decimal point for an int64.
func writeScore(peer *server.Peer, score float64) {
	decimals := -1 // as many as the score needs
	if math.Abs(score) >= 1<<62 {
		decimals = 1
	}
	peer.WriteBulk(strconv.FormatFloat(score, 'f', decimals, 64))
}

// readScore answers ZSCORE if the key has that member, and reports whether it did.
func (s *Store) readScore(peer *server.Peer, key, member string) bool {
	scores, _ := s.redis.SortedSet(key) // nil for a key that is no sorted set
	score, found := scores[member]
	if found {
		writeScore(peer, score)
	}
	return found
}
