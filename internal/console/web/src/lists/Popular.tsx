import { useQuery } from "../api/polling";
import { formatId, formatNumber } from "../format";
import { type ListFragment, PopularDocument } from "../generated";
import { GraphQL } from "../ui/GraphQL";
import { Identity } from "../ui/Identity";
import { Progress } from "../ui/Progress";

export function Popular({ list: { id, popularDays } }: { list: ListFragment }) {
  return (
    <section class="card" aria-labelledby="popular">
      <h2 id="popular">
        Popular in <bdi>{formatId(id)}</bdi>
      </h2>
      {popularDays ? (
        <Items key={popularDays} id={id} days={popularDays} />
      ) : (
        <p class="empty">This list does not count viewers. It starts to once it has popular days.</p>
      )}
    </section>
  );
}

function Items({ id, days }: { id: string; days: number }) {
  const result = useQuery(PopularDocument, { id });
  const items = result.data?.historyList?.popular;
  return (
    <>
      <p class="muted">
        By viewers {days === 1 ? "today" : `in the last ${days} days`}, in UTC. An item shows once it has three viewers
        and details, such as a title, unless it is hidden.
      </p>
      <Progress of={result} />
      {items?.length === 0 && <p class="empty">No item is popular yet.</p>}
      {items && items.length > 0 && (
        <table aria-labelledby="popular">
          <thead>
            <tr>
              <th class="main">Item</th>
              <th class="number">Viewers</th>
            </tr>
          </thead>
          <tbody>
            {items.map(({ itemId, viewers, item }) => (
              <tr key={itemId}>
                <td class="main">
                  <Identity id={itemId} name={item.title} imageUrl={item.imageUrl} />
                </td>
                <td class="number score">{formatNumber(viewers)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <GraphQL of="the popular items" operations={[[PopularDocument, { id }]]} />
    </>
  );
}
