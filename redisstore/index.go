package redisstore

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/leaderboard"
)

// listingWidth is how many leaderboards a listing reads at once.
const listingWidth = 32

// Leaderboards returns up to count leaderboards whose ids sort after the given
// one. It prunes the index of those that have expired.
func (s *Store) Leaderboards(ctx context.Context, after string, count int) ([]*leaderboard.Board, error) {
	var boards []*leaderboard.Board
	for len(boards) < count {
		wanted := max(count-len(boards), listingWidth)
		// The embedded store would read the bound "(+" as infinity.
		reply, err := s.conn.Do(ctx, "zrangebylex", s.keys.Boards(), "["+after+"\x00", "+", "limit", 0, wanted)
		if err != nil {
			return nil, err
		}
		ids := reply.Texts()
		found := make([]*leaderboard.Board, len(ids))
		var group errgroup.Group
		group.SetLimit(listingWidth)
		for i, id := range ids {
			group.Go(func() (err error) {
				found[i], err = s.readOrPrune(ctx, id)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		boards = append(boards, slices.DeleteFunc(found, func(b *leaderboard.Board) bool { return b == nil })...)
		if len(ids) < wanted {
			break
		}
		after = ids[len(ids)-1]
	}
	return boards[:min(count, len(boards))], nil
}

// eachBoard calls visit with every leaderboard, in the order of their ids.
func (s *Store) eachBoard(ctx context.Context, visit func(*leaderboard.Board) error) error {
	for after := ""; ; {
		boards, err := s.Leaderboards(ctx, after, sliceSize)
		if err != nil || len(boards) == 0 {
			return err
		}
		for _, board := range boards {
			if err := visit(board); err != nil {
				return err
			}
			after = board.ID
		}
	}
}

func (s *Store) readOrPrune(ctx context.Context, id string) (*leaderboard.Board, error) {
	board, err := s.readBoard(ctx, id)
	if err != nil || alive(board) {
		return board, err
	}
	if err := s.purge(ctx, board); err != nil {
		return nil, err
	}
	return nil, s.unindex(ctx, id)
}

func (s *Store) index(ctx context.Context, id string) error {
	_, err := s.conn.Do(ctx, "zadd", s.keys.Boards(), 0, id)
	return err
}

// unindex removes an id, and puts it back if it was created anew meanwhile.
func (s *Store) unindex(ctx context.Context, id string) error {
	ctx = context.WithoutCancel(ctx) // a client that leaves must not stop this halfway
	if _, err := s.conn.Do(ctx, "zrem", s.keys.Boards(), id); err != nil {
		return err
	}
	exists, err := s.conn.Do(ctx, "exists", s.keys.Board(id))
	if err != nil || exists.Int() == 0 {
		return err
	}
	return s.index(ctx, id)
}
