package boards

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// rankedSlice is how many entries one script reads: a few milliseconds' worth.
const rankedSlice = 250

var rankedEntriesScript = redisconn.NewScript[rankedEntriesArgs, struct{ Entries []rankedEntry }](lua, "lua/ranked_entries.lua").ReadOnly()

type rankedEntriesArgs struct {
	Board     boardArg     `json:"board"`
	Standings standingsArg `json:"standings"`
	Users     []string     `json:"users"`
}

// rankedEntry is an entry as it is stored, which takes far less memory than a leaderboard.Entry.
type rankedEntry struct {
	Member string
	Score  float64
	// Segments has one on each line.
	Segments string
}

// WholeRanking reads all of a ranking into memory, and returns its entries in order, without their metadata.
// Whoever is ranked throughout comes once, with a score that they had meanwhile, and the ranks follow from those
// scores. It calls progress with the size of each part that it has read.
func (s *Store) WholeRanking(ctx context.Context, st *leaderboard.Standings, progress func(int)) (iter.Seq[leaderboard.Entry], error) {
	stored, err := s.scanRanking(ctx, st, progress)
	if err := s.checkScan(ctx, st, err); err != nil {
		return nil, err
	}
	stored = oneForEachUser(st.Board, stored)
	// This is the order of a sorted set.
	slices.SortFunc(stored, func(a, b rankedEntry) int {
		return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Member, b.Member))
	})
	return func(yield func(leaderboard.Entry) bool) {
		var above leaderboard.Entry
		for i, row := range stored {
			entry, _ := row.decode(st.Board) // scanRanking has decoded it before
			entry.Position, entry.Rank = i+1, 1
			if i > 0 {
				entry.Rank = st.Board.Ties.RankBelow(&above, &entry)
			}
			if !yield(entry) {
				return
			}
			above = entry
		}
	}, nil
}

// scanRanking goes by users and not by places, since whoever crossed the cursor would be missed or met twice.
func (s *Store) scanRanking(ctx context.Context, st *leaderboard.Standings, progress func(int)) (stored []rankedEntry, _ error) {
	board := s.boardArg(st.Board)
	args := rankedEntriesArgs{Board: board, Standings: newStandingsArg(st.Board, board.Keys, st.Name), Users: []string{}}
	read := func() error {
		found, err := rankedEntriesScript.Run(ctx, s.conn, args)
		if err != nil {
			return err
		}
		args.Users = []string{}
		for _, row := range found.Entries {
			if _, err := row.decode(st.Board); err != nil {
				return err
			}
			if isIn(st, row.Segments) {
				stored = append(stored, row)
			}
		}
		progress(len(found.Entries))
		return nil
	}

	users := args.Standings.Keys.Stamps
	if st.Segment != "" {
		users = args.Standings.Keys.Segments
	}
	err := s.conn.ScanHash(ctx, users, func(userID, value string) error {
		if isIn(st, value) {
			args.Users = append(args.Users, userID)
		}
		if len(args.Users) < rankedSlice {
			return nil
		}
		return read()
	})
	if err != nil {
		return nil, err
	}
	err = read() // even with no users, as this is what notices that their hash was evicted
	return stored, err
}

// oneForEachUser drops the entries that a scan has returned again. A set of the users would need as much memory as all the entries.
func oneForEachUser(board *leaderboard.Board, stored []rankedEntry) []rankedEntry {
	lead := leadBytes(board)
	byUser := func(a, b rankedEntry) int { return strings.Compare(a.Member[lead:], b.Member[lead:]) }
	slices.SortFunc(stored, byUser)
	return slices.CompactFunc(stored, func(a, b rankedEntry) bool { return byUser(a, b) == 0 })
}

// isIn is true for the whole standings, and for a segment that is one of the lines.
func isIn(st *leaderboard.Standings, segments string) bool {
	return st.Segment == "" || slices.Contains(strings.Split(segments, "\n"), st.Segment)
}

// checkScan explains a scan's error. Without one it checks that the standings are
// still kept, since a scan ends like any other if its key is removed halfway.
func (s *Store) checkScan(ctx context.Context, st *leaderboard.Standings, err error) error {
	if errors.Is(err, redisconn.ErrGone) {
		return leaderboard.CutShort(st.Board.ID)
	}
	if err != nil {
		return blame(st.Board.ID, err)
	}
	found := s.lookUp(ctx, st.Board.ID)[0]
	now := found.board
	if now == nil || now.Generation != st.Board.Generation || now.Life != st.Board.Life || !now.Keeps(st.Stretch) {
		return cmp.Or(found.err, leaderboard.CutShort(st.Board.ID))
	}
	return nil
}

func (e rankedEntry) decode(board *leaderboard.Board) (leaderboard.Entry, error) {
	stored := storedEntry{Member: e.Member, Score: e.Score}
	if e.Segments != "" {
		stored.Details = &storedDetails{Segments: &e.Segments}
	}
	return stored.decode(board, inWhole)
}
