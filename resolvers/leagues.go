package resolvers

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

// tierList is a question for the league's current standings, which are nil if there is nothing to ask.
func tierList(caller *auth.Caller, board *leaderboard.Board, userID *string) (*leaderboard.Standings, list, error) {
	id, err := caller.LookAs("userId", userID)
	if err != nil || id == "" || board.League == nil {
		return nil, list{}, err
	}
	current, err := board.Standings(nil, nil, nil)
	return current, list{questions: []leaderboard.Question{{Kind: leaderboard.AskTier, UserID: id}}}, err
}

func (r leaderboards) Tier(ctx context.Context, board *leaderboard.Board, userID *string) (*string, error) {
	current, l, err := tierList(auth.From(ctx), board, userID)
	if current == nil {
		return nil, err
	}
	read := readsOf(ctx).readAhead(current)
	if read == nil { // as under a listing or a mutation's payload
		read = newReading(current)
		read.ask([]wanted{{list: l}})
		r.Store.Boards.Read(ctx, &read.Reading)
	}
	page, err := read.answer(l.questions[0])
	if err != nil {
		return nil, err
	}
	return &page.Cohort.Tier, nil
}

// cohortQuestion asks for a cohort's rows only if they are selected.
func cohortQuestion(st *leaderboard.Standings, inside selection) leaderboard.Question {
	question := leaderboard.Question{Kind: leaderboard.AskCohort}
	if inside.has("entries") {
		question.Size = st.Board.League.Size
	}
	return question
}

func cohortList(caller *auth.Caller, st *leaderboard.Standings, inside selection, userID *string) (list, error) {
	id, err := caller.LookAs("userId", userID)
	if id == "" || !st.HasCohorts() {
		return list{}, err
	}
	question := cohortQuestion(st, inside)
	question.UserID = id
	return list{questions: []leaderboard.Question{question}, viewerID: caller.UserID}, err
}

func (r standings) Cohort(ctx context.Context, st *leaderboard.Standings, userID *string) (*model.Cohort, error) {
	l, err := cohortList(auth.From(ctx), st, selected(ctx), userID)
	if err != nil {
		return nil, err
	}
	return firstOf(r.readingOf(ctx, st).cohorts(l))
}

func cohortsList(caller *auth.Caller, st *leaderboard.Standings, inside selection, first, offset *int) (list, error) {
	l, count := list{viewerID: caller.UserID}, or(first, 20)
	if err := cmp.Or(valid.Count("first", count), valid.AtLeast("offset", offset, 0)); err != nil || !st.HasCohorts() {
		return l, err
	}
	question := cohortQuestion(st, inside)
	for i := range count {
		question.Number = or(offset, 0) + i + 1
		l.questions = append(l.questions, question)
	}
	return l, nil
}

func (r standings) Cohorts(ctx context.Context, st *leaderboard.Standings, first, offset *int) ([]model.Cohort, error) {
	l, err := cohortsList(auth.From(ctx), st, selected(ctx), first, offset)
	if err != nil || !st.HasCohorts() {
		return nil, err
	}
	return r.readingOf(ctx, st).cohorts(l)
}

// cohorts returns those that a list's questions found, each with its rows.
func (r *reading) cohorts(l list) ([]model.Cohort, error) {
	found := []model.Cohort{}
	for _, question := range l.questions {
		rows, err := r.rows(list{questions: []leaderboard.Question{question}, viewerID: l.viewerID})
		if err != nil {
			return nil, err
		}
		if cohort := r.page(question).Cohort; cohort != nil {
			found = append(found, model.Cohort{Cohort: cohort, Entries: rows})
		}
	}
	return found, nil
}
