// A score keeps its idempotency key until the server has confirmed it, even if its form is closed and filled in again.
// It is known by what the operator typed, since what the form reads from the store can differ at the next press.
const unconfirmed = new Map<string, string>();
let spareKey = newKey();

/** A page that is served over plain HTTP has no crypto.randomUUID. */
function newKey(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

export function keyFor(typed: object): string {
  return unconfirmed.get(JSON.stringify(typed)) ?? spareKey;
}

export function reserveKey(typed: object): void {
  if (unconfirmed.has(JSON.stringify(typed))) return;
  unconfirmed.set(JSON.stringify(typed), spareKey);
  spareKey = newKey();
}

export function noteConfirmed(key: string): void {
  for (const [typed, each] of unconfirmed) if (each === key) unconfirmed.delete(typed);
}
