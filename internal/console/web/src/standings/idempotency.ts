import type { SubmitScoreInput } from "../generated";

// A score keeps its idempotency key until the server has confirmed it, even if its form is closed and filled in again.
const unconfirmed = new Map<string, string>();
let spareKey = newKey();

/** A page that is served over plain HTTP has no crypto.randomUUID. */
function newKey(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

function identify({ idempotencyKey: _, ...score }: SubmitScoreInput): string {
  return JSON.stringify(score);
}

export function withKey(score: SubmitScoreInput): SubmitScoreInput {
  return { ...score, idempotencyKey: unconfirmed.get(identify(score)) ?? spareKey };
}

export function noteSent(score: SubmitScoreInput): void {
  if (unconfirmed.has(identify(score))) return;
  unconfirmed.set(identify(score), spareKey);
  spareKey = newKey();
}

export function noteConfirmed(score: SubmitScoreInput): void {
  unconfirmed.delete(identify(score));
}
