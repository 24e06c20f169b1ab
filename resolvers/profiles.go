package resolvers

import (
	"cmp"
	"context"
	"slices"

	"github.com/topmost/topmost/internal/audit"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/graph"
	"github.com/topmost/topmost/internal/model"
)

func (r query) User(ctx context.Context, id string) (*model.User, error) {
	if err := valid.ID("id", id); err != nil {
		return nil, err
	}
	user := &model.User{ID: id}
	r.joinStrangers(ctx, selected(ctx), user)
	return user, nil
}

// joinStrangers is joinProfiles for users who may have no entry anywhere. Reading
// through for any id would let callers list the application's accounts, so that
// is done only for a caller's own.
func (c *Config) joinStrangers(ctx context.Context, asked selection, users ...*model.User) {
	callerID := auth.From(ctx).UserID
	onlyCaller := !slices.ContainsFunc(users, func(user *model.User) bool { return user.ID != callerID })
	c.joinProfiles(ctx, asked, onlyCaller, users...)
}

func (r query) Viewer(ctx context.Context) (*model.User, error) {
	if id := auth.From(ctx).UserID; id != "" {
		return r.User(ctx, id)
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
	var patch card.Patch
	patch.Name, patch.SetName = in.Name.ValueOK()
	patch.ImageURL, patch.SetImageURL = in.AvatarURL.ValueOK()
	patch.Attributes, patch.SetAttributes = in.Attributes.ValueOK()
	return card.Edit{ID: id, Patch: patch}, nil
}

func (r mutation) profilePayloads(ctx context.Context, jobs []*card.EditJob) []*graph.UpdateProfilePayload {
	payloads := make([]*graph.UpdateProfilePayload, len(jobs))
	setLater := map[string]bool{}
	var cleared []*model.User
	for i, job := range slices.Backward(jobs) {
		user := &model.User{ID: job.In.ID, Profile: &card.Result{Card: job.Out}}
		if job.Out != nil {
			setLater[user.ID] = true
		} else if !setLater[user.ID] {
			cleared = append(cleared, user)
		}
		payloads[i] = &graph.UpdateProfilePayload{User: user}
	}
	// Where a profile stays cleared, the application's own shows again.
	r.joinStrangers(ctx, selected(ctx).under("user"), cleared...)
	return payloads
}

func (r mutation) UpdateItems(ctx context.Context, inputs []graph.UpdateItemInput) ([]*graph.UpdateItemPayload, error) {
	findList := r.listFinder(ctx)
	prepare := func(in graph.UpdateItemInput) (card.Edit, error) {
		list, err := findList(in.ListID)
		var patch card.Patch
		patch.Name, patch.SetName = in.Title.ValueOK()
		patch.URL, patch.SetURL = in.URL.ValueOK()
		patch.ImageURL, patch.SetImageURL = in.ImageURL.ValueOK()
		patch.Attributes, patch.SetAttributes = in.Attributes.ValueOK()
		return card.Edit{ListID: list.ID, ID: in.ItemID, Patch: patch}, err
	}
	editing := write[graph.UpdateItemInput, card.Edit, *card.Card, graph.UpdateItemPayload]{
		prepare: prepare, store: r.Profiles.UpdateItems, answer: itemPayloads,
	}
	return editing.many(ctx, inputs)
}

func itemPayloads(_ context.Context, jobs []*card.EditJob) []*graph.UpdateItemPayload {
	payloads := make([]*graph.UpdateItemPayload, len(jobs))
	for i, job := range jobs {
		payloads[i] = &graph.UpdateItemPayload{Item: (*model.Item)(job.Out)}
	}
	return payloads
}

func (r mutation) EraseUser(ctx context.Context, userID string) (*graph.EraseUserPayload, error) {
	err := r.erase(context.WithoutCancel(ctx), userID) // a client that leaves must not stop this halfway
	audit.Record(ctx, err)                             // with no id, which the log would keep
	return &graph.EraseUserPayload{UserID: userID}, err
}

func (r mutation) erase(ctx context.Context, userID string) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	// What says most about a person goes first: the profile, then the histories.
	if err := r.Profiles.EraseUser(ctx, userID); err != nil {
		return err
	}
	err := r.Store.EraseUser(ctx, userID)
	if storeIsDown(err) && !fault.IsPartial(err) {
		return err
	}
	// While an entry stood, a read may have fetched the profile from the application again.
	return cmp.Or(r.Profiles.EraseUser(ctx, userID), err)
}
