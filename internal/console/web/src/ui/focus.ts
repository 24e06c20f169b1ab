/**
 * A browser drops the focus when its element moves or goes, as a live or removed row does. This gives it back to
 * one that moved, and otherwise to what now stands in its place.
 */
export function keepFocus(): void {
  let focused: HTMLElement | undefined;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) focused = target;
  });

  new MutationObserver((changes) => {
    if (!focused || document.activeElement !== document.body) return;
    const held = focused;
    const removal = changes.findLast(({ removedNodes }) => [...removedNodes].some((node) => node.contains(held)));
    if (!removal) return;
    for (const heir of [held, removal.nextSibling, removal.previousSibling, removal.target]) {
      if (!(heir instanceof HTMLElement) || !heir.checkVisibility()) continue;
      if (heir.tabIndex < 0) heir.tabIndex = -1;
      return heir.focus({ preventScroll: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
