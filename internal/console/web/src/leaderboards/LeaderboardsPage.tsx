import { useState } from "preact/hooks";
import { useQuery } from "../api/polling";
import { useRights } from "../api/rights";
import { formatEnum, formatId, formatNumber } from "../format";
import { LeaderboardsDocument, type LeaderboardsQuery } from "../generated";
import { go, href, type Place } from "../place";
import { formatTime } from "../time";
import { IdField } from "../ui/fields";
import { GraphQL } from "../ui/GraphQL";
import { Name } from "../ui/Name";
import { CursorPager } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { cleanId, onValues } from "../ui/values";
import { CreatePage } from "./CreatePage";
import { StateBadge, stateOfBoard } from "./State";
import { visibilities } from "./settings";

export function LeaderboardsPage({ place }: { place: Place }) {
  return useRights().moderation ? <List place={{ ...place, page: "leaderboards" }} /> : <OpenById />;
}

function OpenById() {
  return (
    <form class="card narrow" onSubmit={onValues((values) => go({ page: "standings", id: values.id("id") }))}>
      <h2>Open a leaderboard</h2>
      <p class="muted">Listing them needs the scope moderation, which this key lacks.</p>
      <IdField label="Leaderboard id" name="id" required />
      <button type="submit" class="primary">
        Open
      </button>
    </form>
  );
}

function List({ place }: { place: Place }) {
  const { management } = useRights();
  const variables = { prefix: cleanId(place.prefix ?? "") || null, after: place.after ?? null };
  const result = useQuery(LeaderboardsDocument, variables);
  const { leaderboards, now, asked } = result.data ?? {};
  const isEmpty = leaderboards?.nodes.length === 0;

  // Once it is begun, the first leaderboard's form stays, whatever another tab creates.
  const [isCreating, setCreating] = useState(false);
  const isEmptyStore = isEmpty && !asked?.prefix && !asked?.after && result.code !== "INTERNAL";
  if (isCreating || (isEmptyStore && management)) {
    return (
      <div onInput={() => setCreating(true)}>
        <CreatePage isFirst />
      </div>
    );
  }
  return (
    <section class="card">
      <div class="heading">
        <h2 class="title">Leaderboards</h2>
        {management && (
          <a class="button primary" href={href({ page: "create" })}>
            New leaderboard
          </a>
        )}
      </div>
      <IdField
        label="Id starts with"
        type="search"
        value={place.prefix ?? ""}
        onInput={(event) => go({ page: "leaderboards", prefix: event.currentTarget.value }, { replace: true })}
      />
      <Progress of={result} />
      {result.code === "INTERNAL" && variables.prefix && (
        <a href={href({ page: "settings", id: variables.prefix })}>Open {formatId(variables.prefix)}</a>
      )}
      {isEmpty && <p class="empty">{asked?.prefix ? "No id starts with that." : "There are no leaderboards here."}</p>}
      <CursorPager place={place} pageInfo={leaderboards?.pageInfo} />
      {leaderboards && now && !isEmpty && (
        <Table boards={leaderboards.nodes} now={now} noCount={result.problem ? "Unknown" : "Expired"} />
      )}
      <GraphQL of="this view" operations={[[LeaderboardsDocument, variables]]} />
    </section>
  );
}

type TableProps = { boards: NonNullable<LeaderboardsQuery["leaderboards"]>["nodes"]; now: string; noCount: string };

function Table({ boards, now, noCount }: TableProps) {
  return (
    <table>
      <thead>
        <tr>
          <th class="main">Leaderboard</th>
          <th class="wide-only">Periods</th>
          <th class="wide-only">Visible to</th>
          <th>State</th>
          <th class="number">Entries</th>
        </tr>
      </thead>
      <tbody>
        {boards.map((board) => (
          <tr key={board.id}>
            <td class="main">
              <Name of={board} link={href({ page: "standings", id: board.id })} />
              {board.expiresAt && <small>Will be deleted on {formatTime(board.expiresAt, board.timeZone)}</small>}
            </td>
            <td class="wide-only muted">
              <span class="capped">{board.periods.map(formatEnum).join(", ")}</span>
            </td>
            <td class="wide-only muted">
              <span class="capped">{visibilities[board.visibility]}</span>
            </td>
            <td>
              <StateBadge state={stateOfBoard(board, now)} />
            </td>
            <td class="number">{board.standings ? formatNumber(board.standings.totalCount) : noCount}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
