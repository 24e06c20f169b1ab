import { type Result, request } from "../api/request";
import { BoardsToSearchDocument, EntriesOfDocument, type EntriesOfQuery, type Period } from "../generated";

type Board = NonNullable<NonNullable<EntriesOfQuery["leaderboardsById"]>[number]>;

/** One standings of a leaderboard. `score` is there for a hidden user too, in the latest. */
export type Finding = { board: Board; standings: Board["standings"]; score?: number | null };

function findingsOn(board: Board): Finding[] {
  const { standings, earlier, restriction } = board;
  const findings: Finding[] = [];
  if (standings?.entry || restriction) {
    findings.push({ board, standings, score: standings?.entry?.score ?? restriction?.score });
  }
  if (earlier?.entry) findings.push({ board, standings: earlier, score: earlier.entry.score });
  return findings;
}

export function entriesVariables(userId: string, period: Period, ids: string[]) {
  return { userId, period, ids, recurs: period !== "ALL_TIME" };
}

/** The store has no index by user, so this asks each leaderboard for the user's entries, bans and hidings. */
export async function searchLeaderboards(userId: string, unwanted: AbortSignal): Promise<Result<Finding[]>> {
  const findings: Finding[] = [];
  let after: string | null = null;
  let problem: string | undefined;
  do {
    const page: Awaited<ReturnType<typeof readPage>> = await readPage(userId, after);
    if (!page.data) return { problem: page.problem };
    findings.push(...page.data.findings);
    problem ??= page.problem;
    after = page.data.next;
  } while (after && !unwanted.aborted);
  return { data: findings, problem };
}

async function readPage(
  userId: string,
  after: string | null,
): Promise<Result<{ findings: Finding[]; next: string | null }>> {
  const listing = await request(BoardsToSearchDocument, { after });
  if (!listing.data?.leaderboards) return { problem: listing.problem };
  const { nodes: boards, pageInfo } = listing.data.leaderboards;

  const idsWith = (period: Period) => boards.filter(({ periods }) => periods.includes(period)).map(({ id }) => id);
  const periods = [...new Set(boards.flatMap(({ periods }) => periods))];
  const answers = await Promise.all(
    periods.map((period) => request(EntriesOfDocument, entriesVariables(userId, period, idsWith(period)))),
  );
  const failed = answers.find(({ data }) => !data);
  if (failed) return { problem: failed.problem };

  const found = answers
    .flatMap(({ data }) => data?.leaderboardsById ?? [])
    .flatMap((board) => (board ? findingsOn(board) : []));
  const findings = boards.flatMap(({ id }) => found.filter(({ board }) => board.id === id));
  const { problem } = answers.find(({ problem }) => problem) ?? listing;
  return { data: { findings, next: pageInfo.hasNextPage ? pageInfo.endCursor : null }, problem };
}
