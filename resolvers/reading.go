package resolvers

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

var errNotRead = errors.New("the look ahead did not read a list of these standings")

// reading is one moment of one standings, with the profiles that its lists want.
// It serves all lists of a selection, and in a live turn, those of many subscribers.
type reading struct {
	leaderboard.Reading
	// numbers finds a question in the inquiry, which has each only once.
	numbers map[leaderboard.Question]int
	// top has the profiles of the best rows, and results those of the first positions.
	top, results join
	// joins has the profiles of each answer.
	joins []join
}

// join is the profiles of the first rows of a run.
type join struct {
	rows     int
	profiles []card.Lookup
}

// wanted is a list that a query selects.
type wanted struct {
	list
	profiles bool
}

func newReading(st *leaderboard.Standings) *reading {
	return &reading{Reading: leaderboard.Reading{Standings: st}, numbers: map[leaderboard.Question]int{}}
}

// ask adds lists, before the reading is made.
func (r *reading) ask(lists []wanted) {
	for _, l := range lists {
		r.Top, r.Positions = max(r.Top, l.top), max(r.Positions, l.positions)
		if l.profiles {
			r.top.rows, r.results.rows = max(r.top.rows, l.top), max(r.results.rows, l.positions)
		}
		for _, question := range l.questions {
			number, asked := r.numbers[question]
			if !asked {
				number = len(r.Questions)
				r.numbers[question] = number
				r.Questions, r.joins = append(r.Questions, question), append(r.joins, join{})
			}
			if l.profiles {
				r.joins[number].rows = question.Rows()
			}
		}
	}
}

// usersNamed returns the users whose own row is asked for, with its profile.
func (r *reading) usersNamed() (ids []string) {
	for i, question := range r.Questions {
		if question.Kind == leaderboard.AskAround && r.joins[i].rows == 1 {
			ids = append(ids, question.UserID)
		}
	}
	return ids
}

// eachJoin calls visit with each join, and the entries whose profiles it wants.
func (r *reading) eachJoin(visit func(*join, []leaderboard.Entry)) {
	if r.Err != nil {
		return
	}
	visit(&r.top, upTo(r.top.rows, r.Best))
	visit(&r.results, r.resultsUpTo(r.results.rows))
	for i := range r.joins {
		visit(&r.joins[i], upTo(r.joins[i].rows, r.Answers[i].Entries))
	}
}

func upTo[T any](n int, all []T) []T { return all[:min(n, len(all))] }

// joinReadings loads all the profiles that readings want, at once.
func (c *Config) joinReadings(ctx context.Context, readings ...*reading) {
	var ids []string
	for _, r := range readings {
		r.eachJoin(func(_ *join, entries []leaderboard.Entry) { ids = appendUserIDs(ids, entries) })
	}
	if len(ids) == 0 {
		return
	}
	// These users have entries, so the application's endpoint may be asked about them.
	profiles := c.Profiles.Users(ctx, ids, true)
	for _, r := range readings {
		r.eachJoin(func(j *join, entries []leaderboard.Entry) {
			j.profiles, profiles = profiles[:len(entries)], profiles[len(entries):]
		})
	}
}

func appendUserIDs(ids []string, entries []leaderboard.Entry) []string {
	ids = slices.Grow(ids, len(entries)+1) // with room for a viewer's row
	for i := range entries {
		ids = append(ids, entries[i].UserID)
	}
	return ids
}

// rows returns a list that was asked for.
func (r *reading) rows(l list) ([]model.Entry, error) {
	switch {
	case r.Err != nil:
		return nil, r.Err
	case l.top > r.Top:
		return nil, errNotRead
	}
	best := upTo(l.top, r.Best)
	rows := appendRows(make([]model.Entry, 0, len(best)+len(l.questions)), best, r.top, l.viewerID)
	for _, question := range l.questions {
		number, asked := r.numbers[question]
		if !asked {
			return nil, errNotRead
		}
		rows = appendRows(rows, r.Answers[number].Entries, r.joins[number], l.viewerID)
	}
	slices.SortFunc(rows, func(a, b model.Entry) int { return cmp.Compare(a.Position, b.Position) })
	return slices.CompactFunc(rows, func(a, b model.Entry) bool { return a.Position == b.Position }), nil
}

func appendRows(rows []model.Entry, entries []leaderboard.Entry, j join, viewerID string) []model.Entry {
	rows = slices.Grow(rows, len(entries))
	for i := range entries {
		row := newEntry(&entries[i], viewerID)
		if i < len(j.profiles) {
			row.User.Profile = &j.profiles[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// answer is page for a question whose reading may have failed.
func (r *reading) answer(question leaderboard.Question) (leaderboard.Page, error) {
	if _, asked := r.numbers[question]; !asked || r.Err != nil {
		return leaderboard.Page{}, cmp.Or(r.Err, errNotRead)
	}
	return r.page(question), nil
}

// page returns the answer to a question that was asked.
func (r *reading) page(question leaderboard.Question) leaderboard.Page {
	return r.Answers[r.numbers[question]]
}

// usersShown returns the users whose profiles these lists show.
func (r *reading) usersShown(lists []wanted) (ids []string) {
	for _, l := range lists {
		if !l.profiles {
			continue
		}
		ids = appendUserIDs(ids, upTo(l.top, r.Best))
		ids = appendUserIDs(ids, r.resultsUpTo(l.positions))
		for _, question := range l.questions {
			ids = appendUserIDs(ids, r.page(question).Entries)
		}
	}
	return ids
}
