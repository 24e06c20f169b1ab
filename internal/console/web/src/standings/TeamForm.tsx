import { formatName } from "../format";
import { type TeamRowFragment, UpdateTeamDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { Field, IdField } from "../ui/fields";
import { warning } from "../ui/Notice";

export function TeamForm({ team }: Pick<TeamRowFragment, "team">) {
  return (
    <ActionForm
      label="Save"
      document={UpdateTeamDocument}
      variables={(values) => ({
        input: {
          id: team.id,
          name: values.ifEdited("name", values.text("name")),
          avatarUrl: values.ifEdited("avatarUrl", values.id("avatarUrl") || null),
        },
      })}
      done={({ updateTeams: [saved] }, { input }) => {
        const name = formatName(saved?.team ?? team);
        const isEdited = input.name !== undefined || input.avatarUrl !== undefined;
        return isEdited ? `Saved the profile of ${name}.` : warning(`Nothing to change in ${name}.`);
      }}
    >
      <p class="muted">A team has one profile on all leaderboards.</p>
      <Field label="Name" name="name" defaultValue={team.name ?? ""} autofocus />
      <IdField label="Avatar URL" name="avatarUrl" defaultValue={team.avatarUrl ?? ""} />
    </ActionForm>
  );
}
