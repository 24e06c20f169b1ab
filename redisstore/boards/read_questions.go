package boards

import (
	"cmp"
	"slices"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// askAmong is for the own rows of Users, which cost Redis far less together than each in a question of its own.
const askAmong leaderboard.Kind = "among"

// question is a leaderboard.Question as read.lua takes it.
type question struct {
	Kind  leaderboard.Kind `json:"kind,omitempty"`
	User  string           `json:"user,omitempty"`
	Above int              `json:"above,omitempty"`
	Below int              `json:"below,omitempty"`
	Users []string         `json:"users,omitempty"`

	After    *redisconn.Place `json:"after,omitempty"`
	Before   *redisconn.Place `json:"before,omitempty"`
	Size     int              `json:"size,omitempty"`
	Offset   int              `json:"offset,omitempty"`
	Backward bool             `json:"backward,omitempty"`

	SortKey *sortKeyArg `json:"sortKey,omitempty"`
	Number  int         `json:"number,omitempty"`
	Team    string      `json:"team,omitempty"`
}

// newQuestions returns one for each that is asked, in order, except that
// several for users' own rows become one, which comes last.
func newQuestions(board *leaderboard.Board, asked []leaderboard.Question) (questions []question) {
	if len(asked) == 1 {
		return []question{newQuestion(board, asked[0])}
	}
	var users []string
	for _, q := range asked {
		if q.IsOwnRow() {
			users = append(users, q.UserID)
		} else {
			questions = append(questions, newQuestion(board, q))
		}
	}
	if users != nil {
		questions = append(questions, question{Kind: askAmong, Users: users})
	}
	return questions
}

// pagesOf returns a page for each of a reading's questions, from the answers to those that newQuestions made of them.
func pagesOf(reading *leaderboard.Reading, sent []question, answers []redisconn.Outcome[readAnswer]) ([]leaderboard.Page, error) {
	inOrder := make([]leaderboard.Page, len(answers))
	for i, answer := range answers {
		err := answer.Err
		if err == nil {
			inOrder[i], err = answer.Value.page(reading.Standings, sent[i].Kind, reading.Total)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(reading.Questions) == 1 || !slices.ContainsFunc(reading.Questions, leaderboard.Question.IsOwnRow) {
		return inOrder, nil
	}
	ownRows := byUser(inOrder[len(inOrder)-1].Entries)
	pages := make([]leaderboard.Page, len(reading.Questions))
	for i, q := range reading.Questions {
		if q.IsOwnRow() {
			pages[i] = leaderboard.Page{Entries: ownRows[q.UserID], Total: reading.Total}
		} else {
			pages[i], inOrder = inOrder[0], inOrder[1:]
		}
	}
	return pages, nil
}

func byUser(entries []leaderboard.Entry) map[string][]leaderboard.Entry {
	each := make(map[string][]leaderboard.Entry, len(entries))
	for i := range entries {
		each[entries[i].UserID] = entries[i : i+1 : i+1]
	}
	return each
}

func newQuestion(board *leaderboard.Board, q leaderboard.Question) question {
	asked := question{
		Kind: q.Kind, User: q.UserID, Above: q.Above, Below: q.Below, Number: q.Number, Team: q.TeamID,
		After: redisconn.PlaceOf(&q.After), Before: redisconn.PlaceOf(&q.Before), Size: q.Size, Offset: q.Offset, Backward: q.Backward,
	}
	if q.Kind == leaderboard.AskRank {
		asked.SortKey = new(newSortKeyArg(board, q.Score, q.Tiebreakers[:]))
	}
	return asked
}

// readAnswer is a cohort, if the rows are those of one, their places if they are no neighbours, and then the values of a run.
// A list inside it would cost Redis as much as a row.
type readAnswer struct {
	Cohort           *struct{ Number, Tier, Count int }
	Scattered        *scattered
	Index, FirstRank int
	Members          redisconn.Members
	Details          *[]*storedDetails
	// Results stands in for all else, where the question is of results.
	Results *resultsPage `script:"optional"`
}

// scattered has the index and the rank of each row.
type scattered struct{ Indexes, Ranks []int }

// place gives entries their positions and ranks.
func (s *scattered) place(entries []leaderboard.Entry) {
	for i := range entries {
		entries[i].Position, entries[i].Rank = s.Indexes[i]+1, s.Ranks[i]
	}
}

// page decodes an answer from standings that hold total entries.
func (a *readAnswer) page(st *leaderboard.Standings, kind leaderboard.Kind, total int) (leaderboard.Page, error) {
	if kind.IsAboutTeams() {
		return a.teamsPage(st.Board, kind)
	}
	if a.Results != nil {
		return a.Results.page(st.Board)
	}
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
	if err == nil && a.Scattered != nil {
		a.Scattered.place(entries)
	}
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
