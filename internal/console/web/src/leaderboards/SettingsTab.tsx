import { useRights } from "../api/rights";
import { LeaderboardDocument } from "../generated";
import { GraphQL } from "../ui/GraphQL";
import { DeleteButton } from "./DeleteButton";
import { EndButton } from "./EndButton";
import { FixedSettings } from "./FixedSettings";
import { SettingsFields } from "./SettingsFields";
import type { Stored } from "./stored";
import { UpdateForm } from "./UpdateForm";

export function SettingsTab({ board, now }: Stored) {
  const { management } = useRights();
  return (
    <div class="columns even">
      <section class="card">
        <h3>{management ? "Change" : "Changing these needs the API key"}</h3>
        {management ? (
          <UpdateForm board={board} />
        ) : (
          <fieldset class="stack plain" disabled>
            <SettingsFields board={board} />
          </fieldset>
        )}
      </section>
      <div class="stack">
        <section class="card">
          <h3>Fixed at creation</h3>
          <FixedSettings board={board} />
          <GraphQL of="this view" operations={[[LeaderboardDocument, { id: board.id }]]} />
        </section>
        {management && (
          <section class="card">
            <div class="heading">
              <h3>{board.status === "OPEN" ? "End or delete it" : "Delete it"}</h3>
              <div class="actions">
                {board.status === "OPEN" && <EndButton board={board} now={now} />}
                <DeleteButton board={board} />
              </div>
            </div>
          </section>
        )}
      </div>
    </div>
  );
}
