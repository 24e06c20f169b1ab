import { useRights } from "../api/rights";
import { formatName } from "../format";
import { ModerateButton } from "../moderation/Moderate";
import { href } from "../place";
import type { Shown } from "./shown";

export function NoEntry({ shown, userId }: { shown: Shown; userId: string }) {
  return (
    <div class="empty stack">
      <p>{formatName({ id: userId })} has no entry here, or is hidden.</p>
      <div class="actions">
        {useRights().moderation && <ModerateButton user={{ id: userId }} pinned={shown.pinned} />}
        <a class="button" href={href({ ...shown.place, around: null })}>
          Show everyone
        </a>
      </div>
    </div>
  );
}
