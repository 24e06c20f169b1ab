import { useLayoutEffect, useState } from "preact/hooks";
import { useQuery } from "../api/polling";
import { formatName, formatNumber, type Named } from "../format";
import { CaseDocument, type CaseQuery, type Period } from "../generated";
import { formatTime } from "../time";
import { DialogButton } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { Progress } from "../ui/Progress";
import { CorrectForm } from "./CorrectForm";
import { type Case, caseOf } from "./case";
import { BanForm, HideForm, RemoveForm } from "./forms";
import { Sanctions } from "./Sanctions";

/** Without `period` and `at`, it is about the leaderboard's latest standings. */
type Subject = { user: Named; pinned: { id: string; period?: Period; at?: string | null } };

export function moderationDialog({ user, pinned }: Subject) {
  return { title: `Moderate ${formatName(user)}`, children: <Moderate user={user} pinned={pinned} /> };
}

export function ModerateButton({ compact = false, ...subject }: Subject & { compact?: boolean }) {
  const dialog = moderationDialog(subject);
  if (compact) return <DialogButton label="⋯" class="small" aria-label={dialog.title} {...dialog} />;
  return <DialogButton label="Moderate" {...dialog} />;
}

function Reading({ user, pinned, onRead }: Subject & { onRead: (facts: CaseQuery) => void }) {
  const result = useQuery(CaseDocument, { ...pinned, userId: user.id });
  useLayoutEffect(() => result.data && onRead(result.data), [result.data]);
  return <Progress of={result} />;
}

function Moderate({ user, pinned }: Subject) {
  // The forms keep the facts that the operator saw. Otherwise a second press after a lost reply would undo the first.
  const [facts, setFacts] = useState<CaseQuery>();
  if (!facts) return <Reading user={user} pinned={pinned} onRead={setFacts} />;

  const found = caseOf(facts, user);
  return found ? <Choices {...found} /> : <p class="empty">The leaderboard has expired or was deleted.</p>;
}

function Choices(facts: Case) {
  const { board, restriction, standings } = facts;
  const choices = [
    { label: "Correct", Form: CorrectForm },
    { label: restriction?.hiding ? "Show" : "Hide", Form: HideForm },
    { label: restriction?.ban ? "Lift ban" : "Ban", Form: BanForm },
    { label: "Remove", Form: RemoveForm },
  ];
  const [chosen, setChosen] = useState<string>();
  const Form = choices.find(({ label }) => label === chosen)?.Form;
  const entry = standings?.entry;
  return (
    <>
      <Facts
        rows={[
          ["Leaderboard", standings ? `${formatName(board)}, ${standings.name}` : formatName(board)],
          ["Score", standings?.score == null ? "No entry" : formatNumber(standings.score)],
          ["Rank overall", entry && formatNumber(entry.rank)],
          ["Reached", entry && formatTime(entry.reachedAt, board.timeZone)],
          ["Segments", entry?.segments.join(", ") || null],
          ["Metadata", entry?.metadata],
        ]}
      />
      {restriction && <Sanctions of={restriction} zone={board.timeZone} />}
      <fieldset class="choices">
        <legend class="unseen">Action</legend>
        {choices.map(({ label }) => (
          <label key={label} class="check">
            <input type="radio" name="action" checked={label === chosen} onChange={() => setChosen(label)} /> {label}
          </label>
        ))}
      </fieldset>
      {Form && <Form {...facts} />}
    </>
  );
}
