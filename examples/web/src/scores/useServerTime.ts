import { useEffect, useState } from "react";

/** Ticks each second from a time that the server gave, since the device's clock may be wrong. */
export function useServerTime(serverTime: string | undefined) {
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
