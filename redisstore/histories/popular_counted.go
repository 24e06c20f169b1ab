package histories

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

// countingArg is the rules of lib/counted.lua for one kind of user in one list.
type countingArg struct {
	Days       int    `json:"days"`
	Most       int    `json:"most"`
	Generation string `json:"generation"`
}

// windowRange is the windows after one, up to and including another.
type windowRange struct{ After, Last int }

func countingArgOf(h history.History) *countingArg {
	return &countingArg{Days: h.List.WindowDays(), Most: h.MostCounted(), Generation: h.List.Generation}
}

// digests returns what stands for an item among those that count a user, under each secret.
//
// A plain hash would not do: the catalogue's ids could be tried against it. Nor would one that is
// the same for all users, since the others' histories would show which item it stands for.
func (s *Store) digests(h history.History, itemID string) []string {
	digests := make([]string, len(s.counting.Secrets))
	for i, secret := range s.counting.Secrets {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write([]byte("viewer\n" + h.List.Generation + "\n" + h.UserID + "\n" + itemID))
		digests[i] = base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:6])
	}
	return digests
}

// askToCount has record.lua note each of a history's visits that may count.
func (s *Store) askToCount(asked *redisconn.Batch[recordArgs, visitArg], jobs []*history.ViewJob) {
	h := jobs[0].In.History
	asked.Args.Counting, asked.Items[0].Counted = countingArgOf(h), s.keys.Counted(h.UserID, h.List.ID)
	asked.Rows += len(jobs)
	for i, job := range jobs {
		if visit := job.In.Visit; !visit.IsMerged || visit.CountedUntil != 0 {
			asked.Items[i].Digests, asked.Items[i].CountedUntil = s.digests(h, visit.ItemID), visit.CountedUntil
		}
	}
}

// carryCounted gives the visits of a merge the windows that count their first user, so that those do not count the second too.
func (s *Store) carryCounted(ctx context.Context, from history.History, visits []history.Visit) error {
	if from.List.PopularDays == nil {
		return nil
	}
	command := []any{"zmscore", s.keys.Counted(from.UserID, from.List.ID)}
	for _, visit := range visits {
		for _, digest := range s.digests(from, visit.ItemID) {
			command = append(command, digest)
		}
	}
	windows, err := redisconn.Get[[]*int](ctx, s.conn, command...)
	for i, last := range windows {
		if visit := &visits[i/len(s.counting.Secrets)]; last != nil {
			visit.CountedUntil = max(visit.CountedUntil, history.Day(*last))
		}
	}
	return err
}
