package boards

import (
	"cmp"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// question is a leaderboard.Question as read.lua takes it.
type question struct {
	Kind  leaderboard.Kind `json:"kind,omitempty"`
	User  string           `json:"user,omitempty"`
	Above int              `json:"above,omitempty"`
	Below int              `json:"below,omitempty"`

	After    *redisconn.Place `json:"after,omitempty"`
	Before   *redisconn.Place `json:"before,omitempty"`
	Size     int              `json:"size,omitempty"`
	Offset   int              `json:"offset,omitempty"`
	Backward bool             `json:"backward,omitempty"`

	SortKey *sortKeyArg `json:"sortKey,omitempty"`
	Number  int         `json:"number,omitempty"`
}

func newQuestion(board *leaderboard.Board, q leaderboard.Question) question {
	asked := question{
		Kind: q.Kind, User: q.UserID, Above: q.Above, Below: q.Below, Number: q.Number,
		After: redisconn.PlaceOf(&q.After), Before: redisconn.PlaceOf(&q.Before), Size: q.Size, Offset: q.Offset, Backward: q.Backward,
	}
	if q.Kind == leaderboard.AskRank {
		asked.SortKey = new(newSortKeyArg(board, q.Score, q.Tiebreakers[:]))
	}
	return asked
}

// readAnswer is a cohort, if the rows are those of one, and then the values of a run.
// A list inside it would cost Redis as much as a row.
type readAnswer struct {
	Cohort           *struct{ Number, Tier, Count int }
	Index, FirstRank int
	Members          redisconn.Members
	Details          *[]*storedDetails
}

// page decodes an answer from standings that hold total entries.
func (a *readAnswer) page(st *leaderboard.Standings, total int) (leaderboard.Page, error) {
	page, from := leaderboard.Page{Total: total, Rank: a.FirstRank}, rankingOf(st)
	if a.Cohort != nil {
		tier, err := tierNamed(st.Board, a.Cohort.Tier)
		if err != nil {
			return page, err
		}
		page.Cohort = &leaderboard.Cohort{Standings: st, Number: a.Cohort.Number, Tier: tier, Count: a.Cohort.Count}
		page.Total, from = a.Cohort.Count, inGroup
	}
	rows := run{Index: a.Index, FirstRank: a.FirstRank, Members: a.Members, Details: a.Details}
	entries, err := rows.entries(st.Board, from)
	page.Entries, page.HasPrevious, page.HasNext = entries, a.Index > 0, a.Index+len(entries) < page.Total
	return page, err
}

func rankingOf(st *leaderboard.Standings) ranking {
	if st.Segment != "" {
		return inGroup
	}
	return inWhole
}

// run is neighbouring rows, from standings.run in lib/standings.lua.
type run struct {
	Index, FirstRank int
	Members          redisconn.Members
	// Details is nil if no entry has any.
	Details *[]*storedDetails
}

func (r *run) entries(board *leaderboard.Board, from ranking) ([]leaderboard.Entry, error) {
	details, err := redisconn.ForEachRow(r.Members, *cmp.Or(r.Details, new([]*storedDetails)))
	if err != nil {
		return nil, err
	}
	entries := make([]leaderboard.Entry, len(r.Members))
	for i, member := range r.Members {
		entry := &entries[i]
		*entry, err = storedEntry{Member: member.Name, Score: member.Score, Details: details[i]}.decode(board, from)
		if err != nil {
			return nil, err
		}
		entry.Position, entry.Rank = r.Index+i+1, r.FirstRank
		if i > 0 {
			entry.Rank = board.Ties.RankBelow(&entries[i-1], entry)
		}
	}
	return entries, nil
}
