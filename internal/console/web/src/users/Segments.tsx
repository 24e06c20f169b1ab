import { request } from "../api/request";
import { formatId, formatList, formatName, type Named } from "../format";
import { OwnSegmentsDocument, SetSegmentsDocument } from "../generated";
import { ActionsHeading } from "../ui/ActionsHeading";
import { href } from "../place";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton } from "../ui/Dialog";
import { IdField, LinesField } from "../ui/fields";
import { Name } from "../ui/Name";
import { warning } from "../ui/Notice";
import type { Values } from "../ui/values";

/** A leaderboard, with the user's own segments on it. */
type Board = Named & { segments?: string[] | null };

export function Segments({ user, boards }: { user: Named; boards: Board[] }) {
  return (
    <section class="card" aria-labelledby="segments">
      <div class="heading">
        <h2 id="segments">Segments</h2>
        <DialogButton label="Add segments…" class="small" title={`Add segments for ${formatName(user)}`}>
          <SegmentsForm user={user} />
        </DialogButton>
      </div>
      <p class="muted">
        Their own, such as a country or a team, which each new entry takes. {boards.length === 0 && "They have none."}
      </p>
      {boards.length > 0 && (
        <table aria-labelledby="segments">
          <thead>
            <tr>
              <th class="main">Leaderboard</th>
              <th>Segments</th>
              <ActionsHeading />
            </tr>
          </thead>
          <tbody>
            {boards.map((board) => (
              <Row key={board.id} user={user} board={board} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Row({ user, board }: { user: Named; board: Board }) {
  const standings = { page: "standings", id: board.id, around: user.id } as const;
  const title = `Edit the segments of ${formatName(user)} on ${formatName(board)}`;
  return (
    <tr>
      <td class="main">
        <Name of={board} link={href(standings)} />
      </td>
      <td class="segments">
        {board.segments?.map((segment) => (
          <a key={segment} href={href({ ...standings, segment })}>
            <bdi>{formatId(segment)}</bdi>
          </a>
        ))}
      </td>
      <td class="action">
        <DialogButton label="Edit" class="small" aria-label={title} title={title}>
          <SegmentsForm user={user} board={board} />
        </DialogButton>
      </td>
    </tr>
  );
}

function SegmentsForm({ user, board }: { user: Named; board?: Board }) {
  const shown = board?.segments ?? [];
  const idOf = (values: Values) => board?.id ?? values.id("leaderboardId");

  async function readFirst(values: Values) {
    const { data, problem } = await request(OwnSegmentsDocument, { userId: user.id, id: idOf(values) });
    if (problem || !data?.leaderboard)
      return { problem: problem ?? `There is no leaderboard ${formatId(idOf(values))}.` };
    return { data: data.leaderboard as Board };
  }

  // The API replaces all segments at once, so what was added and removed here is applied to those stored now.
  function variables(values: Values, stored = board) {
    const typed = values.ifEdited("segments", values.ids("segments")) ?? shown;
    const kept = (stored?.segments ?? []).filter((segment) => typed.includes(segment) || !shown.includes(segment));
    const added = typed.filter((segment) => !shown.includes(segment));
    return { input: { leaderboardId: idOf(values), userId: user.id, segments: [...new Set([...kept, ...added])] } };
  }

  return (
    <ActionForm
      label="Save"
      document={SetSegmentsDocument}
      readFirst={readFirst}
      variables={variables}
      done={({ setSegments: { segments } }, _, stored) => {
        const list = formatList(segments.map(formatId)) || "no segment";
        const isSame = JSON.stringify(segments) === JSON.stringify(stored.segments);
        const sentence = `${formatName(user)} ${isSame ? "was already" : "is now"} in ${list} on ${formatName(stored)}.`;
        return isSame ? warning(sentence) : sentence;
      }}
    >
      <p>Their entries in standings that have not ended take these segments too, in place of any others.</p>
      {!board && <IdField label="Leaderboard id" name="leaderboardId" required autofocus />}
      <LinesField label="Segments" name="segments" initial={shown} hint="One on each line, and four at most." />
    </ActionForm>
  );
}
