package resolvers

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

func (r query) User(ctx context.Context, id string, askApplication *bool) (*model.User, error) {
	if err := valid.ID("id", id); err != nil {
		return nil, err
	}
	user, caller := &model.User{ID: id}, auth.From(ctx)
	switch {
	case !*askApplication:
		r.joinStrangers(ctx, user)
	case !caller.May(auth.Profiles):
		return nil, caller.Deny("askApplication", "needs "+auth.Needs(auth.Profiles))
	case showsProfiles(tree.Current(ctx)):
		r.joinProfiles(ctx, true, user)
	}
	return user, nil
}

// joinStrangers is joinProfiles for users who may have no entry anywhere. Reading
// through for any id would let callers list the application's accounts, so that
// is done only for a caller's own, and not for a guest, whom it cannot know.
func (c *Config) joinStrangers(ctx context.Context, users ...*model.User) {
	if !showsProfiles(tree.Current(ctx)) {
		return
	}
	caller := auth.From(ctx)
	onlyCaller := !slices.ContainsFunc(users, func(user *model.User) bool { return user.ID != caller.UserID })
	c.joinProfiles(ctx, onlyCaller && !caller.IsGuest(), users...)
}

func (r query) Viewer(ctx context.Context) (*model.User, error) {
	if id := auth.From(ctx).UserID; id != "" {
		return r.User(ctx, id, new(false))
	}
	return nil, nil
}

func (r mutation) UpdateProfile(ctx context.Context, in graph.UpdateProfileInput) (*graph.UpdateProfilePayload, error) {
	return r.editingProfiles(ctx).one(ctx, in)
}

func (r mutation) UpdateProfiles(ctx context.Context, inputs []graph.UpdateProfileInput) ([]*graph.UpdateProfilePayload, error) {
	return r.editingProfiles(ctx).many(ctx, inputs)
}

type editingProfiles = write[graph.UpdateProfileInput, card.Edit, *card.Card, graph.UpdateProfilePayload]

func (r mutation) editingProfiles(ctx context.Context) editingProfiles {
	return editingProfiles{
		prepare: func(in graph.UpdateProfileInput) (card.Edit, error) { return r.profileEdit(auth.From(ctx), in) },
		store:   r.Profiles.UpdateUsers,
		answer:  r.profilePayloads,
	}
}

func (r mutation) profileEdit(caller *auth.Caller, in graph.UpdateProfileInput) (card.Edit, error) {
	id, err := caller.ActAs(auth.Profiles, in.UserID)
	if err != nil {
		return card.Edit{}, err
	}
	if !caller.May(auth.Profiles) && !r.SelfServiceProfiles {
		return card.Edit{}, caller.Deny("", "needs "+auth.Needs(auth.Profiles)+", as --self-service-profiles is off")
	}
	return card.Edit{ID: id, Patch: profilePatch(in.Name, in.AvatarURL, in.Attributes)}, nil
}

func profilePatch(name, avatarURL graphql.Omittable[*string], attributes graphql.Omittable[[]card.Attribute]) (patch card.Patch) {
	patch.Name, patch.SetName = name.ValueOK()
	patch.ImageURL, patch.SetImageURL = avatarURL.ValueOK()
	patch.Attributes, patch.SetAttributes = attributes.ValueOK()
	return patch
}

func (r mutation) profilePayloads(ctx context.Context, jobs []*card.EditJob) []*graph.UpdateProfilePayload {
	payloads := make([]*graph.UpdateProfilePayload, len(jobs))
	setLater := map[string]bool{}
	var cleared []*model.User
	for i, job := range slices.Backward(jobs) {
		user := &model.User{ID: job.In.ID, Profile: &card.Lookup{Card: job.Out}}
		if job.Out != nil {
			setLater[user.ID] = true
		} else if !setLater[user.ID] {
			cleared = append(cleared, user)
		}
		payloads[i] = &graph.UpdateProfilePayload{User: user}
	}
	// Where a profile stays cleared, the application's own shows again.
	r.joinStrangers(ctx, cleared...)
	return payloads
}
