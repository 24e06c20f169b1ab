import { signal } from "@preact/signals";
import { place } from "../place";

/** What an action did, and to whom. A plain sentence says that it did what was asked. */
export type Outcome = string | { text: string; kind: "warning" | "error" };

/** For an action that went through, but did nothing, or less than was asked. */
export function warning(text: string): Outcome {
  return { text, kind: "warning" };
}

export function failure(text: string): Outcome {
  return { text, kind: "error" };
}

const notice = signal<{ text: string; kind: string }>();

place.subscribe(dismiss);

/** Says what an action did, until the operator dismisses it, acts again or goes elsewhere. */
export function announce(outcome: Outcome): void {
  notice.value = typeof outcome === "string" ? { text: outcome, kind: "success" } : outcome;
}

export function dismiss(): void {
  notice.value = undefined;
}

export function Notice() {
  return (
    <div id="notice" role="status">
      {notice.value && (
        <div class={notice.value.kind}>
          <p>{notice.value.text}</p>
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
