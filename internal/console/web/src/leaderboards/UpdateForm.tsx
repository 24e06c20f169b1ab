import { useRef } from "preact/hooks";
import type { Result } from "../api/request";
import { formatName } from "../format";
import { type BoardFragment, UpdateLeaderboardDocument, type UpdateLeaderboardInput } from "../generated";
import { hasPassed } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { confirm } from "../ui/Dialog";
import { type Outcome, warning } from "../ui/Notice";
import type { Values } from "../ui/values";
import { consequencesOf } from "./consequences";
import { SettingsFields } from "./SettingsFields";
import { update } from "./settings";
import { readStored, type Stored, withExpiry } from "./stored";

/** A field follows changes made elsewhere until it is edited here, as browsers do with a default value. */
export function UpdateForm({ board }: { board: BoardFragment }) {
  const fields = useRef<HTMLFieldSetElement>(null);
  const editedSinceSending = useRef(new Set<HTMLInputElement>()).current;

  async function readFirst(values: Values): Promise<Result<Stored & { deleteExpired?: boolean }>> {
    editedSinceSending.clear();
    const before = await readStored(board.id);
    if (!before.data) return before;
    const { warnings, deletesAtOnce } = consequencesOf(update(values, before.data.board), before.data);
    if (warnings.length === 0) return before;
    if (!(await confirm(`Change ${formatName(board)}?`, warnings))) return {};

    // The limits may have changed while the question was open.
    const { data, problem } = await readStored(board.id);
    return { data: data && { ...data, deleteExpired: deletesAtOnce }, problem };
  }

  function resetWhatWasSent(): void {
    const edits = [...editedSinceSending].map((field) => ({ field, value: field.value, checked: field.checked }));
    fields.current?.form?.reset();
    for (const { field, ...edit } of edits) Object.assign(field, edit);
  }

  return (
    <ActionForm
      label="Save"
      document={UpdateLeaderboardDocument}
      readFirst={readFirst}
      variables={(values, stored) => ({
        input: { ...update(values, stored?.board ?? board), deleteExpired: stored?.deleteExpired },
      })}
      done={({ updateLeaderboard }, { input }, { now }) => {
        resetWhatWasSent();
        return describe(input, updateLeaderboard.leaderboard, now);
      }}
    >
      <fieldset
        ref={fields}
        class="stack plain"
        onInput={(event) => editedSinceSending.add(event.target as HTMLInputElement)}
      >
        <SettingsFields board={board} />
      </fieldset>
    </ActionForm>
  );
}

function describe({ id: _, ...change }: UpdateLeaderboardInput, saved: BoardFragment, now: string): Outcome {
  const name = formatName(saved);
  if (hasPassed(saved.expiresAt, now)) return `${name} is past its retention, and is deleted.`;
  if (Object.values(change).every((value) => value === undefined)) return warning(`Nothing to change in ${name}.`);
  return withExpiry(`Saved the settings of ${name}.`, saved);
}
