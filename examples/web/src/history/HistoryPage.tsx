import { useMutation } from "@apollo/client/react";
import { useState } from "react";
import { useLive } from "../api/useLive";
import { ClearHistoryDocument, HistoryDocument, SetPausedDocument } from "../generated";
import { Button } from "../ui/Button";
import { LoadMore } from "../ui/LoadMore";
import { Placeholder } from "../ui/Placeholder";
import { ViewRow } from "./ViewRow";

const pageSize = 20;
const mostViews = 1000; // the most that `first` takes, and the default list's capacity

export function HistoryPage({ userId }: { userId: string }) {
  // Paging lengthens the one live list, so that a change on any page shows.
  const [first, setFirst] = useState(pageSize);
  const history = useLive(HistoryDocument, { userId, first }).data?.history;
  const [setPaused] = useMutation(SetPausedDocument);
  const [clearHistory] = useMutation(ClearHistoryDocument);
  if (!history) return <Placeholder title="History" />;

  const { totalCount, paused, views } = history;
  const shown = views.nodes.length;
  const togglePause = () => setPaused({ variables: { userId, paused: !paused } });
  const clear = () => confirm("Clear your whole history?") && clearHistory({ variables: { userId } });

  return (
    <>
      <div className="spread">
        <h1>
          History <small>{totalCount.toLocaleString()} viewed</small>
        </h1>
        <div className="spread">
          <Button onPress={togglePause}>{paused ? "Resume" : "Pause"}</Button>
          <Button onPress={clear} disabled={totalCount === 0}>
            Clear all
          </Button>
        </div>
      </div>
      <p role="status" className="note">
        {paused && "Your history is paused: what you view is not recorded."}
      </p>
      <section className="card">
        {totalCount === 0 && <p className="empty">Nothing viewed yet.</p>}
        <ol className="rows" aria-label="History">
          {views.nodes.map((view) => (
            <ViewRow key={`${view.itemId} ${view.viewedAt}`} userId={userId} view={view} />
          ))}
        </ol>
        {views.pageInfo.hasNextPage && shown < mostViews && (
          <LoadMore key={shown} onSeen={() => setFirst(Math.min(shown + pageSize, mostViews))} />
        )}
      </section>
    </>
  );
}
