import { formatEnum } from "../format";
import type { BoardFragment } from "../generated";
import { formatHour } from "../time";
import { Facts } from "../ui/Facts";
import { operators, tieRules } from "./settings";

/** The settings that are fixed when a leaderboard is created. */
export function FixedSettings({ board }: { board: BoardFragment }) {
  const { league } = board;
  const tiebreakers = board.tiebreakers.map(({ name, order }) => `${name} (${formatEnum(order).toLowerCase()})`);
  return (
    <Facts
      rows={[
        ["A new score", operators[board.operator]],
        ["Order", formatEnum(board.order)],
        ["Ties", tieRules[board.ties]],
        ["Tiebreakers", tiebreakers.join(", ") || "None"],
        ["Periods", board.periods.map(formatEnum).join(", ")],
        ["Time zone", board.timeZone],
        ["Days start at", formatHour(board.dayStartsAtHour)],
        ["Weeks start on", formatEnum(board.weekStartsOn)],
        ["A season lasts", board.seasonDays ? `${board.seasonDays} days` : null],
        ["A window holds", board.rollingDays ? `${board.rollingDays} days` : null],
        ["League", league ? league.tiers.join(", ") : "None"],
        ["Cohorts", league && `${league.size} seats, ${league.promote} promoted, ${league.demote} demoted`],
        ["Team prefix", board.teamPrefix],
      ]}
    />
  );
}
