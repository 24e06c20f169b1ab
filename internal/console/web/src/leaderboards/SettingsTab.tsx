import { useRef, useState } from "preact/hooks";
import { useRights } from "../api/rights";
import { formatName, type Named } from "../format";
import {
  type BoardFragment,
  LeaderboardDocument,
  UpdateLeaderboardDocument,
  type UpdateLeaderboardInput,
} from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton, openDialog } from "../ui/Dialog";
import { GraphQL } from "../ui/GraphQL";
import { DeleteForm } from "./DeleteForm";
import { FixedSettings } from "./FixedSettings";
import { SettingsFields } from "./SettingsFields";
import { update, warningsFor } from "./settings";

type Props = { board: BoardFragment; now: string };

export function SettingsTab({ board, now }: Props) {
  const { management } = useRights();
  return (
    <div class="columns even">
      <section class="card">
        <h3>{management ? "Change" : "Changing these needs the API key"}</h3>
        {management ? (
          <UpdateForm board={board} now={now} />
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
              <h3>Delete this leaderboard</h3>
              <DialogButton label="Delete…" title={`Delete ${formatName(board)}?`}>
                <DeleteForm board={board} />
              </DialogButton>
            </div>
          </section>
        )}
      </div>
    </div>
  );
}

function UpdateForm({ board: current, now }: Props) {
  // The fields follow changes made elsewhere, until one is edited here.
  const [beforeEdits, setBeforeEdits] = useState<BoardFragment>();
  const board = beforeEdits ?? current;
  const fields = useRef<HTMLFieldSetElement>(null);

  function saved(input: UpdateLeaderboardInput, named: Named): string {
    fields.current?.form?.reset();
    setBeforeEdits(undefined);
    const changed = Object.values(input).filter((value) => value !== undefined).length > 1;
    return changed ? `Saved the settings of ${formatName(named)}.` : `Nothing to change in ${formatName(named)}.`;
  }

  function askFirst({ input }: { input: UpdateLeaderboardInput }): boolean {
    const warnings = warningsFor(input, current, now);
    if (warnings.length === 0) return false;
    openDialog({
      title: `Change ${formatName(board)}?`,
      children: (
        <ActionForm
          label="Save anyway"
          danger
          document={UpdateLeaderboardDocument}
          variables={() => ({ input })}
          done={({ updateLeaderboard }) => saved(input, updateLeaderboard.leaderboard)}
        >
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </ActionForm>
      ),
    });
    return true;
  }

  return (
    <ActionForm
      label="Save"
      document={UpdateLeaderboardDocument}
      variables={(values) => ({ input: update(values, board) })}
      intercept={askFirst}
      done={({ updateLeaderboard }, { input }) => saved(input, updateLeaderboard.leaderboard)}
    >
      <fieldset ref={fields} class="stack plain" onInput={() => setBeforeEdits(board)}>
        <SettingsFields board={board} />
      </fieldset>
    </ActionForm>
  );
}
