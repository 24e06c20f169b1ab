import { useMutation } from "@apollo/client/react";
import { Link } from "wouter";
import { useLive } from "../api/useLive";
import { HistoryDocument, PopularDocument, RecordViewDocument } from "../generated";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { type Product, productOf, products } from "./products";

export function ShopPage({ userId }: { userId: string }) {
  const history = useLive(HistoryDocument, { userId, first: 8 }).data?.history;
  const { data, error } = useLive(PopularDocument, {});
  const popular = data?.historyList?.popular;
  const [recordView] = useMutation(RecordViewDocument);
  const view = (itemId: string) => recordView({ variables: { userId, itemId } });

  return (
    <>
      <h1>Shop {history?.paused && <small className="badge">History paused</small>}</h1>
      <section className="card strip">
        <div className="spread">
          <h2>Recently viewed</h2>
          <Link href="/history">See all</Link>
        </div>
        {history?.totalCount ? (
          <Tiles label="Recently viewed" items={history.views.nodes.map(productOf)} onView={view} />
        ) : (
          <p className="empty">{history ? "Nothing viewed yet." : "Loading…"}</p>
        )}
      </section>
      {/* It is null unless the list has `popularDays`. */}
      {popular !== null && (
        <section className="card strip">
          <h2>Popular now</h2>
          {popular?.length ? (
            <Tiles label="Popular now" items={popular.map(productOf)} onView={view} />
          ) : (
            <p className="empty">{popular || error ? "Nothing to show yet." : "Loading…"}</p>
          )}
        </section>
      )}
      <Tiles label="Products" items={products} onView={view} />
    </>
  );
}

type TilesProps = { label: string; items: Product[]; onView: (itemId: string) => Promise<unknown> };

function Tiles({ label, items, onView }: TilesProps) {
  return (
    <ul className="tiles" aria-label={label}>
      {items.map(({ itemId, title, imageUrl, viewers }) => (
        <li key={itemId}>
          <Button onPress={() => onView(itemId)}>
            <Picture url={imageUrl} />
            <span className="name">{title}</span>
            {viewers && <small>{viewers.toLocaleString()} viewers</small>}
          </Button>
        </li>
      ))}
    </ul>
  );
}
