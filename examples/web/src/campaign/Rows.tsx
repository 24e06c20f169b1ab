import type { RowFragment } from "../generated";
import { Picture } from "../Picture";

export function Rows({ title, rows, note }: { title: string; rows: RowFragment[]; note?: string }) {
  return (
    <section className="card">
      <div className="spread">
        <h2>{title}</h2>
        <small>{note}</small>
      </div>
      {rows.length === 0 && <p className="empty">Nobody has scored.</p>}
      <ol className="rows" aria-label={title}>
        {rows.map(({ rank, score, isViewer, user }) => (
          <li key={user.id} aria-current={isViewer}>
            <span className="rank">{rank}</span>
            <Picture url={user.avatarUrl} />
            <span className="name">
              {user.name ?? user.id} {isViewer && <small>(you)</small>}
            </span>
            <strong>{score.toLocaleString()}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
