import { useChanges } from "../api/changes";
import { useQuery } from "../api/polling";
import { formatCount, formatName, type Named } from "../format";
import { HistoryChangedDocument, HistoryDocument, HistoryListsDocument } from "../generated";
import { go, offsetOf, type Place } from "../place";
import { browserZone, formatTime } from "../time";
import { DialogButton } from "../ui/Dialog";
import { Picker } from "../ui/fields";
import { GraphQL } from "../ui/GraphQL";
import { Identity } from "../ui/Identity";
import { OffsetPager } from "../ui/Pager";
import { Live, Progress } from "../ui/Progress";
import { AddViewForm, ClearForm, PauseForm, RemoveViewForm } from "./historyForms";

const pageSize = 20;

export function Histories({ user, place }: { user: Named; place: Place }) {
  const listId = place.list ?? "default";
  const lists = useQuery(HistoryListsDocument, {}).data?.historyLists ?? [];
  const ids = [...new Set([...lists.map(({ id }) => id), listId])];
  return (
    <section class="card" aria-labelledby="history">
      <h2 id="history">Recently viewed</h2>
      {ids.length > 1 && (
        <Picker
          label="List"
          options={ids.map((id) => [id, id])}
          value={listId}
          onPick={(list) => go({ ...place, list, offset: null })}
        />
      )}
      <History key={listId} user={user} listId={listId} place={place} />
    </section>
  );
}

function History({ user, listId, place }: { user: Named; listId: string; place: Place }) {
  const whose = { userId: user.id, listId };
  const { changes, live } = useChanges(HistoryChangedDocument, whose);
  const variables = { ...whose, first: pageSize, offset: offsetOf(place) };
  const result = useQuery(HistoryDocument, variables, { changes });
  const { history, now, asked } = result.data ?? {};

  return (
    <>
      <Progress of={result} />
      {history && now && (
        <>
          <div class="heading start">
            <span class="muted">{formatCount(history.totalCount, "item")}</span>
            <Live when={live} />
            {history.paused && <span class="badge warning">Paused</span>}
            <div class="actions end">
              <DialogButton label="Add…" class="small" title={`Add a view for ${formatName(user)}`}>
                <AddViewForm user={user} listId={listId} />
              </DialogButton>
              <DialogButton
                label={history.paused ? "Resume…" : "Pause…"}
                class="small"
                title={`${history.paused ? "Resume" : "Pause"} the history of ${formatName(user)}`}
              >
                <PauseForm user={user} paused={!history.paused} />
              </DialogButton>
              <DialogButton label="Clear…" class="small" title={`Clear the history of ${formatName(user)}?`}>
                <ClearForm user={user} listId={listId} count={history.totalCount} now={now} />
              </DialogButton>
            </div>
          </div>
          {history.totalCount === 0 && <p class="empty">{formatName(user)} has viewed nothing in this list.</p>}
          <ol class="views" aria-labelledby="history">
            {history.views.nodes.map(({ itemId, viewedAt, metadata, item }) => {
              const viewed = { id: itemId, name: item?.title };
              const title = `Remove ${formatName(viewed)}`;
              return (
                <li key={itemId}>
                  <Identity {...viewed} imageUrl={item?.imageUrl} />
                  <p class="muted">
                    <time dateTime={viewedAt}>{formatTime(viewedAt, browserZone)}</time>
                    {metadata && <bdi class="id">{metadata}</bdi>}
                  </p>
                  <DialogButton label="✕" class="small" aria-label={title} title={`${title}?`}>
                    <RemoveViewForm user={user} listId={listId} item={viewed} />
                  </DialogButton>
                </li>
              );
            })}
          </ol>
          <OffsetPager place={place} offset={asked?.offset ?? 0} size={pageSize} total={history.totalCount} />
        </>
      )}
      <GraphQL
        of="the history"
        operations={[
          [HistoryDocument, variables],
          [HistoryChangedDocument, whose],
        ]}
      />
    </>
  );
}
