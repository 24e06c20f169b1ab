import type { RowFragment } from "../generated";
import { useSession } from "../session/session";
import { Picture } from "../ui/Picture";

export function Rows({ label, rows }: { label: string; rows: RowFragment[] }) {
  // With tokens, `isViewer` says the same. This also works in open mode, where no caller is a user.
  const viewerId = useSession().account?.userId;
  if (rows.length === 0) return <p className="empty">Nobody has scored.</p>;
  return (
    <ol className="rows" aria-label={label}>
      {rows.map(({ rank, score, user }) => (
        <li key={user.id} aria-current={user.id === viewerId}>
          <span className="rank">{rank}</span>
          <Picture url={user.avatarUrl} />
          <bdi className="name">{user.name ?? user.id}</bdi>
          {user.id === viewerId && <small>(you)</small>}
          <strong>{score.toLocaleString()}</strong>
        </li>
      ))}
    </ol>
  );
}
