import { useMutation } from "@apollo/client/react";
import { useState } from "react";
import { EarnDocument } from "../generated";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";

const points = 100;

// A key is kept until its score is answered, so a press after a lost reply repeats that score and does not add one.
const unansweredKeys = new Map<string, string>();

/** Needs `clientWrites`. Where points are worth something, have your backend submit them instead. */
export function Earn({ leaderboardId }: { leaderboardId: string }) {
  const userId = useSession().account?.userId;
  const [submitScore] = useMutation(EarnDocument);
  const [outcome, setOutcome] = useState("");
  if (!userId) return <p>Sign in to take part.</p>;

  async function earn() {
    const slot = JSON.stringify([leaderboardId, userId]);
    const idempotencyKey = unansweredKeys.get(slot) ?? crypto.randomUUID();
    unansweredKeys.set(slot, idempotencyKey);
    setOutcome("");
    const input = { leaderboardId, userId, score: points, idempotencyKey };
    const { data } = await submitScore({ variables: { input } });
    unansweredKeys.delete(slot);
    setOutcome(data?.submitScore?.replayed ? "Those had already counted." : `You earned ${points} points.`);
  }

  return (
    <div className="earn">
      <Button onPress={earn}>Earn {points} points</Button>
      <p role="status">{outcome}</p>
    </div>
  );
}
