import { type Result, request } from "../api/request";
import { formatId, formatList, formatName, type Named } from "../format";
import { OwnSegmentsDocument, SetSegmentsDocument } from "../generated";
import { href } from "../place";
import { editedSegments, readSegments } from "../standings/segments";
import { ActionForm } from "../ui/ActionForm";
import { ActionsHeading } from "../ui/ActionsHeading";
import { confirm, DialogButton } from "../ui/Dialog";
import { IdField, LinesField } from "../ui/fields";
import { Name } from "../ui/Name";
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
  const edited = (values: Values, stored?: Board) =>
    editedSegments(shown, values.ifEdited("segments", values.ids("segments")) ?? shown, stored?.segments ?? []);
  const describe = (verb: string, segments: string[], on: Board) =>
    `${formatName(user)} ${verb} in ${formatList(segments.map(formatId)) || "no segment"} on ${formatName(on)}.`;

  async function readFirst(values: Values): Promise<Result<Board>> {
    const { data, problem } = await request(OwnSegmentsDocument, { userId: user.id, id: idOf(values) });
    const stored = data?.leaderboard;
    if (problem || !stored) return { problem: problem ?? `There is no leaderboard ${formatId(idOf(values))}.` };
    const [before, after] = [stored.segments ?? [], edited(values, stored)];
    // Saving them as they are would still replace those that scores have given to the entries.
    if (after.length === before.length && after.every((segment) => before.includes(segment))) {
      return { problem: `Nothing to change: ${describe("is already", before, stored)}` };
    }

    const held = await readSegments(stored, { userId: user.id, moderation: true });
    if (!held.data) return { problem: held.problem };
    const lost = (held.data.ofEntries ?? []).filter((segment) => ![...shown, ...after].includes(segment));
    const warnings = [];
    if (lost.length)
      warnings.push(`Their entries leave ${formatList(lost.map(formatId))}, which this form does not list.`);
    if (held.data.isHidden)
      warnings.push("They are hidden, so their entries may be in other segments, and leave those.");
    return (await confirm(`Change the segments of ${formatName(user)}?`, warnings)) ? { data: stored } : {};
  }

  return (
    <ActionForm
      label="Save"
      document={SetSegmentsDocument}
      readFirst={readFirst}
      variables={(values, stored = board) => ({
        input: { leaderboardId: idOf(values), userId: user.id, segments: edited(values, stored) },
      })}
      done={({ setSegments: { segments } }, _, stored) => describe("is now", segments, stored)}
    >
      <p>Their entries in standings that have not ended take these segments too, in place of any others.</p>
      {!board && <IdField label="Leaderboard id" name="leaderboardId" required autofocus />}
      <LinesField label="Segments" name="segments" initial={shown} hint="One on each line, and four at most." />
    </ActionForm>
  );
}
