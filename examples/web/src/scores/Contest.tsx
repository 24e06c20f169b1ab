import type { ReactNode } from "react";
import { codeOf } from "../api/errors";
import { useLive } from "../api/useLive";
import { type BoardFragment, ContestDocument } from "../generated";
import { Placeholder } from "../ui/Placeholder";
import { Countdown } from "./Countdown";
import { Earn } from "./Earn";
import { useServerTime } from "./useServerTime";

/** A leaderboard that has begun. `now` is the server's time. */
export type Begun = { board: BoardFragment; now: number; ended: boolean };

type Props = { id: string; noun: string; page: (contest: Begun) => ReactNode };

/** Shows a leaderboard's page, or why there is none. */
export function Contest({ id, noun, page: Page }: Props) {
  const { data, error } = useLive(ContestDocument, { id });
  const now = useServerTime(data?.now);
  const board = data?.leaderboard;
  const title = board?.name ?? noun.charAt(0).toUpperCase() + noun.slice(1);

  // A leaderboard that is not PUBLIC refuses visitors and guests.
  if (["UNAUTHENTICATED", "FORBIDDEN"].includes(codeOf(error))) {
    return <Placeholder title={title} text={`Sign in to see the ${noun}.`} />;
  }
  if (board === null) return <Placeholder title={title} text={`There is no ${noun}. Start Topmost with --demo.`} />;
  if (!board || !now) return <Placeholder title={title} />;
  if (board.startsAt && now < Date.parse(board.startsAt)) {
    return (
      <>
        <section className="hero">
          <h1>{title}</h1>
          <Countdown label="Starts in" until={board.startsAt} now={now} />
        </section>
        <p className="card empty">The ranking will be here once it starts.</p>
      </>
    );
  }
  return <Page board={{ ...board, name: title }} now={now} ended={now >= Date.parse(board.endsAt ?? "")} />;
}

/** Heads a page. Its children show until the leaderboard ends. */
export function Hero({ board, ended, title, children }: Begun & { title?: string | null; children?: ReactNode }) {
  return (
    <section className="hero spread">
      <div>
        <h1>{title ?? board.name}</h1>
        {ended ? <p>This has ended.</p> : children}
      </div>
      {!ended && board.clientWrites && <Earn leaderboardId={board.id} />}
    </section>
  );
}
