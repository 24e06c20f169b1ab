/** The most that GraphQL's Int holds. */
export const greatestInt = 2 ** 31 - 1;

export const formatNumber = new Intl.NumberFormat(undefined, { maximumFractionDigits: 6 }).format;

export const formatList = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);

/** ALL_TIME becomes "All time". */
export function formatEnum(value: string): string {
  return value.charAt(0) + value.slice(1).toLowerCase().replaceAll("_", " ");
}

export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Quotes an id that would look like another, for its spaces or invisible characters. */
export function formatId(id: string): string {
  const invisible = /\p{Cf}|(?! )\p{Z}/gu;
  const visible = id.replace(invisible, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return visible === id && !/^ | $| {2}/.test(id) ? id : `"${visible}"`;
}

/** A user, a leaderboard or an item. */
export type Named = { id: string; name?: string | null };

/** For use in a sentence. */
export function formatName({ id, name }: Named): string {
  // The isolates keep a right-to-left name from reordering the sentence.
  const isolate = (text: string) => (/^[ -\u058f]*$/.test(text) ? text : `\u2068${text}\u2069`);
  return name ? `${isolate(name)} (${isolate(formatId(id))})` : isolate(formatId(id));
}
