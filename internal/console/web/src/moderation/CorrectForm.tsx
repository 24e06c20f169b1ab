import { type Result, request } from "../api/request";
import { formatName, formatNumber } from "../format";
import { CaseDocument, CorrectDocument } from "../generated";
import { editedSegments } from "../standings/segments";
import { ActionForm } from "../ui/ActionForm";
import { LinesField, NumberField, TimeField } from "../ui/fields";
import type { Values } from "../ui/values";
import { about, type Case, type CaseStandings, caseOf, Reason, Stranger } from "./case";

export function CorrectForm(facts: Case) {
  const { standings } = facts;
  if (!standings || standings.state === "Final" || standings.state === "Upcoming") {
    return <p class="empty">Standings that are final, have expired or have not begun cannot be corrected.</p>;
  }
  if (standings.period === "ROLLING") {
    return (
      <p class="empty">
        The next window would undo a correction. Submit a score with the time that it was made, or remove the entry.
      </p>
    );
  }
  return <Form facts={facts} standings={standings} />;
}

function Form({ facts, standings }: { facts: Case; standings: CaseStandings }) {
  const { board, user } = facts;
  const { period, at, entry } = standings;
  const isHidden = !entry && standings.score !== null;

  /** The server wants a score, and all tiebreakers or none. Those that were not edited go as they stand at the press. */
  async function readCurrent(values: Values): Promise<Result<CaseStandings>> {
    if (!["score", "tiebreaker", "segments", "reachedAt"].some((name) => values.edited(name))) {
      return { problem: "Nothing was edited." };
    }
    const { data, problem } = await request(CaseDocument, { id: board.id, period, at, userId: user.id });
    const current = data && caseOf(data, user)?.standings;
    if (!current) return { problem: data ? "These standings have expired or were deleted." : problem };
    if (current.score === null && !values.edited("score")) return { problem: "The entry was removed meanwhile." };
    return { data: current };
  }

  function variables(values: Values, current = standings) {
    const tiebreakers = values
      .all("tiebreaker")
      .map((text, index) => (values.edited("tiebreaker", index) ? text : (current.entry?.tiebreakers[index] ?? text)))
      .filter((value) => value !== "")
      .map(Number);
    const input = {
      ...about(facts, values),
      period,
      at,
      score: (values.edited("score") ? values.number("score") : current.score) ?? 0,
      tiebreakers: values.edited("tiebreaker") || current.score === null ? tiebreakers : undefined,
      segments: values.ifEdited(
        "segments",
        editedSegments(entry?.segments ?? [], values.ids("segments"), (current.entry ?? entry)?.segments ?? []),
      ),
      reachedAt: values.ifEdited("reachedAt", values.instant("reachedAt", board.timeZone)),
    };
    return { input };
  }

  return (
    <ActionForm
      label="Correct the score"
      document={CorrectDocument}
      repeatTakes="any score made since"
      readFirst={readCurrent}
      variables={variables}
      done={({ correctEntry: { previousScore, entry } }, { input }) => {
        const who = formatName(user);
        const where = `in the ${standings.name} of ${formatName(board)}`;
        const score = formatNumber(input.score);
        const rank = entry ? `Now rank ${formatNumber(entry.rank)}.` : "They stay hidden.";
        if (previousScore === null) return `Gave ${who} a new entry of ${score} ${where}. ${rank}`;
        if (previousScore === input.score) return `Corrected ${who} ${where}, whose score stays ${score}. ${rank}`;
        return `Set ${who} to ${score} ${where}, from ${formatNumber(previousScore)}. ${rank}`;
      }}
    >
      <p>Changes what you edit, in the {standings.name} and in no others.</p>
      <Stranger {...facts} />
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
