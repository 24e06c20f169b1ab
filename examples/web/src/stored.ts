/**
 * A value in `localStorage`, which all tabs share. `revive` makes a good value of whatever is found there.
 * Where storage is blocked or damaged, each page keeps a value of its own.
 */
export function stored<Value>(name: string, revive: (found: unknown) => Value) {
  const key = `topmost-example:${name}`;
  let value = revive(null);
  let text: string | null = null;

  function read() {
    try {
      const latest = localStorage.getItem(key);
      if (latest !== text) {
        text = latest;
        value = revive(JSON.parse(latest ?? "null"));
      }
    } catch {}
    return value;
  }

  /** `change` gets the value as it is now, which another tab may have just replaced. */
  function update(change: (current: Value) => Value) {
    const next = change(read());
    if (next === value) return;
    value = next;
    try {
      localStorage.setItem(key, JSON.stringify(next));
      text = JSON.stringify(next);
    } catch {}
    // The browser tells only the other tabs.
    dispatchEvent(new Event("storage"));
  }

  return { read, update };
}
