import { useEffect, useState } from "react";
import { defer, EMPTY, retry, tap } from "rxjs";
import { isPassing } from "./errors";
import { retryDelay } from "./retry";

/** Runs each new `task` until it succeeds or is refused, and returns the error of its last attempt. */
export function useRetried(task: () => Promise<void>) {
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    const attempts = defer(task)
      .pipe(tap({ error: setError }), retry({ delay: (cause) => (isPassing(cause) ? retryDelay() : EMPTY) }))
      .subscribe(() => setError(undefined));
    return () => {
      attempts.unsubscribe();
      setError(undefined);
    };
  }, [task]);

  return error;
}
