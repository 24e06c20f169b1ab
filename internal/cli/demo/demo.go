// Package demo adds the sample data of --demo.
package demo

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
)

const (
	players = 120
	items   = 45
	// viewer is the user of the docs' examples.
	viewer, viewerIndex = "u87", 86
	day                 = 24 * time.Hour
)

// The lengths share no factor, so every pairing of a colour and a noun is different.
var (
	colours = []string{"Amber", "Cobalt", "Crimson", "Golden", "Indigo", "Jade", "Lilac", "Onyx", "Rusty", "Silver", "Teal"}
	animals = []string{"Otter", "Falcon", "Badger", "Lynx", "Heron", "Panda", "Gecko", "Walrus", "Marten", "Ibis", "Bison", "Newt", "Puffin"}
	goods   = []string{"Lamp", "Kettle", "Backpack", "Notebook", "Blanket", "Mug", "Bicycle"}
)

type seeder struct {
	store    *redisstore.Store
	profiles *profiles.Store
	now      time.Time
	random   *rand.Rand
	// erased has the players whom an earlier edition added, and who have no profile now.
	erased map[string]bool
}

// editions has the steps of each release that added sample data. A store notes how many it has had.
var editions = [][]func(seeder, context.Context) error{
	{seeder.users, seeder.arena, seeder.campaign, seeder.speedrun, seeder.rally, seeder.league, seeder.history},
	{seeder.guilds, seeder.season, seeder.steps, seeder.popular},
}

// Add writes the sample data that it has not written before. It overwrites
// nothing: a leaderboard, profile or item that exists under a sample's id stays as it is.
func Add(ctx context.Context, conn *redisconn.Conn, space keys.Space, store *redisstore.Store, cards *profiles.Store) error {
	noted, err := redisconn.Get[*int](ctx, conn, "get", space.Demo())
	added := *cmp.Or(noted, new(0))
	if err != nil || added >= len(editions) {
		return err
	}
	now, err := store.Now(ctx)
	if err != nil {
		return err
	}
	s := seeder{store: store, profiles: cards, now: now, random: rand.New(rand.NewPCG(1, 1))}
	if added > 0 {
		if s.erased, err = s.erasedPlayers(ctx); err != nil {
			return err
		}
	}
	for _, step := range slices.Concat(editions[added:]...) {
		if err := step(s, ctx); err != nil {
			return err
		}
	}
	return conn.Do(ctx, "set", space.Demo(), len(editions))
}

func sample(id string, i int, nouns []string) card.Patch {
	return card.Replace(card.Card{
		Name: new(colours[i%len(colours)] + " " + nouns[i%len(nouns)]), ImageURL: new("/avatars/" + id + ".svg"),
	})
}

func userID(i int) string { return fmt.Sprintf("u%d", i+1) }

// missing returns an edit for each of these ids that has no card yet.
func missing(listID string, ids []string, found []card.Lookup, nouns []string) (edits []*card.EditJob, _ error) {
	for i, id := range ids {
		if found[i].Err != nil {
			return nil, found[i].Err
		}
		if found[i].Card == nil {
			edits = append(edits, &card.EditJob{In: card.Edit{ListID: listID, ID: id, Patch: sample(id, i, nouns)}})
		}
	}
	return edits, nil
}

func playerIDs() []string {
	ids := make([]string, players)
	for i := range ids {
		ids[i] = userID(i)
	}
	return ids
}

func (s seeder) erasedPlayers(ctx context.Context) (map[string]bool, error) {
	ids, erased := playerIDs(), map[string]bool{}
	for i, found := range s.profiles.Users(ctx, ids, false) {
		if found.Err != nil {
			return nil, found.Err
		}
		erased[ids[i]] = found.Card == nil
	}
	return erased, nil
}

func (s seeder) users(ctx context.Context) error {
	ids := playerIDs()
	edits, err := missing("", ids, s.profiles.Users(ctx, ids, false), animals)
	if err != nil {
		return err
	}
	s.profiles.UpdateUsers(ctx, edits)
	return batch.FirstError(edits)
}

func (s seeder) history(ctx context.Context) error {
	list, err := s.store.Histories.List(ctx, history.DefaultListID)
	if err != nil {
		return err
	}
	h, visits := history.History{UserID: viewer, List: list}, make([]history.Visit, items)
	if page, err := s.store.Histories.Views(ctx, h, history.Query{}); err != nil || page.Total > 0 {
		return err
	}
	ids := make([]string, items)
	for i := range visits {
		ids[i] = fmt.Sprintf("p%d", i+1)
		visits[i] = history.Visit{ItemID: ids[i], ViewedAt: new(s.now.Add(-time.Duration(5+3*i*i) * time.Minute))}
	}
	edits, err := missing(list.ID, ids, s.profiles.Items(ctx, list.ID, ids), goods)
	if err != nil {
		return err
	}
	s.profiles.UpdateItems(ctx, edits)
	if err := batch.FirstError(edits); err != nil {
		return err
	}
	_, err = s.store.Histories.Record(ctx, h, visits...)
	return err
}
