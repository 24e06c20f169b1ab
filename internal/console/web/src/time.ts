import { Temporal } from "temporal-polyfill";
import { formatCount } from "./format";

export const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A server may know a zone that this browser does not. Its times are then in UTC, and say so. */
export function knownZone(zone: string): string {
  try {
    Intl.DateTimeFormat(undefined, { timeZone: zone });
    return zone;
  } catch {
    return "UTC";
  }
}

const toTheMinute: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

/** The caller says which zone it is. */
export function formatLocal(instant: string, zone: string, options = toTheMinute): string {
  return new Date(instant).toLocaleString(undefined, { ...options, timeZone: knownZone(zone) });
}

export function formatTime(instant: string, zone: string): string {
  return `${formatLocal(instant, zone)} (${knownZone(zone)})`;
}

/** An instant as the value of a datetime-local field. */
export function toWallTime(instant: string | null | undefined, zone: string): string {
  if (!instant) return "";
  const wall = Temporal.Instant.from(instant).toZonedDateTimeISO(knownZone(zone)).toPlainDateTime();
  return wall.toString({ smallestUnit: wall.second ? "second" : "minute" });
}

/** A time that a clock change repeats is its first; one that it skips moves on by the change. */
export function fromWallTime(wall: string, zone: string): string {
  return Temporal.PlainDateTime.from(wall).toZonedDateTime(knownZone(zone)).toInstant().toString();
}

export function formatHour(hour: number): string {
  return `${String(hour).padStart(2, "0")}:00`;
}

export function shift(instant: string, milliseconds: number): string {
  return new Date(Date.parse(instant) + milliseconds).toISOString();
}

/** The same time of day, one day earlier, whatever a clock change makes of the day's length. */
export function dayBefore(instant: string, zone: string): string {
  const local = Temporal.Instant.from(instant).toZonedDateTimeISO(knownZone(zone));
  return local.subtract({ days: 1 }).toInstant().toString();
}

export function hasPassed(instant: string | null | undefined, now: string): boolean {
  return instant != null && Date.parse(instant) <= Date.parse(now);
}

export const secondsIn = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** Splits a duration by the largest unit that divides it. */
export function inUnits(seconds: number): { count: number; unit: string; unitSeconds: number } {
  const [unit, unitSeconds] = Object.entries(secondsIn).find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return { count: seconds / unitSeconds, unit, unitSeconds };
}

export function formatDuration(seconds: number): string {
  const { count, unit } = inUnits(seconds);
  return formatCount(count, unit);
}
