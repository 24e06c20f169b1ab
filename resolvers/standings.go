package resolvers

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

// A field of Standings is a list: a function that turns its arguments into questions
// for the store. The look ahead calls it to read all lists at one moment, and the
// resolver calls it again to pick its rows out of that reading.

// list is the best rows and the answers to some questions, in order and each row once.
type list struct {
	top       int
	questions []leaderboard.Question
	// positions is how many of the results it shows instead.
	positions int
	// viewerID is whose row isViewer.
	viewerID string
}

// listFor returns the list that a field shows, or false for a field that needs no
// read. A field with wrong arguments has an error, which its resolver will report.
func listFor(caller *auth.Caller, st *leaderboard.Standings, field string, args arguments, inside selection) (l list, reads bool, err error) {
	switch field {
	case "totalCount": // every reading has it
	case "top":
		l, err = topList(caller, args.number("first"), args.text("viewerId"))
	case "entry":
		l, err = entryList(caller, args.text("userId"))
	case "around":
		l, err = aroundList(caller, args.text("userId"), args.number("above"), args.number("below"))
	case "among":
		l, err = amongList(caller, args.texts("userIds"))
	case "entries":
		l, err = pageList(caller, st, args.number("first"), args.text("after"), args.number("last"), args.text("before"), args.number("offset"))
	case "ahead":
		l, err = aheadList(caller, args.text("userId"))
	case "rankOf":
		l, err = rankList(st, args["score"].(float64), args["tiebreakers"].([]float64))
	case "results":
		l, err = resultsList(st, args.number("first"))
	case "cohort":
		l, err = cohortList(caller, st, inside, args.text("userId"))
	case "cohorts":
		l, err = cohortsList(caller, st, inside, args.number("first"), args.number("offset"))
	default:
		return list{}, false, nil
	}
	return l, true, err
}

func (r standings) TotalCount(ctx context.Context, st *leaderboard.Standings) (int, error) {
	read := r.readingOf(ctx, st)
	return read.Total, read.Err
}

func topList(caller *auth.Caller, first *int, viewerID *string) (list, error) {
	viewer, err := caller.LookAs("viewerId", viewerID)
	l := list{top: or(first, 50), questions: around(viewer, 0, 0), viewerID: viewer}
	return l, cmp.Or(err, valid.Count("first", l.top))
}

func (r standings) Top(ctx context.Context, st *leaderboard.Standings, first *int, viewerID *string) ([]model.Entry, error) {
	l, err := topList(auth.From(ctx), first, viewerID)
	if err != nil {
		return nil, err
	}
	return r.readingOf(ctx, st).rows(l)
}

func entryList(caller *auth.Caller, userID *string) (list, error) {
	return aroundList(caller, userID, new(0), new(0))
}

func (r standings) Entry(ctx context.Context, st *leaderboard.Standings, userID *string) (*model.Entry, error) {
	l, err := entryList(auth.From(ctx), userID)
	if err != nil {
		return nil, err
	}
	return firstOf(r.readingOf(ctx, st).rows(l))
}

// firstOf returns nil for an empty list.
func firstOf[T any](all []T, err error) (*T, error) {
	if len(all) == 0 {
		return nil, err
	}
	return &all[0], nil
}

func aheadList(caller *auth.Caller, userID *string) (list, error) {
	id, err := caller.LookAs("userId", userID)
	if id == "" {
		return list{}, err
	}
	return list{questions: []leaderboard.Question{{Kind: leaderboard.AskAhead, UserID: id}}, viewerID: caller.UserID}, err
}

func (r standings) Ahead(ctx context.Context, st *leaderboard.Standings, userID *string) (*model.Entry, error) {
	l, err := aheadList(auth.From(ctx), userID)
	if err != nil {
		return nil, err
	}
	return firstOf(r.readingOf(ctx, st).rows(l))
}

func rankList(st *leaderboard.Standings, score float64, tiebreakers []float64) (list, error) {
	question := leaderboard.Question{Kind: leaderboard.AskRank, Score: score}
	copy(question.Tiebreakers[:], tiebreakers)
	return list{questions: []leaderboard.Question{question}}, cmp.Or(leaderboard.CheckScore(score), st.Board.CheckTiebreakers(tiebreakers))
}

func (r standings) RankOf(ctx context.Context, st *leaderboard.Standings, score float64, tiebreakers []float64) (*int, error) {
	l, err := rankList(st, score, tiebreakers)
	if err != nil {
		return nil, err
	}
	page, err := r.readingOf(ctx, st).answer(l.questions[0])
	if err != nil {
		return nil, err
	}
	return &page.Rank, nil
}

func aroundList(caller *auth.Caller, userID *string, above, below *int) (list, error) {
	up, down := or(above, 5), or(below, 5)
	id, err := caller.LookAs("userId", userID)
	return list{questions: around(id, up, down), viewerID: caller.UserID},
		cmp.Or(err, valid.Count("above", up), valid.Count("below", down), valid.Count("above + below", up+down))
}

// around asks nothing if there is no user.
func around(userID string, above, below int) []leaderboard.Question {
	if userID == "" {
		return nil
	}
	return []leaderboard.Question{{UserID: userID, Above: above, Below: below}}
}

func (r standings) Around(ctx context.Context, st *leaderboard.Standings, userID *string, above, below *int) ([]model.Entry, error) {
	l, err := aroundList(auth.From(ctx), userID, above, below)
	if err != nil {
		return nil, err
	}
	return r.readingOf(ctx, st).rows(l)
}

func amongList(caller *auth.Caller, userIDs []string) (list, error) {
	return list{questions: leaderboard.EntriesOf(userIDs), viewerID: caller.UserID}, valid.IDs("userIds", userIDs)
}

func (r standings) Among(ctx context.Context, st *leaderboard.Standings, userIDs []string) ([]model.Entry, error) {
	l, err := amongList(auth.From(ctx), userIDs)
	if err != nil {
		return nil, err
	}
	return r.readingOf(ctx, st).rows(l)
}

func pageList(caller *auth.Caller, st *leaderboard.Standings, first *int, after *string, last *int, before *string, offset *int) (list, error) {
	switch {
	case first != nil && last != nil:
		return list{}, fault.BadInput("last", "cannot go with first")
	case offset != nil && (last != nil || after != nil || before != nil):
		return list{}, fault.BadInput("offset", "goes only with first")
	}
	from, afterErr := cursor.Decode("after", cursorList(st), after)
	to, beforeErr := cursor.Decode("before", cursorList(st), before)
	page := leaderboard.PageRequest{
		After: from, Before: to, Size: or(cmp.Or(first, last), 50), Offset: or(offset, 0),
		// A lone `before` means the page just before it.
		Backward: last != nil || first == nil && after == nil && before != nil,
	}
	return list{questions: []leaderboard.Question{page.Question()}, viewerID: caller.UserID}, cmp.Or(afterErr, beforeErr,
		valid.Count("first", or(first, 0)), valid.Count("last", or(last, 0)), valid.AtLeast("offset", offset, 0))
}

// cursorList ties cursors to a generation, as a leaderboard made anew may sort the other way.
func cursorList(st *leaderboard.Standings) string { return cursor.Name(st.Board.Generation, st.Key()) }

func (r standings) Entries(
	ctx context.Context, st *leaderboard.Standings, first *int, after *string, last *int, before *string, offset *int,
) (*model.EntryConnection, error) {
	l, err := pageList(auth.From(ctx), st, first, after, last, before, offset)
	if err != nil {
		return nil, err
	}
	read := r.readingOf(ctx, st)
	rows, err := read.rows(l)
	if err != nil {
		return nil, err
	}
	page, name := read.page(l.questions[0]), cursorList(st)
	return &model.EntryConnection{
		Nodes: rows, HasPrevious: page.HasPrevious, HasNext: page.HasNext,
		CursorOf: func(entry model.Entry) string { return cursor.Encode(name, entry.Place) },
	}, nil
}
