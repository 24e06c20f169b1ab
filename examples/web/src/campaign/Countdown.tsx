import { useQuery } from "@apollo/client/react";
import { useEffect, useState } from "react";
import { NowDocument } from "../generated";

/** Ticks by the server's clock, since the device's may be wrong. */
function useServerTime() {
  const { data } = useQuery(NowDocument, { fetchPolicy: "no-cache" });
  const [time, setTime] = useState<number>();
  useEffect(() => {
    if (!data) return;
    const offset = Date.parse(data.now) - Date.now();
    const tick = () => setTime(Date.now() + offset);
    tick();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [data]);
  return time;
}

export function Countdown({ until }: { until: string }) {
  const now = useServerTime();
  return <p role="timer">{now === undefined ? "…" : describe(Date.parse(until) - now)}</p>;
}

function describe(ms: number) {
  if (ms <= 0) return "Ended";
  const clock = new Date(ms).toISOString().slice(11, 19);
  return `Ends in ${Math.floor(ms / 86_400_000)}d ${clock}`;
}
