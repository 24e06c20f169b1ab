package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/model"
)

func (r mutation) UpdateTeams(ctx context.Context, inputs []graph.UpdateTeamInput) ([]*graph.UpdateTeamPayload, error) {
	editing := write[graph.UpdateTeamInput, card.Edit, *card.Card, graph.UpdateTeamPayload]{
		prepare: teamEdit, store: r.Profiles.UpdateTeams, answer: teamPayloads,
	}
	return editing.many(ctx, inputs)
}

func teamEdit(in graph.UpdateTeamInput) (card.Edit, error) {
	return card.Edit{ID: in.ID, Patch: profilePatch(in.Name, in.AvatarURL, in.Attributes)}, nil
}

func teamPayloads(_ context.Context, jobs []*card.EditJob) []*graph.UpdateTeamPayload {
	payloads := make([]*graph.UpdateTeamPayload, len(jobs))
	for i, job := range jobs {
		payloads[i] = &graph.UpdateTeamPayload{Team: &model.Team{User: model.User{ID: job.In.ID, Profile: &card.Lookup{Card: job.Out}}}}
	}
	return payloads
}
