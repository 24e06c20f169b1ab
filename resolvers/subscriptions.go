package resolvers

import (
	"cmp"
	"context"
	"errors"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/tree"
)

func (r subscription) Standings(
	ctx context.Context, id string, period *leaderboard.Period, segment *string, skipUnchanged *bool,
) (<-chan *leaderboard.Standings, error) {
	if err := valid.ID("leaderboardId", id); err != nil {
		return nil, err
	}
	board, err := r.Store.Boards.Leaderboard(ctx, id)
	if err == nil {
		board, err = auth.From(ctx).Admit(board)
	}
	if err != nil {
		return nil, err
	}
	if board == nil {
		return nil, leaderboard.NotFound("leaderboardId", id)
	}
	current, err := board.StandingsIn(period, nil, nil, segment)
	if err != nil {
		return nil, err
	}
	s := &spectator{caller: auth.From(ctx), fields: tree.Current(ctx).Fields, events: make(chan *leaderboard.Standings, 1)}
	followed := followedStandings{Config: r.Config, id: id, generation: board.Generation, period: board.PeriodOrFirst(period), segment: segment}
	topic := r.Hub.Standings(id, followed.generation, string(followed.period), orZero(segment))
	if segment == nil && board.HasLeagueIn(followed.period) && showsOnlyCohorts(s.fields) {
		topic = r.Hub.Cohorts(id, followed.generation, string(followed.period))
	}
	start(ctx, live.Follow(ctx, r.Hub, topic, s, s.ownRows(current), followed.read), s, skipUnchanged)
	return s.events, nil
}

// showsOnlyCohorts reports whether fields of standings show cohorts, and nothing else that a score can change.
// Fields that show no score at all are a client's cue to read again, and so follow every score.
func showsOnlyCohorts(fields []*tree.Field) (shows bool) {
	for _, field := range fields {
		switch field.Name {
		case "cohort", "cohorts":
			shows = true
		case "__typename", "id", "period", "startsAt", "endsAt", "finalAt", "results", "result", "finalCount":
		default:
			return false
		}
	}
	return shows
}

// spectator is one subscriber of standings.
type spectator struct {
	caller *auth.Caller
	// fields are what the subscription selects of the standings.
	fields []*tree.Field
	events chan *leaderboard.Standings
	// reading is nil if there are no current standings, or the spectator is shut out.
	reading *reading
	// shutOut says that the last read found a visibility that leaves the caller out.
	shutOut bool
}

// ownRows counts the rows that a spectator adds to a reading, in which the best rows and results are there for all.
func (s *spectator) ownRows(st *leaderboard.Standings) int {
	if st == nil {
		return 0
	}
	alone := newReading(st)
	alone.ask(s.caller, s.fields...)
	return alone.questionRows() - alone.sharedRows()
}

func (s *spectator) offer() offered {
	read := s.reading
	s.reading = nil // or an idle subscriber would keep a whole turn's rows
	if read == nil {
		s.events <- nil
		return offered{last: s.shutOut}
	}
	s.events <- read.Standings
	return offered{read: read, shown: read.profilesShown(s.caller, s.fields), groups: s.groupsIn(read)}
}

// groupsIn returns the groups on which the cohorts that a spectator has found, or failed to find, depend.
func (s *spectator) groupsIn(read *reading) (groups []live.Group) {
	for _, field := range s.fields {
		if field.Name != "cohort" && field.Name != "cohorts" {
			continue
		}
		questions, _ := questionsOf(s.caller, read.Standings, field)
		for _, question := range questions {
			if question.UserID == "" {
				groups = append(groups, live.Cohort(question.Number))
				continue
			}
			groups = append(groups, live.ArrivalOf(question.UserID))
			if found, _ := read.answerTo(question); found.Cohort != nil {
				groups = append(groups, live.Cohort(found.Cohort.Number))
			}
		}
	}
	return groups
}

// followedStandings are the current ones of a period, in one generation of a leaderboard.
type followedStandings struct {
	*Config
	id, generation string
	period         leaderboard.Period
	segment        *string
}

// goOnIn reports whether a leaderboard is the followed one, or one that an import has restored in its place.
func (f followedStandings) goOnIn(board *leaderboard.Board) bool {
	return board.Generation == f.generation || board.Life != ""
}

// read makes one reading for all the spectators of a turn.
func (f followedStandings) read(ctx context.Context, spectators []*spectator) (live.State, error) {
	var shared *reading
	reservation := quota.From(ctx)
	found := f.Store.Boards.ReadByID(ctx, []string{f.id}, func(_ int, board *leaderboard.Board) []*leaderboard.Reading {
		shared = nil
		for _, s := range spectators {
			s.shutOut = !s.caller.MayRead(board.Settings)
		}
		current, _ := board.StandingsIn(&f.period, nil, nil, f.segment) // another generation may lack the period
		if current == nil || !f.goOnIn(board) {
			return nil
		}
		shared = newReading(current)
		for _, s := range spectators {
			if !s.shutOut {
				shared.ask(s.caller, s.fields...)
			}
		}
		// No one subscription's price covers what they share.
		if shared.Err = reservation.Resize((shared.Top + shared.questionRows()) * quota.RowBytes); shared.Err != nil {
			return nil
		}
		return []*leaderboard.Reading{&shared.Reading}
	})[0]
	switch {
	case found.Err != nil:
		return live.State{}, found.Err
	case found.Board == nil || !f.goOnIn(found.Board):
		return live.State{Last: true}, nil
	case shared == nil:
		return live.State{GoodFor: found.Board.Expiry().Sub(found.Board.Now)}, nil
	case shared.Err != nil:
		return live.State{}, shared.Err
	}
	f.joinReadings(ctx, shared)
	if err := reservation.Err(); err != nil {
		return live.State{}, err
	}
	for _, s := range spectators {
		if !s.shutOut {
			s.reading = shared
		}
	}
	return live.State{GoodFor: shared.NextChange().Sub(found.Board.Now)}, nil
}

func (r subscription) History(ctx context.Context, userID, listID *string, skipUnchanged *bool) (<-chan *history.History, error) {
	h, err := r.ownHistory(ctx, userID, *listID)
	if err != nil {
		return nil, err
	}
	s := &historyWatcher{events: make(chan *history.History, 1)}
	read := func(ctx context.Context, watchers []*historyWatcher) (live.State, error) {
		guestErr := r.Store.Histories.CheckGuest(ctx, h.UserID)
		if errors.Is(guestErr, history.ErrClaimed) {
			return live.State{Last: true, Err: guestErr}, nil
		}
		list, err := r.Store.Histories.List(ctx, h.List.ID)
		if err := cmp.Or(guestErr, err); err != nil {
			return live.State{}, err
		}
		current := &history.History{UserID: h.UserID, List: list}
		for _, each := range watchers {
			each.history = current
		}
		goodFor, err := r.Store.Histories.UntilViewExpires(ctx, *current)
		return live.State{GoodFor: goodFor}, err
	}
	start(ctx, live.Follow(ctx, r.Hub, r.Hub.History(h.UserID, h.List.ID), s, 1, read), s, skipUnchanged)
	return s.events, nil
}

// historyWatcher is one subscriber of a history. Few share one, so each event's resolvers read its views.
type historyWatcher struct {
	events  chan *history.History
	history *history.History
}

func (w *historyWatcher) offer() offered {
	w.events <- w.history
	return offered{}
}
