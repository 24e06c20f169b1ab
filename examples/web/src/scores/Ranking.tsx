import { isPassing } from "../api/errors";
import { useLive } from "../api/useLive";
import { type Period, TopDocument } from "../generated";
import { useSession } from "../session/session";
import { Rows } from "./Rows";

type Props = { id: string; period?: Period; segment?: string; title: string };

/** The live top 50, with the user's own row. */
export function Ranking(props: Props) {
  // The key drops the last ranking at once, so that it never shows under another's name.
  return <LiveRanking key={`${props.period} ${props.segment}`} {...props} />;
}

function LiveRanking({ id, period, segment, title }: Props) {
  const viewerId = useSession().account?.userId;
  const { data, error } = useLive(TopDocument, { id, period, segment, viewerId });
  if (error && !isPassing(error)) return <p className="empty">This ranking cannot be shown.</p>;
  if (!data?.standings) return <p className="empty">Loading…</p>;
  return (
    <>
      <small>{data.standings.totalCount.toLocaleString()} taking part</small>
      <Rows label={title} rows={data.standings.top} />
    </>
  );
}
