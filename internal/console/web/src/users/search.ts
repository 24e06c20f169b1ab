import { type Result, request } from "../api/request";
import {
  BoardsToSearchDocument,
  type BoardsToSearchQuery,
  type BoardsToSearchQueryVariables,
  EntriesOfDocument,
  type EntriesOfQuery,
  HiddenScoreDocument,
  type Period,
} from "../generated";
import { pin } from "../standings/shown";

type Board = NonNullable<NonNullable<EntriesOfQuery["leaderboardsById"]>[number]>;

/** One standings of a leaderboard. `score` is there for a hidden user too. */
export type Finding = { board: Board; standings: Board["standings"]; score?: number | null };

/** `boards` are those on which the user has segments of their own. */
export type Found = { findings: Finding[]; boards: NonNullable<BoardsToSearchQuery["leaderboards"]>["nodes"] };

async function findingsOn(board: Board, userId: string): Promise<Result<Finding[]>> {
  const { standings, earlier, restriction } = board;
  const findings: Finding[] = [];
  if (standings?.entry || restriction) {
    findings.push({ board, standings, score: standings?.entry?.score ?? restriction?.score });
  }
  if (!earlier) return { data: findings };

  // A hidden user has no entry, and their score can be asked for only by an instant.
  const hidden = restriction?.hiding && (await request(HiddenScoreDocument, { ...pin(board.id, earlier), userId }));
  const score = earlier.entry?.score ?? hidden?.data?.leaderboard?.restriction?.score;
  if (score != null) findings.push({ board, standings: earlier, score });
  return { data: findings, problem: hidden?.problem };
}

export function entriesVariables(userId: string, period: Period, ids: string[]) {
  return { userId, period, ids, recurs: period !== "ALL_TIME" };
}

/** The store has no index by user, so this asks each leaderboard for the user's entries, bans, hidings and segments. */
export async function searchLeaderboards(
  userId: string,
  withSegments: boolean,
  unwanted: AbortSignal,
): Promise<Result<Found>> {
  const found: Found = { findings: [], boards: [] };
  let after: string | null = null;
  let problem: string | undefined;
  do {
    const page: Awaited<ReturnType<typeof readPage>> = await readPage({ userId, withSegments, after });
    if (!page.data) return { problem: page.problem };
    found.findings.push(...page.data.findings);
    found.boards.push(...page.data.boards);
    problem ??= page.problem;
    after = page.data.next;
  } while (after && !unwanted.aborted);
  return { data: found, problem };
}

async function readPage(
  variables: BoardsToSearchQueryVariables & { userId: string },
): Promise<Result<Found & { next: string | null }>> {
  const { userId } = variables;
  const listing = await request(BoardsToSearchDocument, variables);
  if (!listing.data?.leaderboards) return { problem: listing.problem };
  const { nodes: boards, pageInfo } = listing.data.leaderboards;

  const idsWith = (period: Period) => boards.filter(({ periods }) => periods.includes(period)).map(({ id }) => id);
  const periods = [...new Set(boards.flatMap(({ periods }) => periods))];
  const answers = await Promise.all(
    periods.map((period) => request(EntriesOfDocument, entriesVariables(userId, period, idsWith(period)))),
  );
  const failed = answers.find(({ data }) => !data);
  if (failed) return { problem: failed.problem };

  const read = answers.flatMap(({ data }) => data?.leaderboardsById ?? []).filter((board) => board !== null);
  const inOrder = boards.flatMap(({ id }) => read.filter((board) => board.id === id));
  const found = await Promise.all(inOrder.map((board) => findingsOn(board, userId)));
  return {
    data: {
      findings: found.flatMap(({ data }) => data ?? []),
      boards: boards.filter(({ segments }) => segments?.length),
      next: pageInfo.hasNextPage ? pageInfo.endCursor : null,
    },
    problem: [...answers, ...found, listing].find(({ problem }) => problem)?.problem,
  };
}
