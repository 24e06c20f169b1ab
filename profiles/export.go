package profiles

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/keys"
)

// Export emits every profile and item, but not the cached answers of the application's endpoints.
func (s *Store) Export(ctx context.Context, emit func(archive.Record) error) error {
	err := s.conn.Scan(ctx, s.keys.UserPattern(), func(names []string) error {
		names = slices.DeleteFunc(names, func(key string) bool {
			_, part, _ := s.keys.SplitUser(key)
			return part != keys.ProfilePart
		})
		return s.eachCard(ctx, names, func(key string, c *card.Card) error {
			userID, _, _ := s.keys.SplitUser(key)
			return emit(archive.Record{Profile: profileRecord(userID, c)})
		})
	})
	if err != nil {
		return err
	}
	return s.conn.Scan(ctx, s.keys.ItemOrTeamPattern(), func(names []string) error {
		return s.eachCard(ctx, names, func(key string, c *card.Card) error {
			if teamID, isTeam := s.keys.SplitTeam(key); isTeam {
				return emit(archive.Record{TeamProfile: &archive.TeamProfile{TeamID: teamID, Name: c.Name, AvatarURL: c.ImageURL, Attributes: c.Attributes}})
			}
			listID, itemID := s.keys.SplitItem(key)
			return emit(archive.Record{Item: &archive.Item{
				ListID: listID, ItemID: itemID, Title: c.Name, URL: c.URL, ImageURL: c.ImageURL, Attributes: c.Attributes,
			}})
		})
	})
}

// Import stores a record of a user's profile, a team's profile or an item, in place of the card that is there.
func (s *Store) Import(ctx context.Context, r archive.Record) error {
	put := func(update func(context.Context, []*card.EditJob), listID, id string, c *card.Card) error {
		job := &card.EditJob{In: card.Edit{ListID: listID, ID: id, Patch: card.Replace(*c)}}
		update(ctx, []*card.EditJob{job})
		return job.Err
	}
	switch {
	case r.Profile != nil:
		return put(s.UpdateUsers, "", r.Profile.UserID, r.Profile.Card())
	case r.TeamProfile != nil:
		return put(s.UpdateTeams, "", r.TeamProfile.TeamID, r.TeamProfile.Card())
	}
	return put(s.UpdateItems, r.Item.ListID, r.Item.ItemID, r.Item.Card())
}

// ExportUser emits all that EraseUser would remove.
func (s *Store) ExportUser(ctx context.Context, userID string, emit func(archive.Record) error) error {
	values, _ := s.loader.read(ctx, s.loader.forRequests, []ref{userRef(userID), userRef(userID).asSourced()})
	own, sourced := values[0], values[1]
	if err := cmp.Or(own.Err, sourced.Err); err != nil {
		return err
	}
	if own.Card != nil {
		if err := emit(archive.Record{Profile: profileRecord(userID, own.Card)}); err != nil {
			return err
		}
	}
	if sourced.sourcedAt.IsZero() {
		return nil
	}
	cached := profileRecord(userID, cmp.Or(sourced.Card, new(card.Card)))
	return emit(archive.Record{CachedProfile: &archive.CachedProfile{Profile: *cached, At: sourced.sourcedAt.UTC()}})
}

func profileRecord(userID string, c *card.Card) *archive.Profile {
	return &archive.Profile{UserID: userID, Name: c.Name, AvatarURL: c.ImageURL, Attributes: c.Attributes}
}

// eachCard reads past the cache, which a scan would only flush.
func (s *Store) eachCard(ctx context.Context, names []string, use func(key string, c *card.Card) error) error {
	if len(names) == 0 {
		return nil
	}
	texts, err := s.conn.Strings(ctx, names)
	for i, text := range texts {
		if text == nil {
			continue // erased since the scan
		}
		c, err := card.Parse(*text)
		if err != nil {
			return fmt.Errorf("%s: %w", names[i], err)
		}
		if err := use(names[i], c); err != nil {
			return err
		}
	}
	return err
}
