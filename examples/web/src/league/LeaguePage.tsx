import { useLive } from "../api/useLive";
import { NextTierDocument, WeekDocument } from "../generated";
import { type Begun, Contest, Hero } from "../scores/Contest";
import { Countdown, earliest } from "../scores/Countdown";
import { useSession } from "../session/session";
import { Cohort } from "./Cohort";

export const LeaguePage = () => <Contest id="league" noun="league" page={League} />;

function League(contest: Begun) {
  const { board, now, ended } = contest;
  const userId = useSession().account?.userId;
  const week = useLive(WeekDocument, { id: board.id, userId }).data?.standings;
  return (
    <>
      <Hero {...contest} title={week?.cohort && `${week.cohort.tier} league`}>
        {week && <Countdown label="This week ends in" until={earliest(week.endsAt, board.endsAt)} now={now} />}
      </Hero>
      {!week && <p className="card empty">Loading…</p>}
      {week?.cohort && <Cohort cohort={week.cohort} />}
      {week?.cohort === null && (
        <p className="card empty">
          {ended ? "There are no more weeks to play." : "Each week you play a small group, and its best go up a tier. "}
          {!ended && userId && <NextTier id={board.id} userId={userId} />}
        </p>
      )}
    </>
  );
}

function NextTier(whose: { id: string; userId: string }) {
  const tier = useLive(NextTierDocument, whose).data?.leaderboard?.tier;
  return tier && `Earn points to join a group in ${tier}.`;
}
