import { request } from "../api/request";
import { formatName } from "../format";
import { TeamDocument, type TeamRowFragment, UpdateTeamDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { warning } from "../ui/Notice";
import { ProfileFields, profileEdits } from "../ui/ProfileFields";
import type { Pinned } from "./shown";

export function TeamForm({ team, pinned }: Pick<TeamRowFragment, "team"> & { pinned: Pinned }) {
  // A team's profile can be read only through its row.
  async function readFirst() {
    const { data, problem } = await request(TeamDocument, { ...pinned, teamId: team.id });
    const stored = data?.leaderboard?.standings?.team?.team;
    return problem || !stored ? { problem: problem ?? "The team is no longer in these standings." } : { data: stored };
  }

  return (
    <ActionForm
      label="Save"
      document={UpdateTeamDocument}
      readFirst={readFirst}
      variables={(values, stored = team) => ({ input: { id: team.id, ...profileEdits(values, team, stored) } })}
      done={({ updateTeams: [saved] }, { input }) => {
        const name = formatName(saved?.team ?? team);
        const isEdited = Object.keys(input).length > 1;
        return isEdited ? `Saved the profile of ${name}.` : warning(`Nothing to change in ${name}.`);
      }}
    >
      <p class="muted">A team has one profile on all leaderboards.</p>
      <ProfileFields of={team} />
    </ActionForm>
  );
}
