import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const secondsInDay = 86_400;
const weekdays = ["SUNDAY", "MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY"];

/** Days that begin about twelve hours from now, so that none begins during a test. */
export const calmCalendar = () => ({ dayStartsAtHour: (new Date().getUTCHours() + 12) % 24 });

/**
 * Returns the calendar of a leaderboard whose day and week begin at an instant, since a store's clock cannot be moved.
 * It writes a time zone for that into a folder, which the server must have as its ZONEINFO.
 */
export function calendarWithMidnightAt(instant: number, folder: string) {
  const second = Math.ceil(instant / 1000);
  const midnight = Math.round(second / secondsInDay) * secondsInDay;

  // RFC 8536: a header that counts one type of time and four bytes of names; that type's offset; and its name.
  const zone = Buffer.alloc(54);
  zone.write("TZif");
  zone.writeUInt32BE(1, 36);
  zone.writeUInt32BE(4, 40);
  zone.writeInt32BE(midnight - second, 44);
  zone.write("TST", 50);

  const timeZone = `Midnight${second}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, timeZone), zone);
  return { timeZone, weekStartsOn: weekdays[new Date(midnight * 1000).getUTCDay()] };
}
