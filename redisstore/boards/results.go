package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// freezesPerTrip keeps a round trip short.
const freezesPerTrip = 250

var freezeScript = redisconn.NewScript[freezeArgs, redisconn.Nothing](lua, "lua/freeze.lua")

// finalAtArg returns nil for a leaderboard whose standings never become final.
func finalAtArg(board *leaderboard.Board, name string) *int64 {
	if board.FinalAfterSeconds == nil {
		return nil
	}
	at := leaderboard.Never // for a damaged name
	if stretch, err := board.StretchNamed(name); err == nil {
		at = board.FinalOf(stretch)
	}
	return new(at.UnixMilli())
}

type freezeArgs struct {
	Board   boardArg   `json:"board"`
	Stretch stretchArg `json:"stretch"`
}

// freeze makes the results of those standings that need them, and returns an error or nil for each.
func (s *Store) freeze(ctx context.Context, all []*leaderboard.Standings) (errs []error) {
	for trip := range slices.Chunk(all, freezesPerTrip) {
		each := make([]freezeArgs, len(trip))
		for i, st := range trip {
			board := s.boardArg(st.Board)
			each[i] = freezeArgs{Board: board, Stretch: newStretchArg(st.Board, board.Keys, st.Stretch)}
		}
		for _, outcome := range freezeScript.RunEach(ctx, s.conn, each) {
			errs = append(errs, outcome.Err)
		}
	}
	return errs
}

// freezeDue makes all results that a leaderboard lacks.
func (s *Store) freezeDue(ctx context.Context, read *leaderboard.Board) error {
	return s.changeGeneration(ctx, read, func(board *leaderboard.Board) error {
		stretches, err := s.stretchesOf(ctx, board)
		if err != nil {
			return err
		}
		return s.freezeFinal(ctx, board, stretches)
	})
}

// freezeFinal makes the results of those of some stretches that are final. It leaves damaged standings to whoever reads them.
func (s *Store) freezeFinal(ctx context.Context, board *leaderboard.Board, stretches []leaderboard.Stretch) (err error) {
	var due []*leaderboard.Standings
	for _, stretch := range stretches {
		if board.IsFinal(stretch) {
			due = append(due, &leaderboard.Standings{Board: board, Stretch: stretch})
		}
	}
	for _, failure := range s.freeze(ctx, due) {
		if !errors.Is(failure, redisconn.ErrDamaged) && !redisconn.IsWrongType(failure) {
			err = cmp.Or(err, failure)
		}
	}
	return err
}

// finalState comes from final.state in lib/final.lua.
type finalState struct {
	// Total is nil until the standings are frozen.
	Total                                 *int
	Unannounced, Importing, NeedsFreezing bool
}

// fillResults tells a reading whether its standings have results.
func fillResults(reading *leaderboard.Reading, reply readReply) {
	state, st := reply.Final, reading.Standings
	reading.Final, reading.Importing = nil, state.Importing
	isFinal := reply.Revision == st.Board.Revision && !reply.Now.Before(st.Board.FinalOf(st.Stretch))
	switch {
	case state.Total != nil:
		reading.Final = &leaderboard.Final{Total: *state.Total, Unannounced: state.Unannounced}
	case isFinal && !state.Importing && !state.NeedsFreezing: // standings that were empty then store nothing
		reading.Final = &leaderboard.Final{}
	}
}
