import { formatNumber } from "../format";
import type { RowFragment } from "../generated";
import { formatLocal } from "../time";

export function RankCell({ rank }: { rank: number }) {
  return (
    <td class="rank">
      <span class={rank <= 3 ? `medal medal-${rank}` : "medal"}>{formatNumber(rank)}</span>
    </td>
  );
}

export function ReachedCell({ at, zone }: { at: string; zone: string }) {
  return <td class="reached muted">{formatLocal(at, zone, { dateStyle: "medium", timeStyle: "medium" })}</td>;
}

/** How far an entry has come since yesterday. */
export function Arrow({ row: { rank, rankYesterday } }: { row: RowFragment }) {
  if (rankYesterday === null) return null;
  const places = formatNumber(Math.abs(rankYesterday - rank));
  const [kind, sign, words] =
    rank === rankYesterday
      ? ["same", "–", "Unchanged"]
      : rank < rankYesterday
        ? ["up", `▲${places}`, `Up ${places}`]
        : ["down", `▼${places}`, `Down ${places}`];
  const label = `${words} since yesterday`;
  return (
    <span class={`arrow ${kind}`} role="img" aria-label={label} title={label}>
      {sign}
    </span>
  );
}

/** The league move that an entry's place leads to, or once moves are settled, the one that was made. */
export function Move({ row: { tier, nextTier }, tiers }: { row: RowFragment; tiers: string[] }) {
  if (tier === null || nextTier === null || nextTier === tier) return null;
  const isUp = tiers.indexOf(nextTier) > tiers.indexOf(tier);
  return (
    <span class={`badge move ${isUp ? "good" : "bad"}`}>
      {isUp ? "Up" : "Down"} to <bdi>{nextTier}</bdi>
    </span>
  );
}
