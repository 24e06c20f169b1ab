package redisstore

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// stampSize is the length of the stamp that starts each member: six bytes of
// Unix milliseconds and six of sequence, both big-endian.
const stampSize = 12

var (
	aroundScript = script("around", "standings", "read")
	amongScript  = script("among", "standings", "read")
	pageScript   = script("page", "seek", "standings", "read")
)

// Around returns a user's entry and its neighbours, or nothing if there is no such entry.
func (s *Store) Around(ctx context.Context, st *leaderboard.Standings, userID string, above, below int) ([]leaderboard.Entry, error) {
	reply, err := s.read(ctx, aroundScript, st, userID, above, below)
	return appendRun(nil, st.Board, reply), err
}

// Among returns the entries of these users, best first and each once.
func (s *Store) Among(ctx context.Context, st *leaderboard.Standings, userIDs []string) ([]leaderboard.Entry, error) {
	reply, err := s.read(ctx, amongScript, st, textArgs(userIDs)...)
	var entries []leaderboard.Entry
	for _, run := range reply.List() {
		entries = appendRun(entries, st.Board, run)
	}
	slices.SortFunc(entries, func(a, b leaderboard.Entry) int { return cmp.Compare(a.Position, b.Position) })
	return slices.CompactFunc(entries, func(a, b leaderboard.Entry) bool { return a.Position == b.Position }), err
}

// Entries returns a page of entries, and how many there are in all.
func (s *Store) Entries(ctx context.Context, st *leaderboard.Standings, req leaderboard.PageRequest) (leaderboard.Page, error) {
	afterScore, afterMember := placeArgs(req.After)
	beforeScore, beforeMember := placeArgs(req.Before)
	reply, err := s.read(ctx, pageScript, st, req.Size, req.Offset, req.Backward, afterScore, afterMember, beforeScore, beforeMember)
	total, run := reply.At(0).Int(), reply.At(1)
	entries, from := appendRun(nil, st.Board, run), run.At(0).Int()
	return leaderboard.Page{Entries: entries, Total: total, HasPrevious: from > 0, HasNext: from+len(entries) < total}, err
}

// read runs a script that starts with lib/read.lua.
func (s *Store) read(ctx context.Context, script *redisconn.Script, st *leaderboard.Standings, args ...any) (redisconn.Reply, error) {
	keys := s.withStandings([]string{s.keys.Board(st.Board.ID)}, st.Board, st.Name)
	reply, err := s.conn.Run(ctx, script, keys, append([]any{st.Board.Generation, string(st.Board.Ties)}, args...)...)
	if err == nil && reply.IsNil() {
		err = fault.New(fault.NotFound, "", "leaderboard %q was deleted during this request", st.Board.ID)
	}
	return reply, err
}

// appendRun decodes what run in lib/standings.lua returns.
func appendRun(entries []leaderboard.Entry, board *leaderboard.Board, run redisconn.Reply) []leaderboard.Entry {
	index, rank, rows, metadata := run.At(0).Int(), run.At(1).Int(), run.At(2), run.At(3)
	entries = slices.Grow(entries, rows.Len()/2)
	for i := range rows.Len() / 2 {
		place := cursor.Place{Member: rows.At(2 * i).Text(), Score: rows.At(2*i + 1).Float()}
		score, position := board.Order.Flip(place.Score), index+i+1
		if i > 0 {
			rank = board.Ties.Next(&entries[len(entries)-1], position, score)
		}
		reachedAt, userID := splitMember(place.Member)
		entries = append(entries, leaderboard.Entry{
			UserID: userID, Rank: rank, Position: position, Score: score,
			ReachedAt: reachedAt, Metadata: metadata.At(i).OptionalText(), Place: place,
		})
	}
	return entries
}

func splitMember(member string) (reachedAt time.Time, userID string) {
	if len(member) < stampSize {
		return time.Time{}, member // not written by Topmost
	}
	var millis int64
	for i := range stampSize / 2 {
		millis = millis<<8 | int64(member[i])
	}
	return time.UnixMilli(millis).UTC(), member[stampSize:]
}
