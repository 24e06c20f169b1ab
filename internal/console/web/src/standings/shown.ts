import type { BoardFragment, Period, StretchFragment } from "../generated";
import type { Place } from "../place";
import { dayBefore, formatLocal, shift } from "../time";

/** The variables that pick one standings, and go on picking it after midnight. */
export type Pinned = { id: string; period: Period; at: string | null };

export function pin(id: string, { period, startsAt, endsAt }: StretchFragment): Pinned {
  if (period === "ALL_TIME") return { id, period, at: null };
  // A window is picked by its last day.
  return { id, period, at: period === "ROLLING" && endsAt ? shift(endsAt, -1) : startsAt };
}

/** When standings became the latest of their period: at their start, or for a window when its last day began. */
export function latestFrom({ period, startsAt, endsAt }: StretchFragment, zone: string): string | null {
  return period === "ROLLING" && endsAt ? dayBefore(endsAt, zone) : startsAt;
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
export function nameOf({ period, startsAt, endsAt }: StretchFragment, zone: string): string {
  if (period === "ALL_TIME" || !startsAt) return "all-time standings";
  if (period === "MONTHLY") {
    return `monthly standings of ${formatLocal(startsAt, zone, { month: "long", year: "numeric" })}`;
  }
  const day = (instant: string) => formatLocal(instant, zone, { dateStyle: "medium" });
  if (period === "DAILY") return `daily standings of ${day(startsAt)}`;
  if (period === "ROLLING" && endsAt) return `rolling standings of ${day(startsAt)} to ${day(dayBefore(endsAt, zone))}`;
  return `${period.toLowerCase()} standings from ${day(startsAt)}`;
}
