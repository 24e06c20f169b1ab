import type { SubmitScoreInput } from "../generated";
import { stored } from "../stored";

/** The idempotency keys of scores that have had no answer, each with its score as JSON. They outlast a reload. */
const unanswered = stored<Record<string, string>>("unanswered", (found) => ({ ...(found as object) }));
const underWay = new Set<string>();

/** Sends a score. If an equal one lost its reply, this repeats that one, and so does not add another. */
export async function sendOnce<Reply>(score: SubmitScoreInput, send: (input: SubmitScoreInput) => Promise<Reply>) {
  const json = JSON.stringify(score);
  const lost = Object.entries(unanswered.read()).find(([key, other]) => other === json && !underWay.has(key));
  const idempotencyKey = lost?.[0] ?? crypto.randomUUID();

  unanswered.update((keys) => ({ ...keys, [idempotencyKey]: json }));
  underWay.add(idempotencyKey);
  const reply = await send({ ...score, idempotencyKey }).finally(() => underWay.delete(idempotencyKey));
  unanswered.update(({ [idempotencyKey]: _, ...others }) => others);
  return reply;
}
