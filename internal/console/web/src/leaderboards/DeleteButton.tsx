import { useQuery } from "../api/polling";
import { formatCount, formatEnum, formatName, type Named } from "../format";
import { type BoardFragment, CurrentCountDocument, DeleteLeaderboardDocument, type Period } from "../generated";
import { go } from "../place";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton } from "../ui/Dialog";
import { warning } from "../ui/Notice";

/** Of a damaged leaderboard, only the id is known. */
type Props = { board: Named & Partial<BoardFragment> };

export function DeleteButton({ board }: Props) {
  return (
    <DialogButton label="Delete…" title={`Delete ${formatName(board)}?`}>
      <DeleteForm board={board} />
    </DialogButton>
  );
}

function DeleteForm({ board }: Props) {
  return (
    <ActionForm
      label="Delete for good"
      danger
      document={DeleteLeaderboardDocument}
      repeatTakes="a leaderboard created under this id since"
      variables={() => ({ id: board.id })}
      done={({ deleteLeaderboard: { deletedId } }) => {
        go({ page: "leaderboards" }, { replace: true });
        return deletedId ? `Deleted ${formatName(board)}.` : warning(`${formatName(board)} is gone already.`);
      }}
    >
      <p>These go, and cannot be brought back. Profiles stay.</p>
      <ul>
        {board.periods?.map((period) => (
          <Count key={period} id={board.id} period={period} />
        ))}
        {!board.periods && <li>All its standings</li>}
        <li>Its settings, final results, bans and hidings{board.league && ", and every user's tier"}</li>
      </ul>
    </ActionForm>
  );
}

function Count({ id, period }: { id: string; period: Period }) {
  const standings = useQuery(CurrentCountDocument, { id, period }).data?.leaderboard?.standings;
  const entries = standings ? formatCount(standings.totalCount, "entry", "entries") : "all entries";
  return (
    <li>
      {formatEnum(period)}: {entries}
      {period !== "ALL_TIME" && " in the latest standings, and all earlier standings"}
    </li>
  );
}
