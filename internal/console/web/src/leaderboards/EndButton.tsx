import { formatName } from "../format";
import { type BoardFragment, UpdateLeaderboardDocument } from "../generated";
import { formatDuration, formatTime, shift } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton } from "../ui/Dialog";
import { readStored, type Stored, withExpiry } from "./stored";

/** The server refuses an end under which standings are final by the time that it arrives. */
const leastSecondsToFinal = 3;

function earliestEnd({ board, now }: Stored): string {
  const delay = leastSecondsToFinal - (board.finalAfterSeconds ?? leastSecondsToFinal);
  return shift(now, Math.max(0, delay) * 1000);
}

export function EndButton(shown: Stored) {
  return (
    <DialogButton label="End now…" title={`End ${formatName(shown.board)} now?`}>
      <EndForm {...shown} />
    </DialogButton>
  );
}

function EndForm({ board, now }: Stored) {
  const { retentionSeconds: retention } = board;

  async function readIfAsShown() {
    const stored = await readStored(board.id);
    const current = stored.data?.board ?? board;
    if (current.status === "ENDED") return { problem: "It has ended already." };
    if (current.retentionSeconds !== retention || current.finalAfterSeconds !== board.finalAfterSeconds) {
      return { problem: "Its settings have changed meanwhile. Open this again to see what ending it does now." };
    }
    return stored;
  }

  return (
    <ActionForm
      label="End it"
      danger
      document={UpdateLeaderboardDocument}
      readFirst={readIfAsShown}
      variables={(_, stored = { board, now }) => ({
        input: { id: board.id, endsAt: earliestEnd(stored), deleteExpired: retention === 0 },
      })}
      done={({ updateLeaderboard: { leaderboard } }) =>
        withExpiry(
          `Ended ${formatName(leaderboard)} as of ${formatTime(leaderboard.endsAt ?? now, board.timeZone)}.`,
          leaderboard,
        )
      }
    >
      <p>It then takes only late scores and corrections. {describeFinality(board)}</p>
      {retention !== null && (
        <p class="warning">
          The whole leaderboard will be deleted {retention ? `in ${formatDuration(retention)}` : "at once"}, with all
          its standings and results, as its retention is then over.
        </p>
      )}
    </ActionForm>
  );
}

function describeFinality({ finalAfterSeconds }: BoardFragment): string {
  if (finalAfterSeconds === null) return "A later end opens it again.";
  const when = finalAfterSeconds < leastSecondsToFinal ? "within seconds" : `in ${formatDuration(finalAfterSeconds)}`;
  return `Its standings become final ${when}, and it cannot be opened again after that.`;
}
