import { formatCount, formatName } from "../format";
import { RemoveEntryDocument, SetBannedDocument, SetHiddenDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { Checkbox, Select } from "../ui/fields";
import { type Outcome, warning } from "../ui/Notice";
import { about, type Case, describeStranger, Reason, Stranger } from "./case";

/** The server bans or hides any id, also one that has yet to score. */
function ConfirmStranger(facts: Case) {
  if (!facts.isStranger) return null;
  return (
    <>
      <Stranger {...facts} />
      <Checkbox label="It is the right id" required />
    </>
  );
}

function sanctioned(facts: Case, what: string): Outcome {
  const sentence = `${formatName(facts.user)} is ${what} ${formatName(facts.board)}.`;
  return facts.isStranger ? warning(`${sentence} ${describeStranger(facts)}`) : sentence;
}

export function HideForm(facts: Case) {
  const hidden = !facts.restriction?.hiding;
  return (
    <ActionForm
      label={hidden ? "Hide the user" : "Show the user"}
      document={SetHiddenDocument}
      variables={(values) => ({ input: { ...about(facts, values), hidden } })}
      done={() =>
        hidden
          ? sanctioned(facts, "hidden on")
          : `${formatName(facts.user)} is shown again on ${formatName(facts.board)}.`
      }
    >
      <p>
        {hidden
          ? "Takes the user out of all this leaderboard's lists and ranks, until you show them. Their scores still apply. Whoever is hidden when standings become final is not in their results."
          : "Puts each of the user's entries where it would have been."}
      </p>
      {hidden && <ConfirmStranger {...facts} />}
      <Reason kept={hidden} />
    </ActionForm>
  );
}

export function BanForm(facts: Case) {
  const banned = !facts.restriction?.ban;
  return (
    <ActionForm
      label={banned ? "Ban the user" : "Lift the ban"}
      document={SetBannedDocument}
      variables={(values) => ({ input: { ...about(facts, values), banned } })}
      done={() =>
        banned
          ? sanctioned(facts, "banned from")
          : `${formatName(facts.user)} is no longer banned from ${formatName(facts.board)}.`
      }
    >
      <p>
        {banned
          ? "Refuses the user's further scores on this leaderboard. Their entries stay until you remove them."
          : "The user can score on this leaderboard again."}
      </p>
      {banned && <ConfirmStranger {...facts} />}
      <Reason kept={banned} />
    </ActionForm>
  );
}

export function RemoveForm(facts: Case) {
  const { board, user, standings } = facts;
  const one = standings?.period === "ROLLING" ? "This window, and all later ones" : `Only the ${standings?.name}`;
  const scopes = [
    ...(standings ? [["one", one] as const] : []),
    ["all", "All standings of this leaderboard, past ones too"] as const,
  ];
  return (
    <ActionForm
      label="Remove for good"
      danger
      document={RemoveEntryDocument}
      repeatTakes="any score made since"
      variables={(values) => {
        const only = values.text("scope") === "one" ? { period: standings?.period, at: standings?.at } : {};
        return { input: { ...about(facts, values), ...only } };
      }}
      done={({ removeEntry: { removedCount } }) =>
        removedCount
          ? `Removed ${formatCount(removedCount, "entry", "entries")} of ${formatName(user)} from ${formatName(board)}.`
          : warning(`Nothing was removed: ${formatName(user)} has no such entry on ${formatName(board)}.`)
      }
    >
      <p>
        Deletes the score of {formatName(user)} from the standings that you choose, and from their final results. It
        cannot be brought back. Unless banned, they can score again.
      </p>
      <Select label="Remove from" name="scope" options={scopes} />
      <Reason />
    </ActionForm>
  );
}
