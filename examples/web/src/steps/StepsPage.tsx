import { type Begun, Contest, Hero } from "../scores/Contest";
import { Ranking } from "../scores/Ranking";

export const StepsPage = () => <Contest id="steps" noun="step challenge" page={Steps} />;

/** At midnight the subscription moves on to the next window by itself. */
function Steps(contest: Begun) {
  const { id, rollingDays, rankMovement } = contest.board;
  const title = rollingDays ? `The last ${rollingDays} days` : "Top 50";
  return (
    <>
      <Hero {...contest}>{rankMovement && <p>Arrows show who has moved since yesterday.</p>}</Hero>
      <section className="card">
        <h2>{title}</h2>
        <Ranking id={id} period={rollingDays ? "ROLLING" : undefined} title={title} />
      </section>
    </>
  );
}
