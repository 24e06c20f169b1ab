import { errorText, request } from "./api.js";
import { byId, element, onSubmit } from "./dom.js";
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
/** @type {HTMLInputElement[]} */
let tiebreakerInputs = [];
let pending = false;

/**
 * @param {string} boardId
 * @param {string[]} tiebreakers Their names.
 * @param {string | null} viewerId
 */
export function aimScoreForm(boardId, tiebreakers, viewerId) {
  if (boardId !== leaderboardId) askFor(tiebreakers);
  leaderboardId = boardId;
  if (viewerId) userInput.value = viewerId;
  outcome.textContent = error.textContent = "";
  preview();
}

/** @param {string[]} tiebreakers */
function askFor(tiebreakers) {
  for (const input of tiebreakerInputs) input.parentElement?.remove();
  tiebreakerInputs = tiebreakers.map((name) => {
    const input = element("input", { type: "number", step: "any", value: "0", required: true });
    form.lastElementChild?.before(element("label", {}, name, input));
    return input;
  });
}

function operation() {
  const input = { leaderboardId, userId: userInput.value, score: Number(scoreInput.value) };
  const tiebreakers = tiebreakerInputs.map(({ value }) => Number(value));
  return { query, variables: { input: tiebreakers.length ? { ...input, tiebreakers } : input } };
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
