import type { BoardFragment, Period } from "../generated";
import { offsetOf, type Place } from "../place";

export const rowsOnPage = 50;
export const cohortsOnPage = 4;

export const listTitles = { ranking: "Ranking", teams: "Teams", cohorts: "Cohorts", results: "Final results" };

export type List = keyof typeof listTitles;

/** The lists that some standings have. */
export function listsOf(board: BoardFragment, period: Period, segment: string | null, isFinal: boolean): List[] {
  const has: Record<List, boolean> = {
    ranking: true,
    teams: !segment && board.teamPrefix !== null,
    cohorts: !segment && board.league !== null && period === board.periods[0],
    results: !segment && isFinal,
  };
  return (Object.keys(has) as List[]).filter((list) => has[list]);
}

export function chosenOf(lists: List[], place: Place): List {
  return lists.find((list) => list === place.show) ?? "ranking";
}

/** The rows on screen, as variables of the subscription, which then also tells of a change to their profiles. */
export function rowsOnScreen(list: List, place: Place) {
  const { around = null } = place;
  const ifPaged = (wanted: List, count: number) => (list === wanted && !around ? count : 0);
  return {
    offset: offsetOf(place),
    entries: ifPaged("ranking", rowsOnPage),
    teams: ifPaged("teams", rowsOnPage),
    cohorts: ifPaged("cohorts", cohortsOnPage),
    aroundUser: list === "ranking" ? around : null,
    cohortOf: list === "cohorts" ? around : null,
    team: list === "teams" ? around : null,
  };
}
