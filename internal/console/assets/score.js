import { errorText, request } from "./api.js";
import { byId, onSubmit } from "./dom.js";
import { formatNumber } from "./format.js";
import { showOperation } from "./snippet.js";

/** @typedef {{ changed: boolean, previousRank: number | null, entry: { rank: number, score: number } | null }} Outcome */

const query = `mutation Submit($input: SubmitScoreInput!) {
  submitScore(input: $input) {
    changed
    previousRank
    entry { rank score }
  }
}`;

const form = byId("score-form");
const userInput = byId("score-user", HTMLInputElement);
const scoreInput = byId("score", HTMLInputElement);
const outcome = byId("score-result");
const error = byId("score-error");

let leaderboardId = "";
let pending = false;

/**
 * @param {string} boardId
 * @param {string | null} viewerId
 */
export function aimScoreForm(boardId, viewerId) {
  leaderboardId = boardId;
  if (viewerId) userInput.value = viewerId;
  outcome.textContent = error.textContent = "";
  preview();
}

function operation() {
  return { query, variables: { input: { leaderboardId, userId: userInput.value, score: Number(scoreInput.value) } } };
}

function preview() {
  showOperation(byId("score-graphql"), operation());
}

/** @param {Outcome} outcome */
function describe({ changed, previousRank, entry }) {
  if (!entry) return "Saved.";
  const place = `rank ${formatNumber(entry.rank)} with ${formatNumber(entry.score)}`;
  if (!changed) return `No change: still ${place}.`;
  if (previousRank === null) return `Entered at ${place}.`;
  return previousRank === entry.rank
    ? `Stays at ${place}.`
    : `Moved from rank ${formatNumber(previousRank)} to ${place}.`;
}

form.addEventListener("input", preview);
onSubmit(form, async () => {
  // Disabling the button instead would drop the keyboard's focus.
  if (pending) return;
  pending = true;
  /** @type {import("./api.js").Result<{ submitScore: Outcome | null }>} */
  const result = await request(operation());
  pending = false;
  outcome.textContent = result.data?.submitScore ? describe(result.data.submitScore) : "";
  error.textContent = errorText(result);
});
