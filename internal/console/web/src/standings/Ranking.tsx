import { useQuery } from "../api/polling";
import { formatCount } from "../format";
import { AroundDocument, PageDocument } from "../generated";
import type { State } from "../leaderboards/State";
import { offsetOf } from "../place";
import { GraphQL } from "../ui/GraphQL";
import { OffsetPager } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { EntryTable } from "./EntryTable";
import { rowsOnPage } from "./listChoice";
import { NoEntry } from "./NoEntry";
import type { Shown } from "./shown";

const whyEmpty: Record<State, string> = {
  Upcoming: "These standings have not begun, and take no scores yet.",
  Open: "Nobody has scored here yet.",
  Ended: "Nobody scored here.",
  Final: "Nobody scored here.",
};

export function Ranking({ state, ...shown }: Shown & { state: State }) {
  const userId = shown.place.around;
  return userId ? <Around key={userId} shown={shown} userId={userId} /> : <RankingPage shown={shown} state={state} />;
}

function RankingPage({ shown, state }: { shown: Shown; state: State }) {
  const { place, pinned, segment, changes } = shown;
  const variables = { ...pinned, segment, first: rowsOnPage, offset: offsetOf(place) };
  const result = useQuery(PageDocument, variables, { changes });
  const standings = result.data?.leaderboard?.standings;
  const rows = standings?.entries.nodes ?? [];
  return (
    <>
      <Progress of={result} />
      {standings && rows.length === 0 && (
        <p class="empty">
          {standings.totalCount
            ? `That is past the last of ${formatCount(standings.totalCount, "entry", "entries")}.`
            : whyEmpty[state]}
        </p>
      )}
      {standings && (
        <OffsetPager
          place={place}
          offset={result.data?.asked.offset ?? 0}
          size={rowsOnPage}
          total={standings.totalCount}
        />
      )}
      {rows.length > 0 && <EntryTable shown={shown} label="Ranking" rows={rows} />}
      <GraphQL of="this view" operations={[[PageDocument, variables]]} />
    </>
  );
}

function Around({ shown, userId }: { shown: Shown; userId: string }) {
  const { place, pinned, segment, changes } = shown;
  const variables = { ...pinned, segment, userId };
  const result = useQuery(AroundDocument, variables, { changes });
  const standings = result.data?.leaderboard?.standings;
  const rows = standings?.around ?? [];
  return (
    <>
      <Progress of={result} />
      {standings && rows.length === 0 && (
        <NoEntry shown={shown} userId={userId} list={segment ? "this segment" : "this list"} />
      )}
      {standings && rows[0] && (
        <>
          <OffsetPager
            place={place}
            offset={rows[0].position - 1}
            count={rows.length}
            size={rowsOnPage}
            total={standings.totalCount}
          />
          <EntryTable shown={shown} label="Ranking" rows={rows} />
        </>
      )}
      <GraphQL of="this view" operations={[[AroundDocument, variables]]} />
    </>
  );
}
