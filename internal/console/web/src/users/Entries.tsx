import type { Result } from "../api/request";
import { formatNumber, type Named } from "../format";
import { BoardsToSearchDocument, EntriesOfDocument } from "../generated";
import { ModerateButton } from "../moderation/Moderate";
import { Sanctions } from "../moderation/Sanctions";
import { href } from "../place";
import { nameOf, pin } from "../standings/shown";
import { ActionsHeading } from "../ui/ActionsHeading";
import { GraphQL } from "../ui/GraphQL";
import { Name } from "../ui/Name";
import { Progress } from "../ui/Progress";
import { entriesVariables, type Finding, type Found } from "./search";

export function Entries({ user, result }: { user: Named; result: Result<Found> }) {
  const findings = result.data?.findings ?? [];
  const [first] = findings;
  const example = entriesVariables(user.id, first?.standings?.period ?? "ALL_TIME", first ? [first.board.id] : []);
  return (
    <section class="card" aria-labelledby="entries">
      <h2 id="entries">Entries</h2>
      <p class="muted">
        In each leaderboard's latest standings, and those just before. For older ones, open the leaderboard.
      </p>
      <Progress of={result} />
      {result.data?.findings.length === 0 && <p class="empty">No recent entries, bans or hidings.</p>}
      {findings.length > 0 && (
        <table aria-labelledby="entries">
          <thead>
            <tr>
              <th class="main">Leaderboard</th>
              <th class="number">Rank</th>
              <th class="number">Score</th>
              <ActionsHeading />
            </tr>
          </thead>
          <tbody>
            {findings.map((finding, index) => (
              <Row
                key={finding.standings?.id ?? index}
                user={user}
                finding={finding}
                isFirst={finding.board.id !== findings[index - 1]?.board.id}
              />
            ))}
          </tbody>
        </table>
      )}
      <GraphQL
        of="the entries"
        operations={[
          [BoardsToSearchDocument, { userId: user.id, after: null, withSegments: false }],
          [EntriesOfDocument, example],
        ]}
      />
    </section>
  );
}

/** A leaderboard's first row also shows what holds for all of it. */
function Row({ user, finding, isFirst }: { user: Named; finding: Finding; isFirst: boolean }) {
  const { board, standings, score } = finding;
  const { timeZone, restriction } = board;
  const entry = standings?.entry;
  const pinned = standings ? pin(board.id, standings) : { id: board.id };
  return (
    <tr>
      <td class="main">
        <Name of={board} link={href({ page: "standings", ...pinned, around: user.id })} />
        {standings && <p class="muted sentence">{nameOf(standings, timeZone)}</p>}
        {restriction && isFirst && <Sanctions of={restriction} zone={timeZone} />}
      </td>
      <td class="number">
        {entry && formatNumber(entry.rank)}
        {entry && <small>of {formatNumber(standings.totalCount)}</small>}
      </td>
      <td class="number score">{score == null ? "None" : formatNumber(score)}</td>
      <td class="action">
        <ModerateButton user={user} pinned={pinned} compact />
      </td>
    </tr>
  );
}
