import { key } from "../api/key";
import { useQuery } from "../api/polling";
import { useRights } from "../api/rights";
import { formatId } from "../format";
import { type BoardFragment, LeaderboardDocument } from "../generated";
import { RestrictionsTab } from "../moderation/RestrictionsTab";
import { href, type Place } from "../place";
import { StandingsTab } from "../standings/StandingsTab";
import { formatDuration, formatTime } from "../time";
import { Progress } from "../ui/Progress";
import { DeleteButton } from "./DeleteButton";
import { SettingsTab } from "./SettingsTab";
import { finalAt, type State, StateBadge, stateOfBoard } from "./State";
import { visibilities } from "./settings";

export function BoardPage({ id, place }: { id: string; place: Place }) {
  const { moderation, management } = useRights();
  const result = useQuery(LeaderboardDocument, { id });
  if (!result.data) {
    return (
      <div class="stack">
        <Progress of={result} />
        {result.code === "INTERNAL" && management && <DeleteButton board={{ id }} />}
      </div>
    );
  }
  const { leaderboard: board, now } = result.data;
  if (!board) return <Missing id={id} />;

  const state = stateOfBoard(board, now);
  const page = place.page === "restrictions" && !moderation ? "standings" : place.page;
  const tab = (to: Place["page"], text: string) => (
    <a href={href({ page: to, id })} aria-current={to === page && "page"}>
      {text}
    </a>
  );
  return (
    <>
      <div class="page-head">
        <div class="heading start">
          <h2 class="title">
            <bdi>{board.name || formatId(id)}</bdi>
          </h2>
          <StateBadge state={state} />
        </div>
        <div class="heading start">
          <p class="muted">
            <bdi class="id">{formatId(id)}</bdi> {describeLife(board, state)}
          </p>
          <p class="terms">
            <span class={board.visibility === "PUBLIC" ? "badge accent" : "badge"}>{describeReaders(board)}</span>
            {board.expiresAt && (
              <span class="badge warning">Will be deleted on {formatTime(board.expiresAt, board.timeZone)}</span>
            )}
          </p>
        </div>
        <nav class="tabs" aria-label="Leaderboard">
          {tab("standings", "Standings")}
          {moderation && tab("restrictions", "Restricted users")}
          {tab("settings", "Settings")}
        </nav>
        <Progress of={result} />
      </div>
      {page === "standings" && <StandingsTab board={board} place={{ ...place, page }} />}
      {page === "restrictions" && <RestrictionsTab board={board} place={place} />}
      {page === "settings" && <SettingsTab board={board} now={now} />}
    </>
  );
}

function describeReaders({ visibility, cacheSeconds }: BoardFragment): string {
  const readers = `Visible to ${visibilities[visibility].toLowerCase()}`;
  if (visibility === "PUBLIC")
    return cacheSeconds ? `${readers}, and cached for ${formatDuration(cacheSeconds)}` : readers;
  // The console works without a key only in open mode.
  return key.value ? readers : `${readers}, but in open mode to anyone`;
}

function describeLife(board: BoardFragment, state: State): string {
  const say = (what: string, instant?: string | null) =>
    instant ? `${what} ${formatTime(instant, board.timeZone)}. ` : "";
  if (state === "Upcoming") return say("Opens", board.startsAt) + say("Ends", board.endsAt);
  if (state === "Open") return say("Ends", board.endsAt);
  return say("Ended", board.endsAt) + say(state === "Final" ? "Final since" : "Becomes final", finalAt(board));
}

function Missing({ id }: { id: string }) {
  return (
    <section class="card narrow">
      <h2>No such leaderboard</h2>
      <p>
        <bdi class="bare-id">{formatId(id)}</bdi> has expired, was deleted or was never created. It shows here as soon
        as it exists.
      </p>
      <a href={href({ page: "leaderboards" })}>All leaderboards</a>
    </section>
  );
}
