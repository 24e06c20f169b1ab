package boards

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// Leaderboards returns up to count leaderboards whose ids start with a valid prefix, and sort after the given id.
// If it had to pass over any that cannot be read, a partial error names them.
func (s *Store) Leaderboards(ctx context.Context, prefix, after string, count int) ([]*leaderboard.Board, error) {
	var boards []*leaderboard.Board
	var unreadable []error
	for more := true; more && len(boards) < count; {
		page, err := s.readIndex(ctx, prefix, after, max(count-len(boards), leaderboard.LeastListed))
		if err != nil {
			return nil, err
		}
		// A store that takes no writes can still be listed.
		if page.pruneErr != nil && fault.CodeOf(page.pruneErr) != fault.Unavailable {
			return nil, page.pruneErr
		}
		for _, found := range page.listed {
			switch {
			case len(boards) == count:
			case found.err != nil:
				unreadable = append(unreadable, found.err)
			default:
				boards = append(boards, found.board)
			}
		}
		after, more = page.last, page.more
	}
	return boards, fault.Partial(unreadable)
}

// sweep calls handle with all leaderboards, some at a time, in the order of their ids.
// Its partial error names those that cannot be read, and those that handle could not use.
func (s *Store) sweep(ctx context.Context, handle func([]*leaderboard.Board) (unusable []error, err error)) error {
	var skipped []error
	for page := (indexPage{more: true}); page.more; {
		var err error
		page, err = s.readIndex(ctx, "", page.last, leaderboard.SweepSize)
		if err := cmp.Or(err, page.pruneErr); err != nil {
			return err
		}
		var boards []*leaderboard.Board
		for _, found := range page.listed {
			if found.err != nil {
				skipped = append(skipped, found.err)
			} else {
				boards = append(boards, found.board)
			}
		}
		unusable, err := handle(boards)
		if err != nil {
			return err
		}
		skipped = append(skipped, unusable...)
	}
	return fault.Partial(skipped)
}

type indexPage struct {
	// listed has a board, or else an error that concerns that leaderboard alone.
	listed []stored
	last   string
	more   bool
	// pruneErr is why the ids that have no leaderboard could not be cleared away.
	pruneErr error
}

// readIndex reads the leaderboards of the next ids, and prunes those that have expired.
func (s *Store) readIndex(ctx context.Context, prefix, after string, count int) (indexPage, error) {
	// The embedded store would read the bound "(+" as infinity. No text has the byte 0xff.
	from, to := "["+max(prefix, after+"\x00"), "("+prefix+"\xff"
	ids, err := redisconn.Get[[]string](ctx, s.conn, "zrangebylex", s.keys.Boards(), from, to, "limit", 0, count)
	if err != nil || len(ids) == 0 {
		return indexPage{}, err
	}
	page, err := s.readListed(ctx, ids)
	page.last, page.more = ids[len(ids)-1], len(ids) == count
	return page, err
}

// readListed is readIndex for ids that the caller has.
func (s *Store) readListed(ctx context.Context, ids []string) (page indexPage, _ error) {
	var dead []stored
	for _, found := range s.lookUp(ctx, ids...) {
		switch {
		case found.err != nil && !leaderboard.IsUnusable(found.err):
			return indexPage{}, found.err
		case found.err != nil || found.board != nil:
			page.listed = append(page.listed, found)
		default:
			dead = append(dead, found)
		}
	}
	page.pruneErr = s.prune(ctx, dead)
	return page, nil
}

// prune clears away leaderboards that have expired, or whose deletion is unfinished.
func (s *Store) prune(ctx context.Context, dead []stored) error {
	if len(dead) == 0 {
		return nil
	}
	ids := make([]string, len(dead))
	var purges errgroup.Group
	for i, found := range dead {
		ids[i] = found.id
		purges.Go(func() error { return s.purge(ctx, found) })
	}
	if err := purges.Wait(); err != nil {
		return err
	}
	return s.unindex(ctx, ids...)
}
