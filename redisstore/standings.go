package redisstore

import (
	"cmp"
	"context"
	"slices"

	"github.com/topmost/topmost/internal/leaderboard"
)

// Each method here is Inquire for one list. The server reads all its lists at once
// instead; Top, Around and Among are here because they are released names.

// Entries returns a page of entries, and how many there are in all.
func (s *Store) Entries(ctx context.Context, st *leaderboard.Standings, req leaderboard.PageRequest) (leaderboard.Page, error) {
	inquiry := &leaderboard.Inquiry{Standings: st, Questions: []leaderboard.Question{req.Question()}}
	s.Inquire(ctx, inquiry)
	if inquiry.Err != nil {
		return leaderboard.Page{}, inquiry.Err
	}
	return inquiry.Answers[0], nil
}

// Top returns the best entries, with the viewer's appended if it is further down.
func (s *Store) Top(ctx context.Context, st *leaderboard.Standings, first int, viewerID string) ([]leaderboard.Entry, error) {
	return s.list(ctx, st, first, leaderboard.EntryOf(viewerID))
}

// Around returns a user's entry and its neighbours, or nothing if there is no such entry.
func (s *Store) Around(ctx context.Context, st *leaderboard.Standings, userID string, above, below int) ([]leaderboard.Entry, error) {
	return s.list(ctx, st, 0, leaderboard.Question{UserID: userID, Above: above, Below: below})
}

// Among returns the entries of these users, best first and each once.
func (s *Store) Among(ctx context.Context, st *leaderboard.Standings, userIDs []string) ([]leaderboard.Entry, error) {
	return s.list(ctx, st, 0, leaderboard.EntriesOf(userIDs)...)
}

func (s *Store) list(ctx context.Context, st *leaderboard.Standings, top int, questions ...leaderboard.Question) ([]leaderboard.Entry, error) {
	inquiry := &leaderboard.Inquiry{Standings: st, Top: top, Questions: questions}
	s.Inquire(ctx, inquiry)
	entries := slices.Clone(inquiry.Best)
	for _, page := range inquiry.Answers {
		entries = append(entries, page.Entries...)
	}
	slices.SortFunc(entries, func(a, b leaderboard.Entry) int { return cmp.Compare(a.Position, b.Position) })
	return slices.CompactFunc(entries, func(a, b leaderboard.Entry) bool { return a.Position == b.Position }), inquiry.Err
}
