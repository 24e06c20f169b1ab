/**
 * Has `forget` drop what a page holds when the operator leaves it. A browser can keep such a page
 * whole, key and all, for whoever presses Back; then it starts afresh.
 */
export function onLeaving(forget: () => void): void {
  addEventListener("pagehide", forget);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
