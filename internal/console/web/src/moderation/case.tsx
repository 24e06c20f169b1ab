import { formatId, type Named } from "../format";
import type { BoardFragment, CaseQuery, SanctionsFragment } from "../generated";
import { type State, stateOfStandings } from "../leaderboards/State";
import { nameOf, type Pinned, pin } from "../standings/shown";
import { Field } from "../ui/fields";
import type { Values } from "../ui/values";

type Entry = NonNullable<NonNullable<CaseQuery["leaderboard"]>["standings"]>["entry"];

/** A hidden user has a `score`, but no `entry`. */
export type CaseStandings = Pinned & { name: string; state: State; entry: Entry; score: number | null };

/** One user on one leaderboard. */
export type Case = {
  board: BoardFragment;
  user: Named;
  restriction: SanctionsFragment | null;
  standings: CaseStandings | null;
  /** Nothing shows that anybody has this id, so it may be mistyped, or a name. */
  isStranger: boolean;
};

export function caseOf({ leaderboard: board, user, now }: CaseQuery, asked: Named): Case | null {
  if (!board) return null;
  const { standings, restriction } = board;
  const score = standings?.entry?.score ?? restriction?.score ?? null;
  return {
    board,
    user: user ?? asked,
    restriction,
    standings: standings && {
      ...pin(board.id, standings),
      name: nameOf(standings, board.timeZone),
      state: stateOfStandings(board, standings, now),
      entry: standings.entry,
      score,
    },
    isStranger: score === null && !user?.name && !user?.avatarUrl,
  };
}

export function about({ board, user }: Case, values: Values) {
  return { leaderboardId: board.id, userId: user.id, reason: values.text("reason") };
}

export function Reason({ kept = false }: { kept?: boolean }) {
  const hint = kept ? "Kept while it holds, and in the server's log." : "Goes to the server's log.";
  return <Field label="Reason" name="reason" hint={hint} />;
}

export function describeStranger({ user, standings }: Case): string {
  return `Nobody with the id ${formatId(user.id)} has a name, or an entry in the ${standings?.name ?? "standings"}.`;
}

export function Stranger(facts: Case) {
  if (!facts.isStranger) return null;
  return <p class="warning">{describeStranger(facts)} Users are found by their id, not their name.</p>;
}
