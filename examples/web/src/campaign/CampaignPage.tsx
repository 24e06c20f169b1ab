import { type Begun, Contest, Hero } from "../scores/Contest";
import { Countdown } from "../scores/Countdown";
import { Top } from "./Top";
import { Winners } from "./Winners";

export const CampaignPage = () => <Contest id="campaign" noun="campaign" page={Campaign} />;

function Campaign(contest: Begun) {
  const { board, now, ended } = contest;
  const { id, periods } = board;
  const isDaily = !ended && periods.includes("DAILY");
  // With no period named, the leaderboard's first is read.
  const overall = periods.find((period) => period === "ALL_TIME");
  return (
    <>
      <Hero {...contest}>
        <Countdown label="Ends in" until={board.endsAt} now={now} />
      </Hero>
      <div className="columns">
        {ended && <Winners id={id} period={overall} title="Final winners" />}
        {isDaily && <Winners id={id} period="DAILY" periodsAgo={1} title="Yesterday's winners" />}
        {isDaily ? (
          <Top id={id} period="DAILY" title="Today's top 50" />
        ) : (
          <Top id={id} period={overall} title={overall ? "Overall top 50" : "Top 50"} />
        )}
      </div>
    </>
  );
}
