import { useSession } from "../session/session";
import { Picture } from "../ui/Picture";

/** An entry, or a team's row with the team as its `user`. */
type Row = {
  rank: number;
  rankYesterday?: number | null;
  score: number;
  user: { id: string; name: string | null; avatarUrl: string | null };
};

type Props = { label: string; rows: Row[]; mine?: { id: string | undefined; mark: string } };

export function Rows({ label, rows, mine }: Props) {
  // With tokens, `isViewer` says the same. This also works in open mode, where no caller is a user.
  const viewerId = useSession().account?.userId;
  const { id, mark } = mine ?? { id: viewerId, mark: "(you)" };
  const hasArrows = rows.some(({ rankYesterday }) => rankYesterday);
  if (rows.length === 0) return <p className="empty">Nobody has scored.</p>;
  return (
    <ol className="rows" aria-label={label}>
      {rows.map(({ rank, rankYesterday, score, user }) => (
        <li key={user.id} aria-current={user.id === id}>
          <span className="rank">{rank}</span>
          {hasArrows && <Arrow rise={(rankYesterday ?? rank) - rank} />}
          <Picture url={user.avatarUrl} />
          <bdi className="name">{user.name ?? user.id}</bdi>
          {user.id === id && <small>{mark}</small>}
          <strong>{score.toLocaleString()}</strong>
        </li>
      ))}
    </ol>
  );
}

/** Needs `rankMovement`. */
function Arrow({ rise }: { rise: number }) {
  if (rise === 0) return <span className="arrow" />;
  const [way, sign] = rise > 0 ? ["up", "▲"] : ["down", "▼"];
  const words = `${way} ${Math.abs(rise)} since yesterday`;
  return (
    <span className={`arrow ${way}`} role="img" aria-label={words} title={words}>
      {sign}
      {Math.abs(rise)}
    </span>
  );
}
