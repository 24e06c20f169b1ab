package redisstore

import (
	"context"
	"embed"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/redisstore/boards"
	"github.com/topmost/topmost/redisstore/histories"
)

// This file and its scripts are all that knows of layouts 1 and 2. Those differ from
// the current layout in each leaderboard's hash, in its bans, which are a plain set, in seats with no move, and in marks that hold items' ids.

//go:embed lua
var lua embed.FS

// How many leaderboards are migrated in one round trip, and how many histories, each with up to 1,000 marks.
const migrationSlice, marksSlice = 250, 50

var (
	beginMigrationScript      = redisconn.NewScript[beginMigrationArgs, redisconn.Nothing](lua, "lua/begin_migration.lua")
	migrateBoardScript        = redisconn.NewScript[migrateBoardArgs, struct{ Unlisted *string }](lua, "lua/migrate_board.lua")
	migrateRestrictionsScript = redisconn.NewScript[migrateRestrictionsArgs, redisconn.Nothing](lua, "lua/migrate_restrictions.lua")
	migrateMovesScript        = redisconn.NewScript[migrateMovesArgs, redisconn.Nothing](lua, "lua/migrate_moves.lua")
	migrateMarksScript        = redisconn.NewScript[migrateMarksArgs, redisconn.Nothing](lua, "lua/migrate_marks.lua")
)

// olderSettings matches those of a leaderboard that is not migrated, or only in part.
var olderSettings = regexp.MustCompile(`^\{"(id":|format":2,|unlisted":)`)

type beginMigrationArgs struct {
	Format    string `json:"format" script:"key"`
	Migrating string `json:"migrating" script:"key"`
	Layout    int    `json:"layout"`
}

type migrateBoardArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Generation  string           `json:"generation"`
	NewRevision string           `json:"newRevision"`
}

type migrateRestrictionsArgs struct {
	Board      keys.Leaderboard `json:"board"`
	Generation string           `json:"generation"`
	Expiry     *int64           `json:"expiry,omitempty"`
	Step       string           `json:"step"`
	Members    []string         `json:"members,omitempty"`
}

type migrateMovesArgs struct {
	Board      keys.Leaderboard `json:"board"`
	Generation string           `json:"generation"`
	Seats      string           `json:"seats" script:"key"`
	Period     string           `json:"period"`
	Users      []string         `json:"users"`
}

type migrateMarksArgs struct {
	Key   string      `json:"key" script:"key"`
	Marks []olderMark `json:"marks"`
}

type olderMark struct {
	ID     string `json:"id"`
	Digest string `json:"digest"`
}

// IsOlder reports whether the store needed Migrate when it was opened.
func (s *Store) IsOlder() bool { return s.isOlder }

// Migrate gives an older store the current layout. From its first write on, no older program starts on the
// store. Several servers may run it at once, and if they are all stopped halfway, the next one finishes it.
func (s *Store) Migrate(ctx context.Context) error {
	// Older versions did not need the right to scan, and its lack must not leave a store that no program opens.
	if err := s.conn.CheckScan(ctx, s.keys.ItemMarksPattern()); err != nil {
		return fmt.Errorf("cannot list its keys: %w", err)
	}
	_, err := beginMigrationScript.Run(ctx, s.conn, beginMigrationArgs{Format: s.keys.Format(), Migrating: s.keys.Migrating(), Layout: Layout})
	if err != nil {
		return err
	}
	if err := s.eachSliceOfBoards(ctx, s.migrateBoards); err != nil {
		return err
	}
	if err := s.conn.Scan(ctx, s.keys.ItemMarksPattern(), func(names []string) error { return s.migrateMarks(ctx, names) }); err != nil {
		return fmt.Errorf("cannot migrate the marks of removed views: %w", err)
	}
	// Under the older layouts, a history kept its deadline when its list's retention changed.
	if err := s.Histories.RenewDeadlines(ctx); err != nil {
		return err
	}
	return s.conn.Do(ctx, "del", s.keys.Migrating())
}

// hasOlderBoard is for a store that does not say which layout it has.
func (s *Store) hasOlderBoard(ctx context.Context) (bool, error) {
	return wasFound(s.eachSliceOfBoards(ctx, func(ctx context.Context, ids []string) error {
		reads := make([][]any, len(ids))
		for i, id := range ids {
			reads[i] = []any{"hget", s.keys.Board(id), "settings"}
		}
		for _, settings := range redisconn.GetEach[*string](ctx, s.conn, reads) {
			switch {
			case settings.Err != nil && !redisconn.IsWrongType(settings.Err):
				return settings.Err
			case settings.Value != nil && olderSettings.MatchString(*settings.Value):
				return errFound
			}
		}
		return nil
	}))
}

func (s *Store) eachSliceOfBoards(ctx context.Context, handle func(ctx context.Context, ids []string) error) error {
	for from := "-"; ; {
		ids, err := redisconn.Get[[]string](ctx, s.conn, "zrangebylex", s.keys.Boards(), from, "+", "limit", 0, migrationSlice)
		if err != nil || len(ids) == 0 {
			return err
		}
		if err := handle(ctx, ids); err != nil {
			return err
		}
		from = "[" + ids[len(ids)-1] + "\x00"
	}
}

// migrateBoards leaves alone the leaderboards that have the current layout, and those that are damaged.
func (s *Store) migrateBoards(ctx context.Context, ids []string) error {
	reads := make([][]any, len(ids))
	for i, id := range ids {
		reads[i] = []any{"hget", s.keys.Board(id), "generation"}
	}
	var each []migrateBoardArgs
	for i, generation := range redisconn.GetEach[*string](ctx, s.conn, reads) {
		if err := unlessDamaged(generation.Err); err != nil {
			return err
		}
		if name := generation.Value; name != nil {
			each = append(each, migrateBoardArgs{Board: s.keys.Leaderboard(ids[i], *name), Generation: *name, NewRevision: boards.NewToken()})
		}
	}
	for i, outcome := range migrateBoardScript.RunEach(ctx, s.conn, each) {
		if outcome.Value.Unlisted != nil {
			outcome.Err = s.migrateUsers(ctx, each[i], *outcome.Value.Unlisted)
		}
		if err := unlessDamaged(outcome.Err); err != nil {
			return err
		}
	}
	return nil
}

// migrateUsers finishes a leaderboard, which nothing can change meanwhile.
func (s *Store) migrateUsers(ctx context.Context, board migrateBoardArgs, stored string) error {
	settings, err := leaderboard.ParseSettings(stored)
	if err != nil {
		return s.migrateRestrictions(ctx, board, leaderboard.Never) // it is damaged, and must not hold up the migration
	}
	if settings.League != nil {
		if err := unlessDamaged(s.migrateMoves(ctx, board, settings.Periods[0])); err != nil {
			return err
		}
	}
	return s.migrateRestrictions(ctx, board, settings.Expiry())
}

// migrateMoves gives the seats of a league's latest period their moves.
func (s *Store) migrateMoves(ctx context.Context, board migrateBoardArgs, period leaderboard.Period) error {
	latest, err := redisconn.Get[*string](ctx, s.conn, "hget", board.Board.Tiers, "")
	if latest == nil {
		return err
	}
	date, err := time.Parse("20060102", *latest)
	if err != nil {
		return nil // it is damaged, or another server has migrated it and it has been played since
	}
	seats := board.Board.Standings(string(period) + ":" + date.Format(time.DateOnly)).Seats
	return s.conn.ScanFields(ctx, seats, func(userIDs []string) error {
		_, err := migrateMovesScript.Run(ctx, s.conn, migrateMovesArgs{
			Board: board.Board, Generation: board.Generation, Seats: seats, Period: *latest, Users: userIDs,
		})
		return err
	})
}

// migrateRestrictions lists the banned and hidden users of a leaderboard, and lets servers read it.
func (s *Store) migrateRestrictions(ctx context.Context, board migrateBoardArgs, expiry time.Time) error {
	args := migrateRestrictionsArgs{Board: board.Board, Generation: board.Generation}
	if !expiry.Equal(leaderboard.Never) {
		args.Expiry = new(expiry.UnixMilli())
	}
	run := func(step string, members []string) error {
		args.Step, args.Members = step, members
		_, err := migrateRestrictionsScript.Run(ctx, s.conn, args)
		return err
	}
	keepBanned := func(userIDs []string) error { return run("keep", userIDs) }
	listBanned := func(userIDs []string) error { return run("list", userIDs) }
	listHidden := func(userIDs []string) error {
		for i, id := range userIDs {
			userIDs[i] = boards.HiddenMember(id)
		}
		return run("list", userIDs)
	}
	// If the bans are no longer a set, an earlier attempt has kept them all.
	if err := unlessDamaged(s.conn.ScanMembers(ctx, args.Board.Bans, keepBanned)); err != nil {
		return err
	}
	if err := unlessDamaged(s.conn.ScanFields(ctx, args.Board.Reasons, listBanned)); err != nil {
		return err
	}
	if err := unlessDamaged(s.conn.ScanFields(ctx, args.Board.Hidden, listHidden)); err != nil {
		return err
	}
	return run("finish", nil)
}

// unlessDamaged passes over a key of the wrong type, which must not hold up the migration.
func unlessDamaged(err error) error {
	if redisconn.IsWrongType(err) {
		return nil
	}
	return err
}

// migrateMarks leaves alone the marks that hold digests, and keys that are damaged.
func (s *Store) migrateMarks(ctx context.Context, names []string) error {
	for slice := range slices.Chunk(names, marksSlice) {
		reads := make([][]any, len(slice))
		for i, key := range slice {
			reads[i] = []any{"zrange", key, 0, -1}
		}
		var each []migrateMarksArgs
		for i, members := range redisconn.GetEach[[]string](ctx, s.conn, reads) {
			if members.Err != nil && !redisconn.IsWrongType(members.Err) {
				return members.Err
			}
			userID, _, _ := s.keys.SplitUser(slice[i])
			args := migrateMarksArgs{Key: slice[i]}
			for _, id := range slices.DeleteFunc(members.Value, histories.IsItemMark) {
				args.Marks = append(args.Marks, olderMark{ID: id, Digest: histories.ItemMark(userID, id)})
			}
			if args.Marks != nil {
				each = append(each, args)
			}
		}
		for _, outcome := range migrateMarksScript.RunEach(ctx, s.conn, each) {
			if outcome.Err != nil {
				return outcome.Err
			}
		}
	}
	return nil
}
