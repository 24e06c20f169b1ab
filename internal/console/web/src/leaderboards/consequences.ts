import type { UpdateLeaderboardInput } from "../generated";
import { formatDuration, formatTime, hasPassed, shift } from "../time";
import { visibilities } from "./settings";
import type { Stored } from "./stored";

/** What an update would do that cannot be undone. It may delete standings at once only if a warning says so. */
type Consequences = { warnings: string[]; deletesAtOnce: boolean };

export function consequencesOf(change: UpdateLeaderboardInput, { board, now }: Stored): Consequences {
  const { retentionSeconds: retention = board.retentionSeconds, endsAt = board.endsAt } = change;
  const expiresAt = endsAt && retention !== null ? shift(endsAt, retention * 1000) : null;
  if (hasPassed(expiresAt, now)) {
    const warning = "The whole leaderboard is deleted at once, as its end is then past its retention.";
    return { warnings: [warning], deletesAtOnce: true };
  }

  const warnings = [];
  const isShorter = retention !== null && retention < (board.retentionSeconds ?? Number.POSITIVE_INFINITY);
  const deletesAtOnce = isShorter && board.periods.some((period) => period !== "ALL_TIME");
  if (deletesAtOnce) {
    const cutOff = formatTime(shift(now, -retention * 1000), board.timeZone);
    warnings.push(
      `Standings that ended before ${cutOff} are deleted at once, with their results. ` +
        `Each later one goes ${formatDuration(retention)} after it ends.`,
    );
  }
  if (expiresAt && !hasPassed(board.expiresAt, expiresAt)) {
    warnings.push(
      `The whole leaderboard will be deleted on ${formatTime(expiresAt, board.timeZone)}, with all its standings ` +
        "and results, as its retention is then over.",
    );
  }
  if (change.endsAt && hasPassed(change.endsAt, now)) {
    warnings.push(
      `It ends as of ${formatTime(change.endsAt, board.timeZone)}. ` +
        "It takes no more scores, and standings that begin later are out of reach.",
    );
  }
  if (change.finalAfterSeconds != null && board.finalAfterSeconds === null) {
    warnings.push(
      `Standings become final ${formatDuration(change.finalAfterSeconds)} after they end, and older ones at once. ` +
        "They then take no scores or corrections, and this setting can never change.",
    );
  }
  const byReaders = Object.keys(visibilities);
  if (change.visibility && byReaders.indexOf(change.visibility) > byReaders.indexOf(board.visibility)) {
    warnings.push(`${visibilities[change.visibility]} can then read its names, scores and metadata, past ones too.`);
  }
  return { warnings, deletesAtOnce };
}
