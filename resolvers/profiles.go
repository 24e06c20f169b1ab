package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/valid"
)

func (r query) User(ctx context.Context, id string) (*model.User, error) {
	if err := valid.ID("id", id); err != nil {
		return nil, err
	}
	return r.user(ctx, selected(ctx), id), nil
}

// user returns a user who may have no entry anywhere.
func (c *Config) user(ctx context.Context, asked selection, id string) *model.User {
	found := &model.User{ID: id}
	if asked.wantsProfile() {
		// Reading through for any id would let callers list the application's accounts.
		found.Profile = c.Profiles.Users(ctx, []string{id}, id == auth.From(ctx).UserID)[0]
	}
	return found
}

func (r query) Viewer(ctx context.Context) (*model.User, error) {
	if id := auth.From(ctx).UserID; id != "" {
		return r.User(ctx, id)
	}
	return nil, nil
}

func (r mutation) UpdateProfile(ctx context.Context, in graph.UpdateProfileInput) (*graph.UpdateProfilePayload, error) {
	caller := auth.From(ctx)
	id, err := caller.ActAs(auth.Profiles, in.UserID)
	if err != nil {
		return nil, err
	}
	if !caller.May(auth.Profiles) && !r.SelfServiceProfiles {
		return nil, caller.Deny("", "needs the API key, as --self-service-profiles is off")
	}
	var patch card.Patch
	patch.Name, patch.SetName = in.Name.ValueOK()
	patch.ImageURL, patch.SetImageURL = in.AvatarURL.ValueOK()
	patch.Attributes, patch.SetAttributes = in.Attributes.ValueOK()
	profile, err := r.Profiles.UpdateUser(ctx, id, patch)
	if err != nil {
		return nil, err
	}
	updated := &model.User{ID: id, Profile: card.Result{Card: profile}}
	if profile == nil { // the application's own profile, if any, shows again
		updated = r.user(ctx, selected(ctx).under("user"), id)
	}
	return &graph.UpdateProfilePayload{User: updated}, nil
}

func (r mutation) UpdateProfiles(ctx context.Context, inputs []graph.UpdateProfileInput) ([]*graph.UpdateProfilePayload, error) {
	return batch(ctx, inputs, r.UpdateProfile)
}

func (r mutation) UpdateItems(ctx context.Context, inputs []graph.UpdateItemInput) ([]*graph.UpdateItemPayload, error) {
	return batch(ctx, inputs, r.updateItem)
}

func (r mutation) updateItem(ctx context.Context, in graph.UpdateItemInput) (*graph.UpdateItemPayload, error) {
	list, err := r.Store.List(ctx, or(in.ListID, history.DefaultListID))
	if err != nil {
		return nil, err
	}
	var patch card.Patch
	patch.Name, patch.SetName = in.Title.ValueOK()
	patch.URL, patch.SetURL = in.URL.ValueOK()
	patch.ImageURL, patch.SetImageURL = in.ImageURL.ValueOK()
	patch.Attributes, patch.SetAttributes = in.Attributes.ValueOK()
	details, err := r.Profiles.UpdateItem(ctx, list.ID, in.ItemID, patch)
	return &graph.UpdateItemPayload{Item: (*model.Item)(details)}, err
}

func (r mutation) EraseUser(ctx context.Context, userID string) (*graph.EraseUserPayload, error) {
	// Entries go first: while one stands, a read could fetch the profile again.
	if err := r.Store.EraseUser(ctx, userID); err != nil {
		return nil, err
	}
	return &graph.EraseUserPayload{UserID: userID}, r.Profiles.EraseUser(ctx, userID)
}
