package boards

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// putSlice is how many entries one script stores: a few milliseconds' worth.
const putSlice = 500

// shortPutSlice is putSlice where each entry can move three users to other cohorts,
// have a share in many teams, or leave its row of the results behind.
const shortPutSlice = 50

var putEntriesScript = redisconn.NewScript[putEntriesArgs, putCounts](lua, "lua/put_entries.lua")

type putEntriesArgs struct {
	Board       boardArg     `json:"board"`
	Stretch     stretchArg   `json:"stretch"`
	DefaultTime int64        `json:"defaultTime"`
	Entries     []givenEntry `json:"entries"`
	// NewScores says that some entries are no export's, so that final or settled standings refuse them.
	NewScores bool          `json:"newScores,omitempty"`
	Seats     []givenSeat   `json:"seats,omitempty"`
	Cohorts   []givenCohort `json:"cohorts,omitempty"`
	// WereSettled says that the moves of Seats had been made when they were exported.
	WereSettled bool `json:"wereSettled,omitempty"`
}

type putCounts struct{ Changed, Banned int }

type givenEntry struct {
	User string `json:"user"`
	sortKeyArg
	ReachedAt     *int64              `json:"reachedAt,omitempty"`
	ConfirmedAt   *int64              `json:"confirmedAt,omitempty"`
	Sequence      int64               `json:"sequence,omitempty"`
	Details       leaderboard.Details `json:"details,omitzero"`
	Shares        []shareArg          `json:"shares,omitzero"`
	AreTeamsFinal bool                `json:"areTeamsFinal,omitempty"`
}

func newGivenEntry(board *leaderboard.Board, entry archive.Entry) givenEntry {
	given := givenEntry{
		User: entry.UserID, sortKeyArg: newSortKeyArg(board, *entry.Score, entry.Tiebreakers), Sequence: entry.Sequence, Details: entry.Details,
		ConfirmedAt: redisconn.Millis(entry.ConfirmedAt), Shares: newShareArgs(entry.Shares), AreTeamsFinal: entry.TeamsFinal,
	}
	if !entry.ReachedAt.IsZero() {
		given.ReachedAt = redisconn.Millis(&entry.ReachedAt)
	}
	return given
}

// IsEmpty reports whether a leaderboard holds nothing but its settings.
func (s *Store) IsEmpty(ctx context.Context, board *leaderboard.Board) (bool, error) {
	names := s.keysOf(board)
	found, err := redisconn.Get[int](ctx, s.conn, "exists", names.Stretches, names.Bans, names.Reasons, names.Hidden, names.Tiers, names.OwnSegments)
	return found == 0, err
}

// PutLeaderboard is CreateLeaderboard, except that a new or empty leaderboard takes the
// record's generation, if it has one, so that the exported one's cursors and webhook ids hold.
// One that exists keeps its visibility, so that a backup publishes nothing. One that NeedsWholeImport waits for FinishImport.
func (s *Store) PutLeaderboard(ctx context.Context, record *archive.Leaderboard) (*leaderboard.Board, error) {
	board, err := s.createFrom(ctx, &record.Settings, origin{generation: record.Generation, importing: record.NeedsWholeImport(), anyVisibility: true})
	if err == nil && board.NeedsWholeImport() {
		err = s.beginImport(ctx, board)
	}
	if err != nil || record.LatestPlayed == "" {
		return board, err
	}
	return board, s.putTiers(ctx, board, putTiersArgs{progressArg: progressOf(record), Records: []givenTier{}})
}

// PutEntries sets entries of one ranking, in order, which the caller has validated. Their seats are for PutSeats.
// It returns how many changed, and how many it left out for a ban.
//
// An entry with a Sequence is stored exactly. One without is a new score, which a ban refuses,
// and standings with leaderboard.ErrFinal or ErrSettled; if it has no ReachedAt either, that is st.Board.Now.
func (s *Store) PutEntries(ctx context.Context, st *leaderboard.Standings, entries []archive.Entry) (changed, banned int, err error) {
	size := putSlice
	if st.Board.MayReseat(st.Stretch) || st.HasTeams() || st.Board.IsFinal(st.Stretch) {
		size = shortPutSlice
	} else if st.Board.NotesChangesIn(st.Stretch) {
		size = putSlice / 2
	}
	for slice := range slices.Chunk(entries, size) {
		counts, err := s.putStandings(ctx, st, entriesArgs(st.Board, slice))
		changed, banned = changed+counts.Changed, banned+counts.Banned
		if err != nil {
			return changed, banned, err
		}
	}
	return changed, banned, nil
}

func entriesArgs(board *leaderboard.Board, entries []archive.Entry) putEntriesArgs {
	args := putEntriesArgs{Entries: make([]givenEntry, len(entries))}
	for i, entry := range entries {
		args.Entries[i] = newGivenEntry(board, entry)
		args.NewScores = args.NewScores || entry.Sequence == 0
	}
	return args
}

// putStandings completes args with what the current settings say, and runs the script.
func (s *Store) putStandings(ctx context.Context, st *leaderboard.Standings, args putEntriesArgs) (counts putCounts, err error) {
	err = s.changeGeneration(ctx, st.Board, func(board *leaderboard.Board) error {
		args.Board = s.boardArg(board)
		args.Stretch, args.DefaultTime = newStretchArg(board, args.Board.Keys, st.Stretch), st.Board.Now.UnixMilli()
		counts, err = putEntriesScript.Run(ctx, s.conn, args)
		return explainClosed(board, err)
	})
	return counts, err
}

// changeGeneration is change for a leaderboard that must still be the one that was read.
func (s *Store) changeGeneration(ctx context.Context, read *leaderboard.Board, write func(*leaderboard.Board) error) error {
	_, err := s.change(ctx, "leaderboardId", read.ID, func(board *leaderboard.Board) error {
		if board.Generation != read.Generation {
			return fault.New(fault.NotFound, "leaderboardId", "%q was deleted meanwhile", board.ID)
		}
		return write(board)
	})
	return err
}
