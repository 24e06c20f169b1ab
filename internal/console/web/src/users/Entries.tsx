import { usePolled } from "../api/polling";
import { formatId, formatNumber, type Named } from "../format";
import { BoardsToSearchDocument, EntriesOfDocument } from "../generated";
import { ModerateButton } from "../moderation/Moderate";
import { Sanctions } from "../moderation/Sanctions";
import { href, type Place } from "../place";
import { nameOf, pin } from "../standings/shown";
import { GraphQL } from "../ui/GraphQL";
import { Progress } from "../ui/Progress";
import { type Finding, searchLeaderboards } from "./search";

export function Entries({ user }: { user: Named }) {
  const result = usePolled(user.id, (unwanted) => searchLeaderboards(user.id, unwanted), { everyMs: 30_000 });
  const findings = result.data ?? [];
  const example = {
    userId: user.id,
    period: findings[0]?.standings?.period,
    ids: findings.slice(0, 1).map(({ id }) => id),
  };
  return (
    <section class="card" aria-labelledby="entries">
      <h2 id="entries">Entries</h2>
      <p class="muted">In each leaderboard's latest standings. Open one to step back to earlier ones.</p>
      <Progress of={result} />
      {result.data?.length === 0 && <p class="empty">No entries, bans or hidings.</p>}
      {findings.length > 0 && (
        <table aria-labelledby="entries">
          <thead>
            <tr>
              <th class="main">Leaderboard</th>
              <th class="number">Rank</th>
              <th class="number">Score</th>
              <th class="action">
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {findings.map((board, index) => (
              <Row
                key={board.standings?.id ?? index}
                user={user}
                board={board}
                isFirst={board.id !== findings[index - 1]?.id}
              />
            ))}
          </tbody>
        </table>
      )}
      <GraphQL
        of="the entries"
        operations={[
          [BoardsToSearchDocument, { after: null }],
          [EntriesOfDocument, example],
        ]}
      />
    </section>
  );
}

/** A leaderboard has a row for each period. Its first shows what holds for all. */
function Row({ user, board, isFirst }: { user: Named; board: Finding; isFirst: boolean }) {
  const { id, name, timeZone, standings, restriction } = board;
  const entry = standings?.entry;
  const score = entry?.score ?? restriction?.score;
  const place: Place = { page: "standings", id, period: standings?.period, around: user.id };
  return (
    <tr>
      <td class="main">
        <a href={href(place)}>
          <bdi class={name ? "name" : "bare-id"}>{name || formatId(id)}</bdi>
        </a>
        {standings && <p class="muted sentence">{nameOf(standings, timeZone)}</p>}
        {restriction && isFirst && <Sanctions of={restriction} zone={timeZone} />}
      </td>
      <td class="number">
        {entry && formatNumber(entry.rank)}
        {entry && <small>of {formatNumber(standings.totalCount)}</small>}
      </td>
      <td class="number score">{score == null ? "None" : formatNumber(score)}</td>
      <td class="action">
        <ModerateButton user={user} pinned={standings ? pin(id, standings) : { id }} compact />
      </td>
    </tr>
  );
}
