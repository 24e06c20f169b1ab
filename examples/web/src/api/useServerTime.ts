import { useEffect, useState } from "react";
import { NowDocument } from "../generated";
import { useAnswer } from "./useAnswer";

/** Ticks each second by the server's clock, since the device's may be wrong. */
export function useServerTime() {
  const serverTime = useAnswer(NowDocument, {})?.now;
  const [time, setTime] = useState<number>();

  useEffect(() => {
    if (!serverTime) return;
    const offset = Date.parse(serverTime) - Date.now();
    const tick = () => setTime(Date.now() + offset);
    tick();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [serverTime]);

  return time;
}
