import { useQuery } from "../api/polling";
import { ResultOfDocument, ResultsDocument } from "../generated";
import { offsetOf } from "../place";
import { GraphQL } from "../ui/GraphQL";
import { OffsetPager } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { EntryTable } from "./EntryTable";
import { rowsOnPage } from "./listChoice";
import { NoEntry } from "./NoEntry";
import type { Shown } from "./shown";

const rowsAboveUser = 4;

export function Results(shown: Shown) {
  const userId = shown.place.around;
  return (
    <>
      <p class="muted">
        Award prizes from these: all rows as they stood when the standings became final. A user who was hidden at that
        moment is not in them. One who was hidden or removed since leaves a gap, and nobody moves up.
      </p>
      {userId ? (
        <Around key={userId} shown={shown} userId={userId} />
      ) : (
        <ResultsPage shown={shown} offset={offsetOf(shown.place)} />
      )}
    </>
  );
}

function Around({ shown, userId }: { shown: Shown; userId: string }) {
  const found = useQuery(ResultOfDocument, { ...shown.pinned, userId });
  const standings = found.data?.leaderboard?.standings;
  return (
    <>
      <Progress of={found} />
      {standings?.finalCount === null && <HeldUp />}
      {standings?.finalCount != null && !standings.result && (
        <NoEntry shown={shown} userId={userId} list="the final results" />
      )}
      {standings?.result && (
        <ResultsPage shown={shown} offset={Math.max(0, standings.result.position - 1 - rowsAboveUser)} />
      )}
    </>
  );
}

function ResultsPage({ shown, offset }: { shown: Shown; offset: number }) {
  const variables = { ...shown.pinned, first: rowsOnPage, offset };
  const page = useQuery(ResultsDocument, variables);
  const { results: rows, finalCount } = page.data?.leaderboard?.standings ?? {};
  return (
    <>
      <Progress of={page} />
      {page.data && !rows && <HeldUp />}
      {rows?.length === 0 && <p class="empty">Nobody is in {finalCount ? "these positions" : "these results"}.</p>}
      <OffsetPager
        place={shown.place}
        offset={page.data?.asked.offset ?? 0}
        size={rowsOnPage}
        total={finalCount ?? 0}
      />
      {rows && rows.length > 0 && <EntryTable shown={shown} label="Final results" rows={rows} />}
      <GraphQL of="this view" operations={[[ResultsDocument, variables]]} />
    </>
  );
}

function HeldUp() {
  return <p class="empty">An unfinished import holds the results up.</p>;
}
