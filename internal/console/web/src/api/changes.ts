import { createClient } from "graphql-ws/client";
import { useEffect, useState } from "preact/hooks";
import { outage } from "./health";
import { credentials } from "./key";
import type { Document } from "./request";

const retryMs = 2000;

/**
 * Counts a subscription's events, as the cue for a view to read again. Views have that one way to
 * get their data, so they keep up by polling wherever a WebSocket does not get through.
 */
export function useChanges<Variables extends Record<string, unknown>>(
  document: Document<unknown, Variables>,
  variables: NoInfer<Variables>,
): { changes: number; live: boolean } {
  const [changes, setChanges] = useState(0);
  const [live, setLive] = useState(false);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const retry = () => {
      if (!wanted) return;
      setLive(false);
      setTimeout(() => wanted && setAttempt(attempt + 1), retryMs);
    };
    const client = createClient({
      // With this parameter the server goes by the key, and not by a Host that a proxy may have rewritten.
      url: `${location.origin.replace(/^http/, "ws")}/graphql?console`,
      connectionParams: credentials,
      retryAttempts: 0,
    });
    const unsubscribe = client.subscribe(
      { query: document.toString(), variables },
      {
        next({ data }) {
          setLive(Boolean(data));
          setChanges((count) => count + 1);
        },
        error: retry,
        complete: retry,
      },
    );
    return () => {
      wanted = false;
      setLive(false);
      unsubscribe();
    };
  }, [JSON.stringify(variables), attempt, outage.value]);

  return { changes, live: live && !outage.value };
}
