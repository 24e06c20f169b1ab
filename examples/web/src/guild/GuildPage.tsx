import { useLive } from "../api/useLive";
import { GuildsDocument, MembershipDocument } from "../generated";
import { type Begun, Contest, Hero } from "../scores/Contest";
import { Countdown, earliest } from "../scores/Countdown";
import { Ranking } from "../scores/Ranking";
import { Rows } from "../scores/Rows";
import { useSession } from "../session/session";

export const GuildPage = () => <Contest id="season" noun="guild season" page={Guilds} />;

/** Only a backend can put a user in a guild, with `setSegments`. */
function Guilds(contest: Begun) {
  const { board, now } = contest;
  const { id, teamPrefix } = board;
  const userId = useSession().account?.userId;
  const membership = useLive(MembershipDocument, { id, userId }).data?.leaderboard;
  const segments = membership?.standings?.entry?.segments ?? membership?.segments;
  const guildId = segments?.find((segment) => teamPrefix && segment.startsWith(teamPrefix));

  const season = useLive(GuildsDocument, { id, guildId }).data?.standings;
  const best = season?.teams ?? [];
  const mine = season?.team?.user.id === guildId ? season?.team : undefined;
  const rows = mine && !best.some(({ user }) => user.id === guildId) ? [...best, mine] : best;

  return (
    <>
      <Hero {...contest}>
        {season && <Countdown label="This season ends in" until={earliest(season.endsAt, board.endsAt)} now={now} />}
      </Hero>
      <div className="columns">
        {userId && membership && (
          <section className="card aside">
            <h2>{mine?.user.name ?? "Your guild"}</h2>
            {guildId ? (
              <Ranking id={id} segment={guildId} title="Your guild's members" />
            ) : (
              <p className="empty">You are in no guild.</p>
            )}
          </section>
        )}
        <section className="card">
          <h2>Best guilds</h2>
          {season ? (
            <Rows label="Best guilds" rows={rows} mine={{ id: guildId, mark: "(yours)" }} />
          ) : (
            <p className="empty">Loading…</p>
          )}
        </section>
      </div>
    </>
  );
}
