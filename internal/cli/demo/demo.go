// Package demo adds the sample data of --demo.
package demo

import (
	"context"
	"fmt"
	"math/rand/v2"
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
	viewer = "u87"
	day    = 24 * time.Hour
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
}

// Add writes the sample data, unless it did before. It overwrites nothing: a
// leaderboard, profile or item that exists under a sample's id stays as it is.
func Add(ctx context.Context, conn *redisconn.Conn, space keys.Space, store *redisstore.Store, cards *profiles.Store) error {
	if added, err := redisconn.Get[bool](ctx, conn, "exists", space.Demo()); err != nil || added {
		return err
	}
	now, err := store.Now(ctx)
	if err != nil {
		return err
	}
	s := seeder{store: store, profiles: cards, now: now, random: rand.New(rand.NewPCG(1, 1))}
	for _, step := range []func(context.Context) error{s.users, s.arena, s.campaign, s.speedrun, s.rally, s.league, s.guilds, s.season, s.history} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return conn.Do(ctx, "set", space.Demo(), 1)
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

func (s seeder) users(ctx context.Context) error {
	ids := make([]string, players)
	for i := range ids {
		ids[i] = userID(i)
	}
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
