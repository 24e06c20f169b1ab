const dayMs = 24 * 60 * 60 * 1000;

export function Countdown({ label, until, now }: { label: string; until: string; now: number }) {
  const left = Math.max(0, Date.parse(until) - now);
  const clock = new Date(left).toISOString().slice(11, 19);
  return (
    <p role="timer">
      {label} {left >= dayMs && `${Math.floor(left / dayMs)}d`} {clock}
    </p>
  );
}
