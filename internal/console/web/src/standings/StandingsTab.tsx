import { useRef } from "preact/hooks";
import { useChanges } from "../api/changes";
import { useQuery } from "../api/polling";
import { useRights } from "../api/rights";
import { formatId, formatName } from "../format";
import { type BoardFragment, StandingsChangedDocument, StandingsDocument, type StretchFragment } from "../generated";
import { type State, StateBadge, stateOfStandings } from "../leaderboards/State";
import { href, type Place } from "../place";
import { formatLocal, hasPassed, knownZone } from "../time";
import { DialogButton } from "../ui/Dialog";
import { GraphQL } from "../ui/GraphQL";
import { Live, Progress } from "../ui/Progress";
import { Lists } from "./Lists";
import { chosenOf, listsOf, rowsOnScreen } from "./listChoice";
import { ScoreForm } from "./ScoreForm";
import { Spread } from "./Spread";
import { StandingsPicker } from "./StandingsPicker";
import { nameOf, pin } from "./shown";

type Props = { board: BoardFragment; place: Place };

export function StandingsTab({ board, place }: Props) {
  const { scores } = useRights();
  const side = useRef<HTMLDivElement>(null);
  const period = board.periods.find((period) => period === place.period) ?? board.periods[0] ?? "ALL_TIME";
  const current = { id: board.id, period, segment: place.segment ?? null };
  const followed = {
    ...current,
    ...rowsOnScreen(chosenOf(listsOf(board, period, current.segment, false), place), place),
  };
  const { changes, live } = useChanges(StandingsChangedDocument, followed);
  const variables = { ...current, at: place.at ?? null };
  const result = useQuery(StandingsDocument, variables, { changes });

  const { leaderboard, now, asked } = result.data ?? {};
  const standings = leaderboard?.standings ?? undefined;
  const state = standings && now ? stateOfStandings(board, standings, now) : undefined;
  const segment = asked?.segment ? String(asked.segment) : null;
  const shown = standings && { board, place, pinned: pin(board.id, standings), segment, changes };

  return (
    <div class="columns">
      <section class="card">
        <StandingsPicker board={board} place={place} period={period} standings={standings} state={state} />
        <Progress of={result} />
        {result.data && !standings && (
          <p class="empty">
            There are no such standings: they have expired, or lie outside the leaderboard's dates.{" "}
            <a href={href({ page: "standings", id: board.id, period })}>Show the latest</a>
          </p>
        )}
        {shown && state && (
          <>
            <div class="summary">
              <div class="heading start">
                <h3>
                  {nameOf(standings, board.timeZone)}
                  {segment && <bdi> in {formatId(segment)}</bdi>}
                </h3>
                <StateBadge state={state} />
                {state === "Open" && <Live when={live} />}
                {scores && (state === "Open" || state === "Ended") && (
                  <DialogButton label="Submit a score" class="primary end" title={`Score on ${formatName(board)}`}>
                    <ScoreForm board={board} period={standings.period} segment={segment} isLate={state !== "Open"} />
                  </DialogButton>
                )}
              </div>
              <p class="muted">{describeTimes(board, standings, state)}</p>
            </div>
            <button type="button" class="small stacked-only" onClick={() => side.current?.scrollIntoView()}>
              Skip to the spread of scores
            </button>
            <Lists standingsId={standings.id} shown={shown} state={state} />
          </>
        )}
      </section>
      <div ref={side} class="stack">
        {shown && <Spread key={standings.id} {...shown} />}
        <section class="card">
          <GraphQL
            of="picking and following these standings"
            operations={[
              [StandingsDocument, variables],
              [StandingsChangedDocument, followed],
            ]}
          />
        </section>
      </div>
    </div>
  );
}

function describeTimes(board: BoardFragment, { startsAt, endsAt, finalAt }: StretchFragment, state: State): string {
  const zone = board.timeZone;
  // A leaderboard's first and last standings are cut short by its own dates.
  const times = [
    ["From", board.startsAt && hasPassed(startsAt, board.startsAt) ? board.startsAt : startsAt],
    ["Until", endsAt && hasPassed(board.endsAt, endsAt) ? board.endsAt : endsAt],
    [state === "Final" ? "Final since" : "Final from", finalAt],
  ] as const;
  const parts = times.flatMap(([what, instant]) => (instant ? `${what} ${formatLocal(instant, zone)}` : []));
  return parts.length ? `${parts.join(" · ")} (${knownZone(zone)})` : "";
}
