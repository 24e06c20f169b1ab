package resolvers

import (
	"cmp"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/auth/policy"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/tree"
)

// askTop never reaches the store. It raises a reading's Top to its Size.
const askTop leaderboard.Kind = "top"

// questionsOf returns what a field asks of standings, which may be nothing. The look-ahead calls
// it to read for all fields at one moment, and each resolver calls it again to find its answers.
func questionsOf(caller *auth.Caller, st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	if field.Err != nil {
		return nil, field.Err
	}
	switch field.Name {
	case "totalCount": // every reading has it
		return []leaderboard.Question{{Kind: askTop}}, nil
	case "top":
		return topQuestions(caller, field)
	case "entry":
		return aboutUser(caller, field, leaderboard.Question{Kind: leaderboard.AskAround})
	case "ahead":
		return aboutUser(caller, field, leaderboard.Question{Kind: leaderboard.AskAhead})
	case "around":
		return aroundQuestions(caller, field)
	case "among":
		return amongQuestions(field)
	case "rankOf":
		return rankQuestions(st, field)
	case "entries":
		return pageQuestions(st, field)
	case "results":
		return resultsQuestions(st, field)
	case "result":
		return resultQuestions(caller, st, field)
	case "finalCount":
		return ofResults(st, leaderboard.Question{Kind: leaderboard.AskResults}), nil
	case "cohort":
		return cohortQuestions(caller, st, field)
	case "cohorts":
		return cohortsQuestions(st, field)
	case "teams", "team", "teamCount":
		return teamQuestions(caller, st, field)
	case "tier":
		return aboutUser(caller, field, leaderboard.Question{Kind: leaderboard.AskTier})
	}
	return nil, nil
}

// aboutUser asks a question about the field's userId, or else the caller. With neither, it asks nothing.
func aboutUser(caller *auth.Caller, field *tree.Field, question leaderboard.Question) (_ []leaderboard.Question, err error) {
	question.UserID, err = caller.LookAs("userId", tree.OptionalArg[string](field, "userId"))
	if err != nil || question.UserID == "" {
		return nil, err
	}
	return []leaderboard.Question{question}, nil
}

func topQuestions(caller *auth.Caller, field *tree.Field) ([]leaderboard.Question, error) {
	best := leaderboard.Question{Kind: askTop, Size: tree.Arg[int](field, "first")}
	viewerID, err := caller.LookAs("viewerId", tree.OptionalArg[string](field, "viewerId"))
	if err := cmp.Or(err, valid.Count("first", best.Size)); err != nil {
		return nil, err
	}
	if viewerID == "" {
		return []leaderboard.Question{best}, nil
	}
	return []leaderboard.Question{best, leaderboard.EntryOf(viewerID)}, nil
}

func aroundQuestions(caller *auth.Caller, field *tree.Field) ([]leaderboard.Question, error) {
	above, below := tree.Arg[int](field, "above"), tree.Arg[int](field, "below")
	questions, err := aboutUser(caller, field, leaderboard.Question{Kind: leaderboard.AskAround, Above: above, Below: below})
	if err := cmp.Or(err, valid.Count("above", above), valid.Count("below", below), valid.Count("above + below", above+below)); err != nil {
		return nil, err
	}
	return questions, nil
}

func amongQuestions(field *tree.Field) ([]leaderboard.Question, error) {
	userIDs := tree.Arg[[]string](field, "userIds")
	if err := valid.IDs("userIds", userIDs); err != nil {
		return nil, err
	}
	return leaderboard.EntriesOf(userIDs), nil
}

func rankQuestions(st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	score, tiebreakers := tree.Arg[float64](field, "score"), tree.Arg[[]float64](field, "tiebreakers")
	if err := cmp.Or(leaderboard.CheckScore(score), st.Board.CheckTiebreakers(tiebreakers)); err != nil {
		return nil, err
	}
	question := leaderboard.Question{Kind: leaderboard.AskRank, Score: score}
	copy(question.Tiebreakers[:], tiebreakers)
	return []leaderboard.Question{question}, nil
}

func pageQuestions(st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	first, last, offset := tree.OptionalArg[int](field, "first"), tree.OptionalArg[int](field, "last"), tree.OptionalArg[int](field, "offset")
	after, before := tree.OptionalArg[string](field, "after"), tree.OptionalArg[string](field, "before")
	switch {
	case first != nil && last != nil:
		return nil, fault.BadInput("last", "cannot go with first")
	case offset != nil && (last != nil || after != nil || before != nil):
		return nil, fault.BadInput("offset", "goes only with first")
	}
	from, afterErr := cursor.Decode("after", cursorName(st), after)
	to, beforeErr := cursor.Decode("before", cursorName(st), before)
	err := cmp.Or(afterErr, beforeErr, valid.Count("first", orZero(first)), valid.Count("last", orZero(last)), valid.AtLeast("offset", offset, 0))
	if err != nil {
		return nil, err
	}
	page := leaderboard.PageRequest{
		After: from, Before: to, Size: policy.PageSize(field), Offset: orZero(offset),
		// A lone `before` means the page just before it.
		Backward: last != nil || first == nil && after == nil && before != nil,
	}
	return []leaderboard.Question{page.Question()}, nil
}

// cursorName ties cursors to a generation, as a leaderboard made anew may sort the other way.
func cursorName(st *leaderboard.Standings) string { return cursor.Name(st.Board.Generation, st.Key()) }

func resultsQuestions(st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	first, offset := tree.Arg[int](field, "first"), tree.Arg[int](field, "offset")
	if err := cmp.Or(valid.Count("first", first), valid.AtLeast("offset", &offset, 0)); err != nil {
		return nil, err
	}
	return ofResults(st, leaderboard.Question{Kind: leaderboard.AskResults, Size: first, Offset: offset}), nil
}

func resultQuestions(caller *auth.Caller, st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	questions, err := aboutUser(caller, field, leaderboard.Question{Kind: leaderboard.AskResult})
	return ofResults(st, questions...), err
}

// ofResults asks nothing of standings that get no results.
func ofResults(st *leaderboard.Standings, questions ...leaderboard.Question) []leaderboard.Question {
	if !st.GetsResults() {
		return nil
	}
	return questions
}

// cohortQuestion asks for a cohort's rows only if they are selected.
func cohortQuestion(st *leaderboard.Standings, field *tree.Field) leaderboard.Question {
	question := leaderboard.Question{Kind: leaderboard.AskCohort}
	if st.HasCohorts() && field.Selects("Cohort", "entries") {
		question.Size = st.Board.League.Size
	}
	return question
}

func cohortQuestions(caller *auth.Caller, st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	questions, err := aboutUser(caller, field, cohortQuestion(st, field))
	if !st.HasCohorts() {
		return nil, err
	}
	return questions, err
}

func cohortsQuestions(st *leaderboard.Standings, field *tree.Field) ([]leaderboard.Question, error) {
	first, offset := tree.Arg[int](field, "first"), tree.Arg[int](field, "offset")
	if err := cmp.Or(valid.Count("first", first), valid.AtLeast("offset", &offset, 0)); err != nil || !st.HasCohorts() {
		return nil, err
	}
	questions, question := make([]leaderboard.Question, first), cohortQuestion(st, field)
	for i := range questions {
		question.Number = offset + i + 1
		questions[i] = question
	}
	return questions, nil
}
