import { type Result, request } from "../api/request";
import { type BoardFragment, LeaderboardDocument } from "../generated";
import { formatTime } from "../time";

export type Stored = { board: BoardFragment; now: string };

/** A leaderboard's settings at this moment, which the page may be seconds behind. */
export async function readStored(id: string): Promise<Result<Stored>> {
  const { data, problem = "The leaderboard has expired or was deleted." } = await request(LeaderboardDocument, { id });
  return data?.leaderboard ? { data: { board: data.leaderboard, now: data.now } } : { problem };
}

/** Adds to a sentence when the leaderboard will be deleted, if it will. */
export function withExpiry(sentence: string, { expiresAt, timeZone }: BoardFragment): string {
  return expiresAt ? `${sentence} It will be deleted on ${formatTime(expiresAt, timeZone)}.` : sentence;
}
