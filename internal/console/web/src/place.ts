import { signal } from "@preact/signals";
import { greatestInt } from "./format";

const pages = ["leaderboards", "create", "standings", "restrictions", "settings", "user", "lists"] as const;

/** Where the operator is. It is the URL's fragment, such as `#standings?id=arena&offset=50`, which no server logs. */
export type Place = { page: (typeof pages)[number] } & Partial<Record<Parameter, string | null>>;

type Parameter = "id" | "prefix" | "after" | "period" | "at" | "segment" | "show" | "offset" | "around" | "list";

export const place = signal(parse(location.hash));

addEventListener("hashchange", () => {
  place.value = parse(location.hash);
});

function parse(hash: string): Place {
  const [, name, query] = hash.match(/^#([^?]*)\??(.*)/) ?? [];
  return { ...Object.fromEntries(new URLSearchParams(query)), page: pages.find((page) => page === name) ?? pages[0] };
}

export function href({ page, ...parameters }: Place): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length ? `#${page}?${new URLSearchParams(given)}` : `#${page}`;
}

/** With `replace`, Back skips the place that is left. */
export function go(to: Place, { replace = false } = {}): void {
  const url = href(to);
  if (replace || url === location.hash) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  place.value = parse(url);
}

/** How many rows a place skips. */
export function offsetOf({ offset }: Place): number {
  return Math.min(Math.max(0, Math.trunc(Number(offset)) || 0), greatestInt);
}

export function withOffset(from: Place, offset: number): Place {
  return { ...from, around: null, offset: offset > 0 ? String(offset) : null };
}
