import { useEffect, useRef } from "react";
import { Picture } from "../Picture";
import { Problem } from "../Problem";
import { detailsOf } from "./products";
import { useHistory } from "./useHistory";

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function HistoryPage({ userId }: { userId: string | null }) {
  const { views, totalCount, error, loadMore, remove, clear } = useHistory(userId);

  return (
    <>
      <div className="spread">
        <h1>History {totalCount !== undefined && <small>{totalCount} viewed</small>}</h1>
        <button type="button" onClick={clear} disabled={!totalCount}>
          Clear all
        </button>
      </div>
      <Problem error={error} />
      <section className="card">
        {totalCount === undefined && !error && <p className="empty">Loading…</p>}
        {totalCount === 0 && <p className="empty">Nothing viewed yet.</p>}
        <ol className="rows" aria-label="History">
          {views.map((view) => {
            const { title, imageUrl } = detailsOf(view);
            return (
              <li key={view.itemId}>
                <Picture url={imageUrl} />
                <span className="name">
                  {title}
                  <time dateTime={view.viewedAt}>{dateTime.format(new Date(view.viewedAt))}</time>
                </span>
                <button type="button" aria-label={`Remove ${title}`} onClick={() => remove(view.itemId)}>
                  Remove
                </button>
              </li>
            );
          })}
        </ol>
        {loadMore && <WhenSeen run={loadMore} />}
      </section>
    </>
  );
}

function WhenSeen({ run }: { run: () => void }) {
  const marker = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && run(), { rootMargin: "200px" });
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, [run]);
  return <div ref={marker} />;
}
