import { type Result, request } from "../api/request";
import { type BoardFragment, SegmentsOfDocument } from "../generated";

// The API replaces all of an entry's segments, or a user's own, at once. So a form first reads those that must stay.

type Held = {
  /** Those of the user's entries, in any period. Null if no entry shows, as for a new or a hidden user. */
  ofEntries: string[] | null;
  own: string[];
  /** Only a key with the scope `moderation` can tell. */
  isHidden: boolean;
};

/** Reads all the standings that a score made at `at` goes to. */
export async function readSegments(
  { id, periods }: Pick<BoardFragment, "id" | "periods">,
  variables: { userId: string; at?: string; moderation: boolean },
): Promise<Result<Held>> {
  const answers = await Promise.all(periods.map((period) => request(SegmentsOfDocument, { id, period, ...variables })));
  const failed = answers.find(({ problem }) => problem);
  if (failed) return { problem: failed.problem };

  const boards = answers.flatMap(({ data }) => data?.leaderboard ?? []);
  const entries = boards.flatMap(({ standings }) => standings?.entry ?? []);
  return {
    data: {
      ofEntries: entries.length ? [...new Set(entries.flatMap(({ segments }) => segments))] : null,
      own: boards[0]?.segments ?? [],
      isHidden: boards.some(({ restriction }) => restriction?.hiding),
    },
  };
}

/** Applies what was added to the `shown` segments, and removed from them, to those `stored` now. */
export function editedSegments(shown: string[], typed: string[], stored: string[]): string[] {
  const kept = stored.filter((segment) => typed.includes(segment) || !shown.includes(segment));
  return [...new Set([...kept, ...typed.filter((segment) => !shown.includes(segment))])];
}
