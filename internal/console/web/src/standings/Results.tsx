import { useQuery } from "../api/polling";
import { ResultsDocument } from "../generated";
import { offsetOf } from "../place";
import { GraphQL } from "../ui/GraphQL";
import { OffsetPager } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { EntryTable } from "./EntryTable";
import { NoEntry } from "./NoEntry";
import type { Shown } from "./shown";

const pageSize = 50;
const rowsAboveUser = 4;

/** The API has no pages of results, so this reads all that are kept. */
export function Results(shown: Shown) {
  const { place, pinned } = shown;
  const result = useQuery(ResultsDocument, pinned);
  const rows = result.data?.leaderboard?.standings?.results;
  const found = rows?.findIndex(({ user }) => user.id === place.around) ?? -1;
  const offset = place.around ? Math.max(0, found - rowsAboveUser) : offsetOf(place);
  return (
    <>
      <p class="muted">
        Award prizes from these: the best 1,000 as they stood when the standings became final. A user who was hidden or
        removed since leaves a gap, and nobody moves up.
      </p>
      <Progress of={result} />
      {result.data && !rows && <p class="empty">An unfinished import holds the results up.</p>}
      {rows?.length === 0 && !place.around && <p class="empty">Nobody is in these results.</p>}
      {rows && place.around && found < 0 && <NoEntry shown={shown} userId={place.around} />}
      {rows && rows.length > 0 && (!place.around || found >= 0) && (
        <>
          <OffsetPager place={place} offset={offset} size={pageSize} total={rows.length} />
          <EntryTable shown={shown} label="Final results" rows={rows.slice(offset, offset + pageSize)} />
        </>
      )}
      <GraphQL of="this view" operations={[[ResultsDocument, pinned]]} />
    </>
  );
}
