import { useLive } from "../api/useLive";
import { WinnersDocument, type WinnersQueryVariables } from "../generated";
import { Rows } from "../scores/Rows";

/** Winners come from `results`, never from `top`, which late scores and moderation still move. */
export function Winners({ title, ...which }: WinnersQueryVariables & { title: string }) {
  const standings = useLive(WinnersDocument, which).data?.leaderboard?.standings;
  // A campaign's first day has none before it.
  if (!standings) return null;
  return (
    <section className="card aside">
      <h2>{title}</h2>
      {standings.results ? (
        <Rows label={title} rows={standings.results} />
      ) : (
        <p className="empty">The scores are being checked.</p>
      )}
    </section>
  );
}
