const dayMs = 24 * 60 * 60 * 1000;

type Props = { label: string; until: string | null | undefined; now: number };

export function Countdown({ label, until, now }: Props) {
  if (!until) return null;
  const left = Math.max(0, Date.parse(until) - now);
  const clock = new Date(left).toISOString().slice(11, 19);
  return (
    <p role="timer">
      {label} {left >= dayMs && `${Math.floor(left / dayMs)}d`} {clock}
    </p>
  );
}

/** A week or a season is cut short where its leaderboard ends first. */
export function earliest(...instants: (string | null | undefined)[]) {
  return instants.filter((instant) => instant != null).sort((a, b) => Date.parse(a) - Date.parse(b))[0];
}
