package boards

import (
	"context"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// sliceSize is how many stretches one script handles, so that none blocks Redis for long.
const sliceSize = 100

// boardKey decides all that scripts are told of a leaderboard and its stretches.
type boardKey struct {
	// settings never change. Their address stays theirs for as long as a key holds it.
	settings             *leaderboard.Settings
	generation, revision string
}

func boardKeyOf(board *leaderboard.Board) boardKey {
	return boardKey{settings: board.Settings, generation: board.Generation, revision: board.Revision}
}

func (s *Store) keysOf(board *leaderboard.Board) keys.Leaderboard {
	names := s.keys.Leaderboard(board.ID, board.Generation)
	if board.IsExtended() {
		names = names.Extended()
	}
	if board.League != nil {
		names = names.WithLeague()
	}
	return names
}

// standingsArg is standings as lib/standings.lua takes them. What a leaderboard does not use is left out.
type standingsArg struct {
	keys.Standings
	Ties leaderboard.TieRule `json:"ties"`
	// Tiebreakers is how many there are.
	Tiebreakers int          `json:"tiebreakers,omitempty"`
	Groups      *keys.Groups `json:"groups,omitempty"`
	Unranked    string       `json:"unranked,omitempty" script:"key"`
	League      *leagueArg   `json:"league,omitempty"`
	Final       *finalArg    `json:"final,omitempty"`
}

func newStandingsArg(board *leaderboard.Board, names keys.Leaderboard, stretch string) standingsArg {
	arg := standingsArg{Standings: names.Standings(stretch), Ties: board.Ties}
	if board.IsExtended() {
		arg.Tiebreakers, arg.Groups, arg.League = len(board.Tiebreakers), names.Groups(stretch), newLeagueArg(board, names, stretch)
		arg.Unranked, arg.Final = names.Unranked(stretch), newFinalArg(board, names, stretch)
	}
	return arg
}

// stretchArg is standings with all that a write needs to list them and to give them their deadline.
type stretchArg struct {
	standingsArg
	Name   string `json:"name"`
	Starts int64  `json:"starts"`
	Ends   int64  `json:"ends"`
	Expiry *int64 `json:"expiry,omitempty"`
}

func newStretchArg(board *leaderboard.Board, names keys.Leaderboard, stretch leaderboard.Stretch) stretchArg {
	return stretchArg{
		standingsArg: newStandingsArg(board, names, stretch.Name), Name: stretch.Name,
		Starts: stretch.Start.UnixMilli(), Ends: stretch.End.UnixMilli(), Expiry: expiryMillis(board.ExpiryOf(stretch)),
	}
}

func newStretchArgs(board *leaderboard.Board, names keys.Leaderboard, stretches []leaderboard.Stretch) []stretchArg {
	args := make([]stretchArg, len(stretches))
	for i, stretch := range stretches {
		args[i] = newStretchArg(board, names, stretch)
	}
	return args
}

// listStretches is the command that names the stretches that may have standings, the soonest to expire first.
func listStretches(names keys.Leaderboard) []any { return []any{"zrange", names.Stretches, 0, -1} }

// stretchesOf returns the stretches that may have standings.
func (s *Store) stretchesOf(ctx context.Context, board *leaderboard.Board) ([]leaderboard.Stretch, error) {
	names, err := redisconn.Get[[]string](ctx, s.conn, listStretches(s.keysOf(board))...)
	if err != nil {
		return nil, err
	}
	return stretchesNamed(board, names)
}

func stretchesNamed(board *leaderboard.Board, names []string) (_ []leaderboard.Stretch, err error) {
	stretches := make([]leaderboard.Stretch, len(names))
	for i, name := range names {
		stretches[i], err = board.StretchNamed(name)
		if err != nil {
			return nil, err
		}
	}
	return stretches, nil
}

// expiryMillis returns nil for Never.
func expiryMillis(t time.Time) *int64 {
	if t.Equal(leaderboard.Never) {
		return nil
	}
	return new(t.UnixMilli())
}

// resultArg is a score and its tiebreakers, as lib/results.lua takes them.
type resultArg struct {
	Value       float64   `json:"value"`
	Tiebreakers []float64 `json:"tiebreakers,omitempty"`
}

func newResultArg(board *leaderboard.Board, score float64, tiebreakers []float64) resultArg {
	return resultArg{Value: board.Order.Flip(leaderboard.Round(score)), Tiebreakers: board.StoredTiebreakers(tiebreakers)}
}
