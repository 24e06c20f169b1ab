import { Picture } from "../Picture";
import { Problem } from "../Problem";
import { detailsOf, products } from "./products";
import { useHistory } from "./useHistory";

export function ShopPage({ userId }: { userId: string | null }) {
  const { views, totalCount, error, record } = useHistory(userId);
  const recent = views.slice(0, 8).map((view) => ({ itemId: view.itemId, ...detailsOf(view) }));

  return (
    <>
      <h1>Shop</h1>
      <Tiles label="Products" items={products} onView={record} />
      <Problem error={error} />
      <section className="card strip">
        <div className="spread">
          <h2>Recently viewed</h2>
          <a href="#history">See all</a>
        </div>
        {totalCount === 0 && <p className="empty">Pick a product, and it shows here.</p>}
        <Tiles label="Recently viewed" items={recent} onView={record} />
      </section>
    </>
  );
}

type TilesProps = {
  label: string;
  items: { itemId: string; title: string; imageUrl?: string | null }[];
  onView: (itemId: string) => void;
};

function Tiles({ label, items, onView }: TilesProps) {
  return (
    <ul className="tiles" aria-label={label}>
      {items.map(({ itemId, title, imageUrl }) => (
        <li key={itemId}>
          <button type="button" onClick={() => onView(itemId)}>
            <Picture url={imageUrl} />
            {title}
          </button>
        </li>
      ))}
    </ul>
  );
}
