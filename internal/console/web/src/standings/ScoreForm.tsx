import { formatEnum, formatList, formatName, formatNumber } from "../format";
import { type BoardFragment, type Period, SubmitDocument, type SubmitScoreInput } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { Field, IdField, LinesField, NumberField, TimeField } from "../ui/fields";
import type { Values } from "../ui/values";
import { nameOf } from "./shown";

// A score keeps its idempotency key until the server has confirmed it, even if its form is closed and filled in again.
const unconfirmed = new Map<string, string>();

function withKey(score: SubmitScoreInput): SubmitScoreInput {
  const text = JSON.stringify(score);
  // A page that is served over plain HTTP has no crypto.randomUUID.
  const idempotencyKey = unconfirmed.get(text) ?? crypto.getRandomValues(new BigUint64Array(2)).join("-");
  unconfirmed.set(text, idempotencyKey);
  return { ...score, idempotencyKey };
}

function confirm({ idempotencyKey: _, ...score }: SubmitScoreInput): void {
  unconfirmed.delete(JSON.stringify(score));
}

const effects = {
  ADD: "is added to the user's total",
  SET: "replaces the user's",
  BEST: "counts if it is the user's best",
};

/** `period` is the one on screen, which the confirmation describes. `isLate` means that those standings are not open. */
export function ScoreForm({ board, period, isLate }: { board: BoardFragment; period: Period; isLate: boolean }) {
  const periods = formatList(board.periods.map((period) => formatEnum(period).toLowerCase().replace(" ", "-")));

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
    return { input, userId: input.userId, period, at: input.at };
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
  return (
    <ActionForm
      label="Submit"
      document={SubmitDocument}
      variables={variables}
      done={({ submitScore: { replayed, leaderboard } }, { input }) => {
        confirm(input);
        const { standings } = leaderboard;
        const entry = standings?.entry;
        const score = `${formatNumber(input.score)} for ${formatName(entry?.user ?? { id: String(input.userId) })}`;
        const sent = replayed
          ? `${score} had reached ${formatName(board)} already, and counts once.`
          : `Submitted ${score} to ${formatName(board)}.`;
        if (!standings) return sent;
        const where = `the ${nameOf(standings, board.timeZone)}`;
        return entry
          ? `${sent} Now rank ${formatNumber(entry.rank)} with ${formatNumber(entry.score)} in ${where}.`
          : `${sent} They are hidden, or have no entry, in ${where}.`;
      }}
    >
      <p class="muted">
        The score {effects[board.operator]} in the {periods} standings.
      </p>
      <IdField label="User id" name="userId" required autofocus />
      <div class="fields">
        <NumberField label="Score" name="score" required />
        {board.tiebreakers.map(({ name }) => (
          <NumberField key={name} label={name} name="tiebreaker" required />
        ))}
      </div>
      {isLate && madeAt}
      <details>
        <summary>More</summary>
        <div class="stack">
          {!isLate && madeAt}
          <LinesField label="Segments" name="segments" hint="One on each line. Blank: the entry keeps its own." />
          <Field label="Metadata" name="metadata" hint="Anyone can read it." />
        </div>
      </details>
    </ActionForm>
  );
}
