import type { Result } from "../api/request";
import { useRights } from "../api/rights";
import { formatId, formatList, formatName, formatNumber } from "../format";
import {
  type BoardFragment,
  type Period,
  SubmitDocument,
  type SubmitMutation,
  type SubmitScoreInput,
} from "../generated";
import { hasPassed } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { Checkbox, Field, IdField, LinesField, NumberField, TimeField } from "../ui/fields";
import { type Outcome, warning } from "../ui/Notice";
import type { Values } from "../ui/values";
import { keyFor, noteConfirmed, reserveKey } from "./idempotency";
import { readSegments } from "./segments";
import { nameOf } from "./shown";

const effects = {
  ADD: "is added to the user's total",
  SET: "replaces the user's",
  BEST: "counts if it is the user's best",
};

/** All but `board` describe the standings on screen. `isLate` means that they have ended. */
type Props = { board: BoardFragment; period: Period; segment: string | null; isLate: boolean };

export function ScoreForm({ board, period, segment, isLate }: Props) {
  const { moderation = false } = useRights();
  const periods = formatList(board.periods.map(formatPeriod));
  const isTeam = (each: string) => board.teamPrefix !== null && each.startsWith(board.teamPrefix);

  function typed(values: Values) {
    return {
      leaderboardId: board.id,
      userId: values.id("userId"),
      score: values.number("score") ?? 0,
      tiebreakers: board.tiebreakers.length ? values.all("tiebreaker").map(Number) : undefined,
      segments: values.ids("segments"),
      at: values.instant("at", board.timeZone) ?? undefined,
      metadata: values.text("metadata") ?? undefined,
      joins: values.checked("joins") ? segment : null,
    };
  }

  /** A score that joins the segment on screen must name the entry's others too. */
  async function readSegmentsToKeep(values: Values): Promise<Result<string[]>> {
    const { userId, segments, joins, at } = typed(values);
    if (!joins || segments.length) return { data: [] };
    const { data, problem } = await readSegments(board, { userId, at: ifPassed(at), moderation });
    if (!data) return { problem };
    const advice = "Give all their segments under More, or clear the checkbox.";
    if (data.isHidden) return { problem: `A hidden user's segments do not show. ${advice}` };
    if (!data.ofEntries && !moderation) {
      return { problem: `This key cannot tell whether ${formatId(userId)} is new here, or hidden. ${advice}` };
    }
    return { data: (data.ofEntries ?? data.own).filter((each) => !(isTeam(each) && isTeam(joins))) };
  }

  function variables(values: Values, kept: string[] = []) {
    const { joins, segments: named, ...score } = typed(values);
    const segments = [...new Set([...kept, ...named, ...(joins ? [joins] : [])])].sort();
    const input = { ...score, segments: segments.length ? segments : undefined, idempotencyKey: keyFor(typed(values)) };
    return { input, userId: input.userId, period, at: ifPassed(input.at) };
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
      readFirst={(values) => {
        reserveKey(typed(values));
        return readSegmentsToKeep(values);
      }}
      variables={variables}
      done={({ submitScore }, { input }) => {
        noteConfirmed(input.idempotencyKey ?? "");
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
      {segment && (
        <Checkbox
          label={`Put the entry in ${formatId(segment)}, ${isTeam(segment) ? "in place of any other team" : "beside its other segments"}`}
          name="joins"
          defaultChecked
        />
      )}
      <details>
        <summary>More</summary>
        <div class="stack">
          {!isLate && madeAt}
          <LinesField
            label="Segments"
            name="segments"
            hint="One on each line, in place of the entry's. Blank: an entry keeps its own, and a new one takes the user's."
          />
          <Field label="Metadata" name="metadata" hint="Whoever can read the leaderboard can read it." />
        </div>
      </details>
    </ActionForm>
  );
}

/** The server takes a time in the future for now. */
function ifPassed(at: string | undefined): string | undefined {
  return hasPassed(at, new Date().toISOString()) ? at : undefined;
}

type Payload = NonNullable<SubmitMutation["submitScore"]>;

function describe(board: BoardFragment, period: Period, input: SubmitScoreInput, payload: Payload): Outcome {
  const { standings } = payload.leaderboard;
  const entry = standings?.entry;
  const score = `${formatNumber(input.score)} for ${formatName(entry?.user ?? { id: String(input.userId) })}`;
  const sent = payload.replayed
    ? `${score} had reached ${formatName(board)} already, and counts once.`
    : `Submitted ${score} to ${formatName(board)}.`;
  if (!standings) {
    return warning(`${sent} It skipped the ${formatPeriod(period)} standings of that time, which have expired.`);
  }

  const where = `the ${nameOf(standings, board.timeZone)}`;
  // The payload's own fields are those of the main period, and its entry is null where the score did not go.
  const isMain = period === board.periods[0];
  if (standings.results || (isMain && entry && !payload.entry)) {
    return warning(
      `${sent} It skipped ${where}, which take no more scores, and counts in the other periods. Do not repeat it.`,
    );
  }
  if (!entry) return warning(`${sent} They do not show in ${where}: they are hidden, or those standings are settled.`);

  const place = `rank ${formatNumber(entry.rank)} overall, with ${formatNumber(entry.score)}, in ${where}`;
  const segments = input.segments ? ` The entry is in ${formatList(entry.segments.map(formatId))}.` : "";
  const isOutdone = board.operator !== "ADD" && formatNumber(entry.score) !== formatNumber(input.score);
  if (!payload.replayed && (isMain ? !payload.changed : isOutdone)) {
    return warning(`${sent} It did not change their score: still ${place}.${segments}`);
  }
  return `${sent} Now ${place}.${segments}`;
}

function formatPeriod(period: Period): string {
  return period.toLowerCase().replace("_", "-");
}
