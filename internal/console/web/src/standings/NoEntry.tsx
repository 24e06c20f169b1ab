import { useQuery } from "../api/polling";
import { useRights } from "../api/rights";
import { formatName, formatNumber } from "../format";
import { AbsenceDocument, type AbsenceQuery } from "../generated";
import { ModerateButton } from "../moderation/Moderate";
import { href } from "../place";
import { Progress } from "../ui/Progress";
import type { Shown } from "./shown";

/** `list` is what lacks the user, such as "the final results". */
type Props = { shown: Shown; userId: string; list: string };

/** Says why a user is not in a list. */
export function NoEntry({ shown: { pinned, place, changes }, userId, list }: Props) {
  const { moderation = false } = useRights();
  const result = useQuery(AbsenceDocument, { ...pinned, userId, moderation }, { changes });
  if (!result.data) return <Progress of={result} />;
  const user = result.data.user ?? { id: userId };
  return (
    <div class="empty stack">
      <p>
        {formatName(user)} {explain(result.data, list, moderation)}
      </p>
      <div class="actions">
        {moderation && <ModerateButton user={user} pinned={pinned} />}
        <a class="button" href={href({ ...place, around: null })}>
          Show everyone
        </a>
      </div>
    </div>
  );
}

function explain({ user, leaderboard }: AbsenceQuery, list: string, seesHidings: boolean): string {
  const { standings, restriction } = leaderboard ?? {};
  if (standings?.entry) return `has rank ${formatNumber(standings.entry.rank)} overall, but is not in ${list}.`;
  if (restriction?.hiding && restriction.score !== null) {
    return `is hidden, with a score of ${formatNumber(restriction.score)} here.`;
  }
  const reason = seesHidings ? "has no entry here." : "has no entry here, or is hidden.";
  return user?.name ? reason : `${reason} Users are found by their id, not their name.`;
}
