import { timer } from "rxjs";

/** The wait before another attempt. It varies, so that browsers do not all come back at once. */
export const retryDelay = () => timer(1000 + Math.random() * 1000);

export const reconnecting = "This page may be out of date. Reconnecting…";
