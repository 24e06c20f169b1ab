import { useApolloClient } from "@apollo/client/react";
import { useState } from "react";
import { EarnDocument } from "../generated";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { sendOnce } from "./sendOnce";

const points = 100;

/** Needs `clientWrites`. Where points are worth something, have your backend submit them instead. */
export function Earn({ leaderboardId }: { leaderboardId: string }) {
  const client = useApolloClient();
  const userId = useSession().account?.userId;
  const [{ earned, replayed }, setOutcome] = useState({ earned: 0, replayed: false });
  if (!userId) return <p>Sign in to take part.</p>;

  async function earn() {
    const score = { leaderboardId, userId, score: points };
    const { data } = await sendOnce(score, (input) => client.mutate({ mutation: EarnDocument, variables: { input } }));
    setOutcome(({ earned }) => ({ earned: earned + points, replayed: Boolean(data?.submitScore?.replayed) }));
  }

  return (
    <div className="earn">
      <Button repeatable onPress={earn}>
        Earn {points} points
      </Button>
      <p role="status">
        {replayed ? "Those had already counted." : earned > 0 && `You earned ${earned.toLocaleString()} points.`}
      </p>
    </div>
  );
}
