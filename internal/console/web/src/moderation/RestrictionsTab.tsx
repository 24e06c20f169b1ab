import { useQuery } from "../api/polling";
import { formatEnum, formatNumber } from "../format";
import { type BoardFragment, RestrictionsDocument } from "../generated";
import type { Place } from "../place";
import { ActionsHeading } from "../ui/ActionsHeading";
import { openDialog } from "../ui/Dialog";
import { IdField } from "../ui/fields";
import { GraphQL } from "../ui/GraphQL";
import { UserLink } from "../ui/Identity";
import { CursorPager } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { onValues } from "../ui/values";
import { ModerateButton, moderationDialog } from "./Moderate";
import { Sanctions } from "./Sanctions";

export function RestrictionsTab({ board, place }: { board: BoardFragment; place: Place }) {
  const variables = { id: board.id, after: place.after ?? null };
  const result = useQuery(RestrictionsDocument, variables);
  const restrictions = result.data?.leaderboard?.restrictions;
  const pinned = { id: board.id };

  return (
    <section class="card">
      <form
        class="fields row"
        onSubmit={onValues((values) => openDialog(moderationDialog({ user: { id: values.id("userId") }, pinned })))}
      >
        <IdField label="Any user's id" name="userId" required />
        <button type="submit">Moderate</button>
      </form>
      <Progress of={result} />
      {restrictions?.nodes.length === 0 && <p class="empty">Nobody here is banned or hidden.</p>}
      <CursorPager place={place} pageInfo={restrictions?.pageInfo} />
      {restrictions && restrictions.nodes.length > 0 && (
        <table aria-label="Restricted users">
          <thead>
            <tr>
              <th class="main">User</th>
              <th class="number">
                Score<small>{formatEnum(board.periods[0] ?? "")}</small>
              </th>
              <ActionsHeading />
            </tr>
          </thead>
          <tbody>
            {restrictions.nodes.map((restriction) => (
              <tr key={restriction.user.id}>
                <td class="main">
                  <UserLink user={restriction.user} />
                  <Sanctions of={restriction} zone={board.timeZone} />
                </td>
                <td class="number score">{restriction.score === null ? "None" : formatNumber(restriction.score)}</td>
                <td class="action">
                  <ModerateButton user={restriction.user} pinned={pinned} compact />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <GraphQL of="this view" operations={[[RestrictionsDocument, variables]]} />
    </section>
  );
}
