import type { BoardFragment, StretchFragment } from "../generated";
import { hasPassed, shift } from "../time";

export type State = "Upcoming" | "Open" | "Ended" | "Final";

type Life = Pick<BoardFragment, "status" | "endsAt" | "finalAfterSeconds">;

/** When a leaderboard's last standings become final, if they ever do. */
export function finalAt({ endsAt, finalAfterSeconds }: Life): string | undefined {
  return endsAt && finalAfterSeconds !== null ? shift(endsAt, finalAfterSeconds * 1000) : undefined;
}

export function stateOfBoard(board: Life, now: string): State {
  if (board.status === "UPCOMING") return "Upcoming";
  if (board.status !== "ENDED") return "Open";
  return hasPassed(finalAt(board), now) ? "Final" : "Ended";
}

export function stateOfStandings(board: Life, standings: StretchFragment, now: string): State {
  if (hasPassed(standings.finalAt, now)) return "Final";
  if (board.status === "ENDED" || hasPassed(standings.endsAt, now)) return "Ended";
  const hasBegun = !standings.startsAt || hasPassed(standings.startsAt, now);
  return hasBegun && board.status !== "UPCOMING" ? "Open" : "Upcoming";
}

const tones: Record<State, string> = { Upcoming: "", Open: "good", Ended: "warning", Final: "accent" };

export function StateBadge({ state }: { state: State }) {
  return <span class={`badge state ${tones[state]}`}>{state}</span>;
}
