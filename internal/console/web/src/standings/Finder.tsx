import { type Result, request } from "../api/request";
import { greatestInt } from "../format";
import { RankAtDocument } from "../generated";
import { go, withOffset } from "../place";
import { IdField, NumberField } from "../ui/fields";
import { announce, failure } from "../ui/Notice";
import { onValues } from "../ui/values";
import type { List } from "./listChoice";
import type { Shown } from "./shown";

/** Jumps to a user or a team, or to a rank or a position. */
export function Finder({ list, ...shown }: Shown & { list: List }) {
  const { place } = shown;
  const findOne = onValues((values) => go({ ...place, offset: null, around: values.id("around") }));
  const findRow = onValues(async (values) => {
    const row = values.number("row") ?? 1;
    const found: Result<number> = list === "ranking" ? await offsetOfRank(shown, row) : { data: row - 1 };
    if (found.data === undefined) announce(failure(`Could not find that rank. ${found.problem}`));
    else go(withOffset(place, found.data));
  });

  return (
    <div class="finder">
      <form class="fields row" onSubmit={findOne}>
        <IdField label={list === "teams" ? "Team id" : "Around user"} name="around" follows={place.around ?? ""} />
        <button type="submit">Find</button>
      </form>
      {list !== "cohorts" && (
        <form class="fields row" onSubmit={findRow}>
          <NumberField
            label={list === "ranking" ? "From rank" : "From position"}
            name="row"
            step={1}
            min={1}
            max={greatestInt}
            required
          />
          <button type="submit">Go</button>
        </form>
      )}
    </div>
  );
}

/** Dense ranks do not count entries, so the first with a rank is found by halving. */
async function offsetOfRank({ board, pinned, segment }: Shown, rank: number): Promise<Result<number>> {
  let low = rank - 1;
  let high = board.ties === "DENSE" ? Number.POSITIVE_INFINITY : low;
  while (low < high) {
    const offset = Number.isFinite(high) ? Math.floor((low + high) / 2) : low;
    const { data, problem } = await request(RankAtDocument, { ...pinned, segment, offset });
    if (!data) return { problem };
    const { totalCount = 0, entries } = data.leaderboard?.standings ?? {};
    const row = entries?.nodes[0];
    if (row && row.rank < rank) low = offset + 1;
    else high = offset;
    high = Math.min(high, totalCount);
  }
  return { data: low };
}
