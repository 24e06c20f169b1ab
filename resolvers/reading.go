package resolvers

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/tree"
)

var errNotRead = errors.New("the look-ahead did not ask a question of these standings")

// reading is a leaderboard.Reading with the profiles that its fields show. It serves all
// fields that ask about one standings, and in a feed's turn, those of many subscribers.
type reading struct {
	leaderboard.Reading
	// numbers finds a question in Questions, which has each only once.
	numbers map[leaderboard.Question]int
	// top has the profiles of Best, and joins those of each of Answers.
	top   join
	joins []join
}

// join is the profiles of the first rows of a run.
type join struct {
	rows     int
	profiles []card.Lookup
}

// answer is what a reading found for a question, with the profiles of those rows that show one.
type answer struct {
	leaderboard.Page
	profiles []card.Lookup
	// final, for a question that is of results, is nil if there are none.
	final *leaderboard.Final
}

func newReading(st *leaderboard.Standings) *reading {
	return &reading{Reading: leaderboard.Reading{Standings: st}, numbers: map[leaderboard.Question]int{}}
}

// ask adds the questions of some fields, and reports whether they have any. It passes
// over a field whose arguments are wrong, which fails when it is resolved.
func (r *reading) ask(caller *auth.Caller, fields ...*tree.Field) (asked bool) {
	for _, field := range fields {
		questions, _ := questionsOf(caller, r.Standings, field)
		withProfiles := showsProfiles(field)
		r.Tiers = r.Tiers || len(questions) > 0 && r.Standings.Board.HasLeagueIn(r.Standings.Period) && showsTiers(field)
		r.Yesterday = r.Yesterday || len(questions) > 0 && r.Standings.Board.RankMovement && field.Selects("Entry", "rankYesterday")
		for _, question := range questions {
			asked = true
			if j := r.add(question); withProfiles {
				j.rows = max(j.rows, question.Rows())
			}
		}
	}
	return asked
}

func (r *reading) add(question leaderboard.Question) *join {
	if question.Kind == askTop {
		r.Top = max(r.Top, question.Size)
		return &r.top
	}
	number, known := r.numbers[keyOf(question)]
	if !known {
		number = len(r.Questions)
		r.numbers[keyOf(question)] = number
		r.Questions, r.joins = append(r.Questions, question), append(r.joins, join{})
	}
	r.Questions[number].Size = max(r.Questions[number].Size, question.Size)
	return &r.joins[number]
}

// firstResults stands for each page that starts the results. They share one answer, as all lists of the best rows do.
var firstResults = leaderboard.Question{Kind: leaderboard.AskResults}

// keyOf returns what a question stands under in numbers.
func keyOf(question leaderboard.Question) leaderboard.Question {
	if question.Kind == leaderboard.AskResults && question.Offset == 0 {
		return firstResults
	}
	return question
}

// sharedRows is how many of questionRows are those of the first results.
func (r *reading) sharedRows() int {
	if number, asked := r.numbers[firstResults]; asked {
		return r.Questions[number].Weight()
	}
	return 0
}

// questionRows is the weight of Questions, which is at least the rows that they ask for.
func (r *reading) questionRows() (rows int) {
	for _, question := range r.Questions {
		rows += question.Weight()
	}
	return rows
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

// joinReadings loads all the profiles that readings show, at once.
func (c *Config) joinReadings(ctx context.Context, readings ...*reading) {
	teamIDs, teamJoins := teamsShown(readings)
	var ids []string
	for _, r := range readings {
		r.eachJoin(func(_ *join, entries []leaderboard.Entry) { ids = appendUserIDs(ids, entries) })
	}
	if len(ids)+len(teamIDs) == 0 {
		return
	}
	// These users have entries, so the application's endpoint may be asked about them.
	profiles := c.Profiles.UsersAndTeams(ctx, ids, teamIDs)
	for _, r := range readings {
		r.eachJoin(func(j *join, entries []leaderboard.Entry) {
			j.profiles, profiles = profiles[:len(entries)], profiles[len(entries):]
		})
	}
	for _, j := range teamJoins {
		j.profiles, profiles = profiles[:j.rows], profiles[j.rows:]
	}
}

// eachJoin calls use with each join, and the entries whose profiles it is for.
func (r *reading) eachJoin(use func(*join, []leaderboard.Entry)) {
	if r.Err != nil {
		return
	}
	use(&r.top, upTo(r.top.rows, r.Best))
	for i := range r.joins {
		if !r.Questions[i].Kind.IsAboutTeams() {
			use(&r.joins[i], upTo(r.joins[i].rows, r.Answers[i].Entries))
		}
	}
}

func (r *reading) answerTo(question leaderboard.Question) (answer, error) {
	switch {
	case r.Err != nil:
		return answer{}, r.Err
	case question.Kind == askTop && question.Size <= r.Top:
		return answer{Page: leaderboard.Page{Entries: upTo(question.Size, r.Best), Total: r.Total}, profiles: r.top.profiles}, nil
	}
	number, asked := r.numbers[keyOf(question)]
	if !asked {
		return answer{}, errNotRead
	}
	found := answer{Page: r.Answers[number], profiles: r.joins[number].profiles, final: r.Final}
	if question.Kind == leaderboard.AskResults {
		within, _ := slices.BinarySearchFunc(found.Entries, question.Offset+question.Size+1, func(entry leaderboard.Entry, position int) int {
			return cmp.Compare(entry.Position, position)
		})
		found.Entries = found.Entries[:within]
	}
	return found, nil
}

// profilesShown names the users and teams whose profiles some fields show.
func (r *reading) profilesShown(caller *auth.Caller, fields []*tree.Field) (ids []string) {
	for _, field := range fields {
		if !showsProfiles(field) {
			continue
		}
		questions, _ := questionsOf(caller, r.Standings, field)
		for _, question := range questions {
			found, _ := r.answerTo(question) // a field that fails shows nobody
			ids = appendUserIDs(ids, found.Entries)
			for _, team := range found.Teams {
				ids = append(ids, live.Team(team.TeamID))
			}
		}
	}
	return ids
}
