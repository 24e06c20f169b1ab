import { useLayoutEffect, useRef } from "preact/hooks";
import { useRights } from "../api/rights";
import { formatId, formatNumber } from "../format";
import type { RowFragment } from "../generated";
import { ActionsHeading, ModerateButton } from "../moderation/Moderate";
import { href } from "../place";
import { formatLocal, knownZone } from "../time";
import { UserLink } from "../ui/Identity";
import type { Shown } from "./shown";

type Props = {
  shown: Shown;
  label: string;
  rows: RowFragment[];
  /** How many of the first rows go up a tier, and how many of the last go down. */
  moves?: { promotedCount: number; demotedCount: number };
};

export function EntryTable({ shown, label, rows, moves }: Props) {
  const { board, place, pinned } = shown;
  const { moderation } = useRights();
  const body = useMovingRows();
  const hasSegments = rows.some((row) => row.segments.length > 0);

  return (
    <table aria-label={label}>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="main">User</th>
          {hasSegments && <th class="wide-only">Segments</th>}
          <th class="number">Score</th>
          <th class="wide-only">Reached ({knownZone(board.timeZone)})</th>
          {moderation && <ActionsHeading />}
        </tr>
      </thead>
      <tbody ref={body}>
        {rows.map(({ rank, score, tiebreakers, segments, reachedAt, user }, index) => (
          <tr key={user.id} data-score={score} aria-current={user.id === place.around}>
            <td class="rank">
              <span class={rank <= 3 ? `medal medal-${rank}` : "medal"}>{formatNumber(rank)}</span>
              {moves && index < moves.promotedCount && <span class="badge good">Up</span>}
              {moves && index >= rows.length - moves.demotedCount && <span class="badge bad">Down</span>}
            </td>
            <td class="main">
              <UserLink user={user} />
            </td>
            {hasSegments && (
              <td class="wide-only segments">
                {segments.map((segment) => (
                  <a key={segment} href={href({ ...place, segment, offset: null })}>
                    <bdi>{formatId(segment)}</bdi>
                  </a>
                ))}
              </td>
            )}
            <td class="number score">
              <div>{formatNumber(score)}</div>
              {board.tiebreakers.map(({ name }, index) => (
                <small key={name}>
                  <bdi>{name}</bdi> {formatNumber(tiebreakers[index] ?? 0)}
                </small>
              ))}
            </td>
            <td class="wide-only muted">
              {formatLocal(reachedAt, board.timeZone, { dateStyle: "medium", timeStyle: "medium" })}
            </td>
            {moderation && (
              <td class="action">
                <ModerateButton user={user} pinned={pinned} compact />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Slides each row from its old place to its new one, and flashes one whose score has changed. */
function useMovingRows() {
  const body = useRef<HTMLTableSectionElement>(null);
  const before = useRef(new WeakMap<HTMLElement, { index: number; score?: string }>());
  useLayoutEffect(() => {
    for (const [index, row] of [...(body.current?.rows ?? [])].entries()) {
      const old = before.current.get(row);
      before.current.set(row, { index, score: row.dataset.score });
      if (!old || reducedMotion.matches) continue;
      if (old.index !== index) {
        row.animate({ translate: [`0 ${(old.index - index) * 100}%`, "0 0"] }, { duration: 350, easing: "ease-out" });
      }
      if (old.score !== row.dataset.score) row.animate({ backgroundColor: "var(--flash)", offset: 0 }, 1200);
    }
  });
  return body;
}
