import { type Result, request } from "../api/request";
import { RankAtDocument, TypedDocumentString } from "../generated";
import type { Shown } from "./shown";

export type Point = { position: number; score: number };

/** Some of a ranking's scores, from its first to its last, as of one moment. */
export type Sample = { total: number; points: Point[]; document?: { toString(): string } };

export const cutOffPercents = [1, 10, 50];

/** The last position inside the top `percent`. It is 0 where that share is less than one entry. */
export function cutOffPosition(percent: number, total: number): number {
  return Math.floor((total * percent) / 100);
}

/** The first ten, where a cheat lands; then steps by ratio, for the chart's axis; and even ones, for the long tail. */
function positionsFor(total: number): number[] {
  const steps = (count: number, at: (share: number) => number) =>
    Array.from({ length: count }, (_, index) => Math.round(at((index + 1) / count)));
  const positions = [
    ...steps(10, (share) => share * 10),
    ...steps(30, (share) => total ** share),
    ...steps(20, (share) => total * share),
    ...cutOffPercents.map((percent) => cutOffPosition(percent, total)),
  ];
  return [...new Set(positions)].filter((position) => position >= 1 && position <= total).sort((a, b) => a - b);
}

type SpreadQuery = { leaderboard: { standings: Record<string, { nodes: Point[] }> | null } | null };

/** Reads single rows by position, so that a million entries cost about as much as a hundred. */
export async function readSample({ pinned, segment }: Shown): Promise<Result<Sample>> {
  const variables = { ...pinned, segment };
  const count = await request(RankAtDocument, variables);
  if (!count.data) return { problem: count.problem };
  const total = count.data.leaderboard?.standings?.totalCount ?? 0;
  if (total === 0) return { data: { total, points: [] } };

  const rows = positionsFor(total).map((at) => `p${at}: entries(first: 1, offset: ${at - 1}) { ...Point }`);
  const document = new TypedDocumentString<SpreadQuery, typeof variables>(`
query Spread($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ${rows.join("\n      ")}
    }
  }
}
fragment Point on EntryConnection { nodes { position score } }`);
  const { data, problem } = await request(document, variables);
  const points = Object.values(data?.leaderboard?.standings ?? {}).flatMap(({ nodes }) => nodes);
  return { data: data && { total, points, document }, problem };
}
