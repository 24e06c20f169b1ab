import { useQuery } from "../api/polling";
import { formatCount, formatId, formatNumber } from "../format";
import { CohortOfDocument, CohortsDocument, type GroupFragment } from "../generated";
import { offsetOf, withOffset } from "../place";
import { GraphQL } from "../ui/GraphQL";
import { Pages } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { EntryTable } from "./EntryTable";
import { cohortsOnPage } from "./listChoice";
import { NoEntry } from "./NoEntry";
import type { Shown } from "./shown";

export function Cohorts(shown: Shown) {
  const userId = shown.place.around;
  return userId ? <CohortOf key={userId} shown={shown} userId={userId} /> : <CohortsPage shown={shown} />;
}

function CohortsPage({ shown }: { shown: Shown }) {
  const { place, pinned, changes } = shown;
  // One more than a page tells whether there is a next.
  const variables = { ...pinned, first: cohortsOnPage + 1, offset: offsetOf(place) };
  const result = useQuery(CohortsDocument, variables, { changes });
  const cohorts = result.data?.leaderboard?.standings?.cohorts ?? [];
  const offset = result.data?.asked.offset ?? 0;
  return (
    <>
      <Progress of={result} />
      <Pages
        steps={[
          ["First", offset > 0 && withOffset(place, 0)],
          ["Previous", offset > 0 && withOffset(place, offset - cohortsOnPage)],
          ["Next", cohorts.length > cohortsOnPage && withOffset(place, offset + cohortsOnPage)],
        ]}
      />
      {result.data && cohorts.length === 0 && <p class="empty">There are no cohorts here.</p>}
      {cohorts.slice(0, cohortsOnPage).map((cohort, index) => (
        <Cohort key={cohort.id} shown={shown} name={`Cohort ${formatNumber(offset + index + 1)}`} cohort={cohort} />
      ))}
      <GraphQL of="this view" operations={[[CohortsDocument, variables]]} />
    </>
  );
}

function CohortOf({ shown, userId }: { shown: Shown; userId: string }) {
  const variables = { ...shown.pinned, userId };
  const result = useQuery(CohortOfDocument, variables, { changes: shown.changes });
  const cohort = result.data?.leaderboard?.standings?.cohort;
  return (
    <>
      <Progress of={result} />
      {result.data && !cohort && <NoEntry shown={shown} userId={userId} list="a cohort" />}
      {cohort && <Pages steps={[["All cohorts", withOffset(shown.place, 0)]]} />}
      {cohort && <Cohort shown={shown} name={`Cohort of ${formatId(userId)}`} cohort={cohort} />}
      <GraphQL of="this view" operations={[[CohortOfDocument, variables]]} />
    </>
  );
}

function Cohort({ shown, name, cohort }: { shown: Shown; name: string; cohort: GroupFragment }) {
  return (
    <>
      <h4>
        {name} · <bdi>{cohort.tier}</bdi> · {formatCount(cohort.entries.length, "entry", "entries")}
      </h4>
      {cohort.entries.length > 0 && <EntryTable shown={shown} label={name} rows={cohort.entries} isCohort />}
    </>
  );
}
