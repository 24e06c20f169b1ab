// Package histories keeps "recently viewed" lists in Redis sorted sets. Each atomic operation is one script in the lua folder.
package histories

import (
	"embed"

	"golang.org/x/sync/semaphore"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/jobs"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

//go:embed lua
var lua embed.FS

// Store is the histories under one key prefix. Its methods are safe for
// concurrent use, and validate the ids and text that they get unless they say otherwise.
type Store struct {
	conn *redisconn.Conn
	keys keys.Space

	// lists holds all history lists under one key. They are on another slot than any
	// history, so scripts cannot check them as they do a leaderboard's settings.
	lists     *redisconn.Cache[allLists, []history.List]
	listReads sharedReads[[]history.List]
	guests    history.GuestRules

	// hidden holds each list's hidden items under its id.
	hidden      *redisconn.Cache[string, hiddenItems]
	hiddenReads sharedReads[hiddenItems]
	checks      sharedReads[checkedHistory]
	// checking counts the views that are being checked for hidden items.
	checking *semaphore.Weighted

	counting Counting
	tally    *tally
	// rankings holds today's most viewed items under their list's generation.
	rankings     *redisconn.Cache[string, []history.Popularity]
	rankingReads sharedReads[[]history.Popularity]

	mergeChore, claimChore jobs.Chore[merger]
	retentionChore         jobs.Chore[retentionChange]
}

// New returns the histories of a store that has the current layout.
func New(conn *redisconn.Conn, space keys.Space, chores *jobs.Chores) *Store {
	s := &Store{conn: conn, keys: space, lists: redisconn.NewCache[allLists, []history.List](0)}
	s.hidden, s.checking = redisconn.NewCache[string, hiddenItems](0), semaphore.NewWeighted(checkedAtOnce)
	s.tally, s.rankings = newTally(), redisconn.NewCache[string, []history.Popularity](rankingsCacheBytes)
	s.mergeChore = jobs.NewChore(chores, "merge", s.mergeAll)
	s.claimChore = jobs.NewChore(chores, "claim", s.finishClaim)
	s.retentionChore = jobs.NewChore(chores, "retention", s.applyRetention)
	return s
}
