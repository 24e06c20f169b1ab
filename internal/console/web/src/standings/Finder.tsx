import { type Result, request } from "../api/request";
import { RankAtDocument } from "../generated";
import { go, withOffset } from "../place";
import { IdField, NumberField } from "../ui/fields";
import { announce, failure } from "../ui/Notice";
import { onValues } from "../ui/values";
import type { Shown } from "./shown";

/** Jumps to a user, or to a rank. */
export function Finder({ byRank, ...shown }: Shown & { byRank: boolean }) {
  const { place } = shown;
  const findUser = onValues((values) => go({ ...place, offset: null, around: values.id("userId") }));
  const findRank = onValues(async (values) => {
    const { data: offset, problem } = await offsetOfRank(shown, values.number("rank") ?? 1);
    if (offset === undefined) announce(failure(`Could not find that rank. ${problem}`));
    else go(withOffset(place, offset));
  });

  return (
    <div class="finder">
      <form class="fields row" onSubmit={findUser}>
        <IdField key={place.around} label="Around user" name="userId" defaultValue={place.around ?? ""} />
        <button type="submit">Find</button>
      </form>
      {byRank && (
        <form class="fields row" onSubmit={findRank}>
          <NumberField label="From rank" name="rank" step={1} min={1} max={2 ** 31 - 1} required />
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
