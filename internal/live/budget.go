package live

import (
	"sync"
	"time"

	"github.com/topmost/topmost/internal/quota"
)

const (
	// maxTurns is how many feeds may be at work at once. Each makes one event at
	// a time, so however large the crowd, few goroutines compete with a request.
	maxTurns = 16
	// longestTurn is how long a turn counts. One that takes longer is waiting for a dead
	// shard or a slow endpoint, and must not hold up other feeds.
	longestTurn = 50 * time.Millisecond
	// maxRest is the most that a turn is followed by rest, as a multiple of its length.
	maxRest = 3
)

// budget is the share of a server that events may take.
type budget struct {
	turns chan struct{}
	// running counts the requests in progress.
	running func() int
	// memory holds what each turn reads.
	memory *quota.Memory
}

func newBudget() *budget {
	return &budget{turns: make(chan struct{}, maxTurns), running: func() int { return 0 }, memory: new(quota.Memory)}
}

// spend runs one turn when there is room. It then rests as long again for each request that is running.
func (b *budget) spend(turn func()) {
	b.turns <- struct{}{}
	release := sync.OnceFunc(func() { <-b.turns })
	defer release()
	start := time.Now()
	expiry := time.AfterFunc(longestTurn, release)
	turn()
	expiry.Stop()
	time.Sleep(min(time.Since(start), longestTurn) * time.Duration(min(b.running(), maxRest)))
}
