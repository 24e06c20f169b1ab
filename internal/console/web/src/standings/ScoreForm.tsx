import { formatList, formatName, formatNumber } from "../format";
import {
  type BoardFragment,
  type Period,
  SubmitDocument,
  type SubmitMutation,
  type SubmitScoreInput,
} from "../generated";
import { hasPassed } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { Field, IdField, LinesField, NumberField, TimeField } from "../ui/fields";
import type { Values } from "../ui/values";
import { noteConfirmed, noteSent, withKey } from "./idempotency";
import { nameOf } from "./shown";

const effects = {
  ADD: "is added to the user's total",
  SET: "replaces the user's",
  BEST: "counts if it is the user's best",
};

/** All but `board` describe the standings on screen. `isLate` means that they have ended. */
type Props = { board: BoardFragment; period: Period; segment: string | null; isLate: boolean };

export function ScoreForm({ board, period, segment, isLate }: Props) {
  const periods = formatList(board.periods.map(formatPeriod));

  function variables(values: Values) {
    const segments = values.ids("segments");
    const input = withKey({
      leaderboardId: board.id,
      userId: values.id("userId"),
      score: values.number("score") ?? 0,
      tiebreakers: board.tiebreakers.length ? values.all("tiebreaker").map(Number) : undefined,
      segments: segments.length ? segments : undefined,
      at: values.instant("at", board.timeZone) ?? undefined,
      metadata: values.text("metadata") ?? undefined,
    });
    // The server takes a time in the future for now.
    const at = hasPassed(input.at, new Date().toISOString()) ? input.at : undefined;
    return { input, userId: input.userId, period, at };
  }

  const madeAt = (
    <TimeField
      label="Made at"
      name="at"
      zone={board.timeZone}
      required={isLate}
      hint={isLate ? "The standings on screen are not open, so say when the score was made." : "Blank: now."}
    />
  );
  const segments = (
    <LinesField
      label="Segments"
      name="segments"
      hint="One on each line. Blank: an entry keeps its own, and a new one takes the user's."
    />
  );
  return (
    <ActionForm
      label="Submit"
      document={SubmitDocument}
      variables={variables}
      beforeSend={({ input }) => {
        noteSent(input);
        return true;
      }}
      done={({ submitScore }, { input }) => {
        noteConfirmed(input);
        return describe(board, period, input, submitScore);
      }}
    >
      <p class="muted">
        The score {effects[board.operator]} in the {periods} standings
        {isLate && ", but skips any that are final, settled or expired"}.
      </p>
      <IdField label="User id" name="userId" required autofocus />
      <div class="fields">
        <NumberField label="Score" name="score" required />
        {board.tiebreakers.map(({ name }) => (
          <NumberField key={name} label={name} name="tiebreaker" required />
        ))}
      </div>
      {isLate && madeAt}
      {segment && segments}
      <details>
        <summary>More</summary>
        <div class="stack">
          {!isLate && madeAt}
          {!segment && segments}
          <Field label="Metadata" name="metadata" hint="Anyone can read it." />
        </div>
      </details>
    </ActionForm>
  );
}

type Payload = NonNullable<SubmitMutation["submitScore"]>;

function describe(board: BoardFragment, period: Period, input: SubmitScoreInput, payload: Payload): string {
  const { standings } = payload.leaderboard;
  const entry = standings?.entry;
  const score = `${formatNumber(input.score)} for ${formatName(entry?.user ?? { id: String(input.userId) })}`;
  const sent = payload.replayed
    ? `${score} had reached ${formatName(board)} already, and counts once.`
    : `Submitted ${score} to ${formatName(board)}.`;
  if (!standings) return `${sent} It skipped the ${formatPeriod(period)} standings of that time, which have expired.`;

  const where = `the ${nameOf(standings, board.timeZone)}`;
  // The payload's own entry is that of the main period, and is null where the score did not go.
  const isSettled = period === board.periods[0] && entry && !payload.entry;
  if (standings.results || isSettled) {
    return `${sent} It skipped ${where}, which take no more scores, and counts in the other periods. Do not repeat it.`;
  }
  if (!entry) return `${sent} They do not show in ${where}: they are hidden, or those standings are settled.`;
  return `${sent} Now rank ${formatNumber(entry.rank)} overall, with ${formatNumber(entry.score)}, in ${where}.`;
}

function formatPeriod(period: Period): string {
  return period.toLowerCase().replace("_", "-");
}
