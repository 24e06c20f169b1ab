package boards

import (
	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
)

// maxYesterdayRows is how many overtaken entries one script finds yesterday's ranks for.
const maxYesterdayRows = 1000

// movementArg is what lib/movement.lua needs to note today's changes, or to read its notes.
type movementArg struct {
	// Starts and Ends are today's, and From is the start of the stretch.
	Starts int64 `json:"starts"`
	Ends   int64 `json:"ends"`
	From   int64 `json:"from"`
}

// dayBeforeArg is the ranking that has yesterday's ranks of a daily period, as lib/yesterday.lua takes it.
type dayBeforeArg struct {
	Keys rankingKeys `json:"keys"`
}

type rankingKeys struct {
	Entries string `json:"entries" script:"key"`
	Stamps  string `json:"stamps" script:"key"`
	Scores  string `json:"scores,omitempty" script:"key"`
}

// addMovement gives a script the notes of a stretch, if it has any. Whatever changes entries needs them.
func (arg *standingsArg) addMovement(board *leaderboard.Board, names keys.Leaderboard, stretch leaderboard.Stretch) {
	if board.NotesChangesIn(stretch) {
		today := board.Today()
		arg.Movement = &movementArg{Starts: today.Start.UnixMilli(), Ends: today.End.UnixMilli(), From: stretch.Start.UnixMilli()}
		arg.Keys = names.StandingsWith(arg.Name, arg.features())
	}
}

// showYesterday adds yesterday's ranks, if the standings have any, to the details of the rows that a script returns.
func (arg *standingsArg) showYesterday(st *leaderboard.Standings, names keys.Leaderboard) {
	if arg.ShowsYesterday = st.HasMovement(); !arg.ShowsYesterday {
		return
	}
	arg.addMovement(st.Board, names, st.Stretch)
	if st.Period.IsDaily() {
		before := newStandingsArg(st.Board, names, st.Board.DayBefore(st.Period).Name).Keys
		arg.DayBefore = &dayBeforeArg{Keys: rankingKeys{Entries: before.Entries, Stamps: before.Stamps, Scores: before.Scores}}
	}
}

// showYesterday does so in the current standings of the first period, which answer most scores. Others have ended.
func (args *submitArgs) showYesterday(board *leaderboard.Board) {
	current, _ := board.Standings(nil, nil, nil) // only arguments can be wrong
	for i := range args.Stretches {
		if current != nil && args.Stretches[i].Name == current.Name {
			args.Stretches[i].showYesterday(current, args.Board.Keys)
		}
	}
}

// dayOfRanks returns what, beside the version, tells whether a cached top's ranks of yesterday hold. It is 0 for none.
func dayOfRanks(reading *leaderboard.Reading) int64 {
	if !reading.Yesterday || !reading.Standings.HasMovement() {
		return 0
	}
	return reading.Standings.Board.Today().End.UnixMilli()
}

// decodeNote returns what a note of lib/movement.lua says that an entry had when the day began.
func decodeNote(board *leaderboard.Board, note string) (*archive.Yesterday, error) {
	// Its sort key and stamp are laid out as in a group, and whatever follows passes for a user id.
	entry, err := storedEntry{Member: "\x00" + note + "."}.decode(board, inGroup)
	return &archive.Yesterday{Score: entry.Score, Tiebreakers: entry.Tiebreakers, ReachedAt: entry.ReachedAt}, err
}
