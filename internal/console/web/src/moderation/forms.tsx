import { formatCount, formatName, formatNumber, type Named } from "../format";
import {
  type BoardFragment,
  type CaseQuery,
  CorrectDocument,
  RemoveEntryDocument,
  type SanctionsFragment,
  SetBannedDocument,
  SetHiddenDocument,
} from "../generated";
import type { State } from "../leaderboards/State";
import type { Pinned } from "../standings/shown";
import { ActionForm } from "../ui/ActionForm";
import { Field, LinesField, NumberField, Select, TimeField } from "../ui/fields";
import type { Values } from "../ui/values";

type Entry = NonNullable<NonNullable<CaseQuery["leaderboard"]>["standings"]>["entry"];

/** One user on one leaderboard. A hidden user has a `score`, but no `entry`. */
export type Case = {
  board: BoardFragment;
  user: Named;
  restriction: SanctionsFragment | null;
  standings: (Pinned & { name: string; state: State; entry: Entry; score: number | null }) | null;
};

function Reason({ kept = false }: { kept?: boolean }) {
  const hint = kept ? "Kept while it holds, and in the server's log." : "Goes to the server's log.";
  return <Field label="Reason" name="reason" hint={hint} />;
}

function about({ board, user }: Case, values: Values) {
  return { leaderboardId: board.id, userId: user.id, reason: values.text("reason") };
}

export function CorrectForm(facts: Case) {
  const { board, user, standings } = facts;
  if (!standings || standings.state === "Final" || standings.state === "Upcoming") {
    return <p class="empty">Standings that are final, have expired or have not begun cannot be corrected.</p>;
  }
  const { period, at, entry } = standings;
  const isHidden = !entry && standings.score !== null;

  function variables(values: Values) {
    const tiebreakers = values.all("tiebreaker").filter(Boolean).map(Number);
    const input = {
      ...about(facts, values),
      period,
      at,
      score: values.number("score") ?? 0,
      tiebreakers: tiebreakers.length ? tiebreakers : undefined,
      segments: values.ifEdited("segments", values.ids("segments")),
      reachedAt: values.ifEdited("reachedAt", values.instant("reachedAt", board.timeZone)),
    };
    return { input };
  }

  return (
    <ActionForm
      label="Correct the score"
      document={CorrectDocument}
      repeatTakes="any score made since"
      variables={variables}
      done={({ correctEntry: { previousScore, entry } }, { input }) =>
        `Set ${formatName(user)} to ${formatNumber(input.score)} in the ${standings.name} of ${formatName(board)}` +
        (previousScore === null ? "." : `, from ${formatNumber(previousScore)}.`) +
        (entry ? ` Now rank ${formatNumber(entry.rank)}.` : " They stay hidden.")
      }
    >
      <p>Replaces the score in the {standings.name}, and in no others.</p>
      <div class="fields">
        <NumberField label="Score" name="score" required initial={standings.score} />
        {board.tiebreakers.map(({ name }, index) => (
          <NumberField
            key={name}
            label={name}
            name="tiebreaker"
            required={!isHidden}
            initial={entry?.tiebreakers[index]}
          />
        ))}
      </div>
      <Reason />
      <details>
        <summary>More</summary>
        <div class="stack">
          <TimeField label="Reached at" name="reachedAt" zone={board.timeZone} initial={entry?.reachedAt} />
          <LinesField
            label="Segments"
            name="segments"
            initial={entry?.segments}
            hint={isHidden ? "A hidden user's do not show. Any that you give replace them all." : "One on each line."}
          />
        </div>
      </details>
    </ActionForm>
  );
}

export function HideForm(facts: Case) {
  const hidden = !facts.restriction?.hiding;
  return (
    <ActionForm
      label={hidden ? "Hide the user" : "Show the user"}
      document={SetHiddenDocument}
      variables={(values) => ({ input: { ...about(facts, values), hidden } })}
      done={() => `${formatName(facts.user)} is ${hidden ? "hidden" : "shown again"} on ${formatName(facts.board)}.`}
    >
      <p>
        {hidden
          ? "Takes the user out of all this leaderboard's lists and ranks, until you show them. Their scores still apply. Whoever is hidden when standings become final is not in their results."
          : "Puts each of the user's entries where it would have been."}
      </p>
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
      done={() => `${formatName(facts.user)} is ${banned ? "" : "no longer "}banned from ${formatName(facts.board)}.`}
    >
      <p>
        {banned
          ? "Refuses the user's further scores on this leaderboard. Their entries stay until you remove them."
          : "The user can score on this leaderboard again."}
      </p>
      <Reason kept={banned} />
    </ActionForm>
  );
}

export function RemoveForm(facts: Case) {
  const { board, user, standings } = facts;
  const scopes = [
    ...(standings ? [["one", `Only the ${standings.name}`] as const] : []),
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
          : `${formatName(user)} has no such entry left on ${formatName(board)}.`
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
