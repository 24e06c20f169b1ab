package resolvers

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/tree"
	"github.com/topmost/topmost/redisstore/boards"
)

// response is what the resolvers of one reply or event share.
type response struct {
	// readByID fills found, which has the leaderboards that each root field names.
	readByID sync.Once
	found    map[*tree.Field][]boards.Found
	// early has the readings that came with those leaderboards, and event the one that came with an event.
	early atomic.Pointer[map[origin][]*reading]
	event *reading
	// late has, for any other origin, a function that makes its readings once.
	late sync.Map

	// exporting lets one exportUser run at a time, which is what its price allows for.
	exporting sync.Mutex
}

type responseKey struct{}

func withResponse(ctx context.Context, r *response) context.Context {
	return context.WithValue(ctx, responseKey{}, r)
}

func responseOf(ctx context.Context) *response { return ctx.Value(responseKey{}).(*response) }

// earlyReading returns nil if the standings were not read with their leaderboard.
func (r *response) earlyReading(from origin, st *leaderboard.Standings) *reading {
	if early := r.early.Load(); early != nil {
		return findReading((*early)[from], st)
	}
	return r.event
}
