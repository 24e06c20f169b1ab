import { useQuery } from "../api/polling";
import { formatCount, formatEnum, formatName } from "../format";
import { type BoardFragment, CurrentCountDocument, DeleteLeaderboardDocument, type Period } from "../generated";
import { go } from "../place";
import { ActionForm } from "../ui/ActionForm";

export function DeleteForm({ board }: { board: BoardFragment }) {
  return (
    <ActionForm
      label="Delete for good"
      danger
      document={DeleteLeaderboardDocument}
      variables={() => ({ id: board.id })}
      done={({ deleteLeaderboard: { deletedId } }) => {
        go({ page: "leaderboards" }, { replace: true });
        return deletedId ? `Deleted ${formatName(board)}.` : `${formatName(board)} is gone already.`;
      }}
    >
      <p>These go, and cannot be brought back. Profiles stay.</p>
      <ul>
        {board.periods.map((period) => (
          <Count key={period} id={board.id} period={period} />
        ))}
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
