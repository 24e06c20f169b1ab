import { signal } from "@preact/signals";

/** In memory only: browsers write even sessionStorage to disk. */
export const key = signal("");

export function credentials(): Record<string, string> {
  return key.peek() ? { Authorization: `Bearer ${key.peek()}` } : {};
}
