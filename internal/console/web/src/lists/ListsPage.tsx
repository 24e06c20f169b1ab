import { useQuery } from "../api/polling";
import { useRights } from "../api/rights";
import { formatCount, formatId } from "../format";
import { HistoryListsDocument, type ListFragment } from "../generated";
import { href } from "../place";
import { formatDuration } from "../time";
import { ActionsHeading } from "../ui/ActionsHeading";
import { DialogButton } from "../ui/Dialog";
import { GraphQL } from "../ui/GraphQL";
import { Name } from "../ui/Name";
import { Progress } from "../ui/Progress";
import { EditListForm, NewListForm } from "./listForms";
import { Popular } from "./Popular";

export function ListsPage({ id }: { id: string }) {
  const { management } = useRights();
  const result = useQuery(HistoryListsDocument, {});
  const lists = result.data?.historyLists;
  const chosen = lists?.find((list) => list.id === id);
  return (
    <div class="columns even">
      <section class="card" aria-labelledby="lists">
        <div class="heading">
          <h2 id="lists" class="title">
            History lists
          </h2>
          {management && (
            <DialogButton label="New list" class="primary" title="New history list">
              <NewListForm />
            </DialogButton>
          )}
        </div>
        <p class="muted">Each user has one history in each list. Their views are on their own page, under Users.</p>
        <Progress of={result} />
        {lists && (
          <table aria-labelledby="lists">
            <thead>
              <tr>
                <th class="main">List</th>
                {management && <ActionsHeading />}
              </tr>
            </thead>
            <tbody>
              {lists.map((list) => (
                <Row key={list.id} list={list} isChosen={list === chosen} />
              ))}
            </tbody>
          </table>
        )}
        <GraphQL of="the lists" operations={[[HistoryListsDocument, {}]]} />
      </section>
      {chosen && <Popular key={id} list={chosen} />}
      {lists && !chosen && <p class="empty">There is no list {formatId(id)}.</p>}
    </div>
  );
}

function Row({ list, isChosen }: { list: ListFragment; isChosen: boolean }) {
  const { id, capacity, retentionSeconds, popularDays } = list;
  const title = `Edit the list ${formatId(id)}`;
  return (
    <tr aria-current={isChosen}>
      <td class="main">
        <Name of={list} link={href({ page: "lists", id })} />
        <p class="muted">
          Keeps {formatCount(capacity, "view")} for {retentionSeconds ? formatDuration(retentionSeconds) : "good"}.
          {popularDays && ` Counts viewers over ${formatCount(popularDays, "day")}.`}
        </p>
      </td>
      {useRights().management && (
        <td class="action">
          <DialogButton label="Edit" class="small" aria-label={title} title={title}>
            <EditListForm list={list} />
          </DialogButton>
        </td>
      )}
    </tr>
  );
}
