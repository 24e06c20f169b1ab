import { useLayoutEffect, useRef } from "preact/hooks";
import { useRights } from "../api/rights";
import { formatId, formatNumber } from "../format";
import type { RowFragment } from "../generated";
import { ModerateButton } from "../moderation/Moderate";
import { href } from "../place";
import { knownZone } from "../time";
import { ActionsHeading } from "../ui/ActionsHeading";
import { UserLink } from "../ui/Identity";
import { Arrow, Move, RankCell, ReachedCell } from "./cells";
import type { Shown } from "./shown";

type Props = {
  shown: Shown;
  label: string;
  rows: RowFragment[];
  /** Its heading names the tier of all its rows. */
  isCohort?: boolean;
};

export function EntryTable({ shown, label, rows, isCohort = false }: Props) {
  const { board, place, pinned } = shown;
  const { moderation } = useRights();
  const body = useMovingRows();
  const hasSegments = rows.some((row) => row.segments.length > 0);
  const hasArrows = rows.some((row) => row.rankYesterday !== null);
  const hasTiers = !isCohort && rows.some((row) => row.tier !== null);

  return (
    <table aria-label={label}>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          {hasArrows && (
            <th class="movement">
              <span class="unseen">Since yesterday</span>
            </th>
          )}
          <th class="main">User</th>
          {hasTiers && <th class="wide-only">Tier</th>}
          {hasSegments && <th class="wide-only">Segments</th>}
          <th class="number">Score</th>
          <th class="reached">Reached ({knownZone(board.timeZone)})</th>
          {moderation && <ActionsHeading />}
        </tr>
      </thead>
      <tbody ref={body}>
        {rows.map((row) => (
          <tr key={row.user.id} data-score={row.score} aria-current={row.user.id === place.around}>
            <RankCell rank={row.rank} />
            {hasArrows && (
              <td class="movement">
                <Arrow row={row} />
              </td>
            )}
            <td class="main">
              <div class="heading">
                <UserLink user={row.user} />
                <Move row={row} tiers={board.league?.tiers ?? []} />
              </div>
            </td>
            {hasTiers && (
              <td class="wide-only">
                <bdi class="capped">{row.tier}</bdi>
              </td>
            )}
            {hasSegments && (
              <td class="wide-only segments">
                {row.segments.map((segment) => (
                  <a key={segment} href={href({ ...place, segment, offset: null })}>
                    <bdi>{formatId(segment)}</bdi>
                  </a>
                ))}
              </td>
            )}
            <td class="number score">
              <div>{formatNumber(row.score)}</div>
              {board.tiebreakers.map(({ name }, index) => (
                <small key={name}>
                  <bdi>{name}</bdi> {formatNumber(row.tiebreakers[index] ?? 0)}
                </small>
              ))}
            </td>
            <ReachedCell at={row.reachedAt} zone={board.timeZone} />
            {moderation && (
              <td class="action">
                <ModerateButton user={row.user} pinned={pinned} compact />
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
      if (old.score !== row.dataset.score) row.animate({ "--glow": ["100%", "0%"] }, 1200);
    }
  });
  return body;
}
