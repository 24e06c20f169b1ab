import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { outage } from "./health";
import { type Document, type Result, request } from "./request";

const writes = signal(0);

/** Has every view read again. */
export function refreshAll(): void {
  writes.value++;
}

type Options = {
  /** A new value causes a read. */
  changes?: number;
  everyMs?: number;
};

/**
 * Keeps an answer current, with one read at a time: it reads again after each action of this page, when an
 * outage ends, and every few seconds while the tab shows. A failed read leaves the last answer beside its problem.
 *
 * The answer to an earlier `question` stays until the next arrives, so that paging keeps the focus and the scroll.
 * A component that must never show another's data needs a `key`.
 */
export function usePolled<Data>(
  question: string,
  read: (unwanted: AbortSignal) => Promise<Result<Data>>,
  { changes = 0, everyMs = 5000 }: Options = {},
): Result<Data> {
  const [result, setResult] = useState<Result<Data>>({});
  const refresh = useRef(() => {});

  useEffect(() => {
    const unwanted = new AbortController();
    let last: Data | undefined;
    let reading = false;
    let outdated = false;

    refresh.current = async () => {
      outdated = true;
      if (reading) return;
      reading = true;
      while (outdated) {
        outdated = false;
        const next = await read(unwanted.signal);
        if (unwanted.signal.aborted) return;
        last = next.data ?? last;
        setResult({ ...next, data: last });
      }
      reading = false;
    };

    const poll = () => {
      if (!document.hidden && !reading) refresh.current();
    };
    const timer = setInterval(poll, everyMs);
    document.addEventListener("visibilitychange", poll, { signal: unwanted.signal });
    return () => {
      clearInterval(timer);
      unwanted.abort();
    };
  }, [question]);

  useEffect(() => void refresh.current(), [question, changes, writes.value, outage.value]);
  return result;
}

/** The data comes with the variables that it answers, which lag behind those given while a read is under way. */
export function useQuery<Data, Variables>(
  document: Document<Data, Variables>,
  variables: NoInfer<Variables>,
  options?: Options,
): Result<Data & { asked: Variables }> {
  const read = async () => {
    const result = await request(document, variables);
    return { ...result, data: result.data && { ...result.data, asked: variables } };
  };
  return usePolled(JSON.stringify(variables), read, options);
}
