// Package adopt reads hand-made sorted sets. It sends their Redis nothing but reads.
package adopt

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/topmost/topmost/internal/redisconn"
)

// readWhole returns a sorted set's members, lowest first. It scans them and then sorts them,
// since pages of the set would miss a member who crossed from one to another meanwhile.
func readWhole(ctx context.Context, from *redisconn.Conn, key string) (members redisconn.Members, _ error) {
	if err := from.ScanSorted(ctx, key, func(m redisconn.Member) { members = append(members, m) }); err != nil {
		return nil, err
	}
	// A scan can return a member twice.
	slices.SortFunc(members, func(a, b redisconn.Member) int { return strings.Compare(a.Name, b.Name) })
	members = slices.CompactFunc(members, func(a, b redisconn.Member) bool { return a.Name == b.Name })
	slices.SortFunc(members, func(a, b redisconn.Member) int {
		return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Name, b.Name))
	})
	return members, nil
}
