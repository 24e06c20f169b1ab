import { signal } from "@preact/signals";
import { place } from "../place";

const notice = signal<{ text: string; kind: "success" | "error" }>();

place.subscribe(dismiss);

/** Says what an action did, until the operator dismisses it, acts again or goes elsewhere. */
export function announce(text: string, kind: "success" | "error" = "success"): void {
  notice.value = { text, kind };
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
