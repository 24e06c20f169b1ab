import type { State } from "../leaderboards/State";
import { href } from "../place";
import { Cohorts } from "./Cohorts";
import { Finder } from "./Finder";
import { chosenOf, type List, listsOf, listTitles } from "./listChoice";
import { Ranking } from "./Ranking";
import { Results } from "./Results";
import type { Shown } from "./shown";
import { Teams } from "./Teams";

/** The lists of one standings: their tabs, and the one that is chosen. */
export function Lists({ standingsId, shown, state }: { standingsId: string; shown: Shown; state: State }) {
  const { board, place, pinned, segment } = shown;
  const lists = listsOf(board, pinned.period, segment, state === "Final");
  const chosen = chosenOf(lists, place);

  function linkTo(list: List): string {
    // A user is no team.
    const around = (list === "teams") === (chosen === "teams") ? place.around : null;
    return href({ ...place, show: list, offset: null, around });
  }

  return (
    <>
      {lists.length > 1 && (
        <nav class="tabs" aria-label="Lists">
          {lists.map((list) => (
            <a key={list} href={linkTo(list)} aria-current={list === chosen && "page"}>
              {listTitles[list]}
            </a>
          ))}
        </nav>
      )}
      {state === "Final" && (chosen === "ranking" || chosen === "cohorts") && (
        <p class="warning">
          Do not award prizes from this list, as hiding, showing or removing a user still moves the others. Use{" "}
          <a href={href({ ...place, segment: null, show: "results", offset: null })}>the final results</a>.
        </p>
      )}
      {state === "Open" && lists.includes("cohorts") && chosen !== "teams" && (
        <p class="muted">The moves up and down are those that the places would lead to now.</p>
      )}
      <Finder {...shown} list={chosen} />
      <div id="list" class="stack" tabIndex={-1}>
        {chosen === "ranking" && <Ranking key={standingsId} {...shown} state={state} />}
        {chosen === "teams" && <Teams key={standingsId} {...shown} />}
        {chosen === "cohorts" && <Cohorts key={standingsId} {...shown} />}
        {chosen === "results" && <Results key={standingsId} {...shown} />}
      </div>
    </>
  );
}
