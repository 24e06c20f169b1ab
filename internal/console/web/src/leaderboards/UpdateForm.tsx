import { useRef } from "preact/hooks";
import { formatName } from "../format";
import { type BoardFragment, UpdateLeaderboardDocument, type UpdateLeaderboardInput } from "../generated";
import { hasPassed } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { confirm } from "../ui/Dialog";
import { type Outcome, warning } from "../ui/Notice";
import { type Consequences, consequencesOf } from "./consequences";
import { SettingsFields } from "./SettingsFields";
import { update } from "./settings";
import { readStored, withExpiry } from "./stored";

/** A field follows changes made elsewhere until it is edited here, as browsers do with a default value. */
export function UpdateForm({ board }: { board: BoardFragment }) {
  const fields = useRef<HTMLFieldSetElement>(null);
  const editedSinceSending = useRef(new Set<HTMLInputElement>()).current;
  const justAccepted = useRef<Consequences>(undefined);

  async function readFirst() {
    const accepted = justAccepted.current;
    justAccepted.current = undefined;
    editedSinceSending.clear();
    const { data, problem } = await readStored(board.id);
    return { data: data && { ...data, accepted }, problem };
  }

  function ask(consequences: Consequences): void {
    confirm(`Change ${formatName(board)}?`, consequences.warnings, "Save anyway", () => {
      justAccepted.current = consequences;
      fields.current?.form?.requestSubmit();
    });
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
        input: { ...update(values, stored?.board ?? board), deleteExpired: stored?.accepted?.deletesAtOnce },
      })}
      beforeSend={({ input }, stored) => {
        const consequences = consequencesOf(input, stored.board, stored.now);
        if (stored.accepted || consequences.warnings.length === 0) return true;
        ask(consequences);
        return false;
      }}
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
