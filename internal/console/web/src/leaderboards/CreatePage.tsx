import { request } from "../api/request";
import { useRights } from "../api/rights";
import { formatName } from "../format";
import { CreateLeaderboardDocument, LeaderboardDocument } from "../generated";
import { go } from "../place";
import { ActionForm } from "../ui/ActionForm";
import { warning } from "../ui/Notice";
import { SettingsFields } from "./SettingsFields";
import { creation } from "./settings";
import { withExpiry } from "./stored";

export function CreatePage({ isFirst = false }: { isFirst?: boolean }) {
  if (!useRights().management) return <p class="card narrow">Creating a leaderboard needs the API key.</p>;
  return (
    <section class="card form">
      <h2 class="title">{isFirst ? "Create your first leaderboard" : "New leaderboard"}</h2>
      <p class="muted">
        Only the id is required. The name, the readers, the dates, the limits and the arrows can change later.
        {isFirst && " For sample data instead, start the server with --demo."}
      </p>
      <ActionForm
        label="Create"
        document={CreateLeaderboardDocument}
        // The server answers alike whether it has created the leaderboard or had it already.
        readFirst={(values) => request(LeaderboardDocument, { id: values.id("id") })}
        variables={(values) => ({ input: creation(values) })}
        done={({ createLeaderboard: { leaderboard } }, _, before) => {
          go({ page: "standings", id: leaderboard.id });
          const name = formatName(leaderboard);
          if (before.leaderboard) return warning(`Nothing was created: ${name} exists already, with these settings.`);
          return withExpiry(`Created ${name}.`, leaderboard);
        }}
      >
        <SettingsFields />
      </ActionForm>
    </section>
  );
}
