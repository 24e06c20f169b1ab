package boards

import (
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
)

// These are the arguments that most scripts share. Each declares to Redis all the keys that it
// stands for, but sends only the start of their names, since Redis pays for each value that it decodes.

// boardArg is a leaderboard as lib/board.lua takes it.
type boardArg struct {
	Keys       keys.Leaderboard `json:"-"`
	Hash       string           `json:"hash"`
	Prefix     string           `json:"prefix"`
	Generation string           `json:"generation"`
	Revision   string           `json:"revision"`
	Expiry     *int64           `json:"expiry,omitempty"`
}

func (s *Store) keysOf(board *leaderboard.Board) keys.Leaderboard {
	return s.keys.Leaderboard(board.ID, board.Generation)
}

func (s *Store) boardArg(board *leaderboard.Board) boardArg {
	names := s.keysOf(board)
	return boardArg{
		Keys: names, Hash: names.Hash, Prefix: names.Prefix,
		Generation: board.Generation, Revision: board.Revision, Expiry: millisUnlessNever(board.Expiry()),
	}
}

// standingsArg is standings as lib/standings.lua takes them.
type standingsArg struct {
	Keys keys.Standings `json:"-"`
	// Name is the stretch's.
	Name string              `json:"name"`
	Ties leaderboard.TieRule `json:"ties"`
	// Tiebreakers is how many there are.
	Tiebreakers int        `json:"tiebreakers,omitempty"`
	League      *leagueArg `json:"league,omitempty"`
	FinalAt     *int64     `json:"finalAt,omitempty"`
	// ShowsTiers adds a league's tiers to the details of the rows that a script returns.
	ShowsTiers bool      `json:"showsTiers,omitempty"`
	Teams      *teamsArg `json:"teams,omitempty"`
	// ShowsYesterday adds yesterday's ranks to those details, from Movement or from DayBefore.
	ShowsYesterday bool          `json:"showsYesterday,omitempty"`
	Movement       *movementArg  `json:"movement,omitempty"`
	DayBefore      *dayBeforeArg `json:"dayBefore,omitempty"`
}

// newStandingsArg takes only a stretch's name, so that a user can be removed from one whose name is damaged.
func newStandingsArg(board *leaderboard.Board, names keys.Leaderboard, stretch string) standingsArg {
	arg := standingsArg{
		Name: stretch, Ties: board.Ties, Tiebreakers: len(board.Tiebreakers),
		League: newLeagueArg(board, stretch), FinalAt: finalAtArg(board, stretch), Teams: newTeamsArg(board),
	}
	arg.Keys = names.StandingsWith(stretch, arg.features())
	return arg
}

// features are those for which standings.keysOf and movement.keysOf name keys.
func (arg *standingsArg) features() keys.Features {
	return keys.Features{
		Dense: arg.Ties == leaderboard.Dense, League: arg.League != nil, Teams: arg.Teams != nil,
		Results: arg.FinalAt != nil, Movement: arg.Movement != nil,
	}
}

// stretchArg is standings with all that a write needs to list them and to give them their deadline.
type stretchArg struct {
	standingsArg
	Ends   int64  `json:"ends"`
	Expiry *int64 `json:"expiry,omitempty"`
	// Next is set in a league with finalAfterSeconds.
	Next *nextArg `json:"next,omitempty"`
	// FeedsTop says that any change here can change the ranks of yesterday in the next day's best rows.
	FeedsTop bool `json:"feedsTop,omitempty"`
}

func newStretchArg(board *leaderboard.Board, names keys.Leaderboard, stretch leaderboard.Stretch) stretchArg {
	arg := stretchArg{
		standingsArg: newStandingsArg(board, names, stretch.Name),
		Ends:         stretch.End.UnixMilli(), Expiry: millisUnlessNever(board.ExpiryOf(stretch)),
		FeedsTop: board.RankMovement && stretch.Period.IsDaily() && !board.Now.Before(stretch.End),
	}
	arg.addMovement(board, names, stretch)
	if board.HasReviewIn(stretch.Period) {
		arg.addNeighbours(board, names, stretch)
	}
	return arg
}

func newStretchArgs(board *leaderboard.Board, names keys.Leaderboard, stretches []leaderboard.Stretch) []stretchArg {
	args := make([]stretchArg, len(stretches))
	for i, stretch := range stretches {
		args[i] = newStretchArg(board, names, stretch)
	}
	return args
}

// sortKeyArg is a score and its tiebreakers, as lib/compareSortKeys.lua takes them.
type sortKeyArg struct {
	Value       float64   `json:"value"`
	Tiebreakers []float64 `json:"tiebreakers,omitempty"`
}

func newSortKeyArg(board *leaderboard.Board, score float64, tiebreakers []float64) sortKeyArg {
	return sortKeyArg{Value: board.Order.Flip(leaderboard.Round(score)), Tiebreakers: board.StoredTiebreakers(tiebreakers)}
}

func millisUnlessNever(t time.Time) *int64 {
	if t.Equal(leaderboard.Never) {
		return nil
	}
	return new(t.UnixMilli())
}
