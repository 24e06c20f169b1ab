import { useAnswer } from "../api/useAnswer";
import { useLive } from "../api/useLive";
import { DayBeforeDocument, type OutcomeFragment, TodayDocument } from "../generated";
import { Rows } from "../scores/Rows";

/** Winners come from `results`, never from `top`, which late scores and moderation still move. */
export function Winners({ title, standings }: { title: string; standings: OutcomeFragment }) {
  return (
    <section className="card winners">
      <h2>{title}</h2>
      {standings.results ? (
        <Rows label={title} rows={standings.results} />
      ) : (
        <p className="empty">The scores are being checked.</p>
      )}
    </section>
  );
}

export function YesterdaysWinners({ id }: { id: string }) {
  const today = useLive(TodayDocument, { id }).data?.standings?.startsAt;
  return today && <WinnersBefore id={id} day={today} />;
}

function WinnersBefore({ id, day }: { id: string; day: string }) {
  // Earlier days have no subscription, so this asks until their results are in.
  const answer = useAnswer(DayBeforeDocument, { id, day }, ({ leaderboard }) => isFinal(leaderboard?.standings));
  const standings = answer?.leaderboard?.standings;
  // A campaign's first day has none before it.
  return standings && <Winners title="Yesterday's winners" standings={standings} />;
}

const isFinal = (standings?: OutcomeFragment | null) => !standings || Boolean(standings.results);
