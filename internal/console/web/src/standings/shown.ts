import type { BoardFragment, Period, StretchFragment } from "../generated";
import type { Place } from "../place";
import { formatLocal } from "../time";

/** The variables that pick one standings, and go on picking it after midnight. */
export type Pinned = { id: string; period: Period; at: string | null };

export function pin(id: string, { period, startsAt }: StretchFragment): Pinned {
  return { id, period, at: period === "ALL_TIME" ? null : startsAt };
}

/** What the parts of the standings page share. */
export type Shown = {
  board: BoardFragment;
  place: Place;
  pinned: Pinned;
  segment: string | null;
  /** Grows with each live event. */
  changes: number;
};

/** Such as "weekly standings from 28 Dec 2026". */
export function nameOf({ period, startsAt }: StretchFragment, zone: string): string {
  if (period === "ALL_TIME" || !startsAt) return "all-time standings";
  if (period === "MONTHLY") {
    return `monthly standings of ${formatLocal(startsAt, zone, { month: "long", year: "numeric" })}`;
  }
  const day = formatLocal(startsAt, zone, { dateStyle: "medium" });
  return period === "DAILY" ? `daily standings of ${day}` : `${period.toLowerCase()} standings from ${day}`;
}
