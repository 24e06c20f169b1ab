import { errorText, subscribe } from "./api.js";
import { byId, onSubmit } from "./dom.js";
import { formatCount, formatEnum, formatTime } from "./format.js";
import { showColumns, showRows } from "./rows.js";
import { aimScoreForm } from "./score.js";
import { showOperation } from "./snippet.js";

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {string | null} name
 * @property {string} order
 * @property {string} operator
 * @property {string[]} periods
 * @property {{ name: string }[]} tiebreakers
 */
/** @typedef {{ totalCount: number, endsAt: string | null, top: import("./rows.js").Entry[] }} Standings */

const query = `subscription Standings(
  $id: ID!, $period: Period, $viewerId: ID
) {
  standings(leaderboardId: $id, period: $period) {
    totalCount
    endsAt
    top(first: 50, viewerId: $viewerId) {
      rank position score tiebreakers isViewer
      user { id name avatarUrl }
    }
  }
}`;

const boardSelect = byId("board", HTMLSelectElement);
const periodSelect = byId("period", HTMLSelectElement);
const viewerInput = byId("viewer", HTMLInputElement);
const connection = byId("connection");
const facts = byId("board-facts");
const notice = byId("standings-notice");
const error = byId("standings-error");

/** @type {Board[]} */
let boards = [];
let unsubscribe = () => {};

/** @param {Board[]} all */
export function setBoards(all) {
  boards = all;
  boardSelect.replaceChildren(...all.map(({ id }) => new Option(id, id)));
  listPeriods();
}

export function closeStandings() {
  unsubscribe();
}

export function openStandings() {
  const board = boards[boardSelect.selectedIndex];
  if (!board) return;
  const viewerId = viewerInput.value || null;
  const operation = { query, variables: { id: board.id, period: periodSelect.value, viewerId } };

  byId("board-name").textContent = board.name || board.id;
  showOperation(byId("standings-graphql"), operation);
  const tiebreakers = board.tiebreakers.map(({ name }) => name);
  aimScoreForm(board.id, tiebreakers, viewerId);
  showColumns(tiebreakers);
  showConnection("Connecting");
  showRows([]);
  facts.textContent = notice.textContent = error.textContent = "";

  unsubscribe();
  unsubscribe = subscribe(operation, {
    /** @param {import("./api.js").Result<{ standings: Standings | null }>} result */
    next(result) {
      showConnection("Live");
      error.textContent = errorText(result);
      const standings = result.data?.standings;
      if (standings) showStandings(board, standings, viewerId);
      else if (!result.errors) showGone();
    },
    lost: () => showConnection("Reconnecting"),
    ended: () => showConnection("Stopped"),
  });
}

/**
 * @param {Board} board
 * @param {Standings} standings
 * @param {string | null} viewerId
 */
function showStandings(board, { totalCount, endsAt, top }, viewerId) {
  showRows(top);
  facts.textContent = [
    formatCount(totalCount, "entry", "entries"),
    formatEnum(board.order),
    `${formatEnum(board.operator)} operator`,
    endsAt && `Until ${formatTime(endsAt)}`,
    viewerId && !top.some((entry) => entry.isViewer) && `${viewerId} has no score here`,
  ]
    .filter(Boolean)
    .join(" · ");
  notice.textContent = totalCount ? "" : "Nobody has scored in this period. Submit the first score.";
}

function showGone() {
  showRows([]);
  facts.textContent = "";
  notice.textContent = "These standings have expired or were deleted.";
}

/** @param {"Connecting" | "Live" | "Reconnecting" | "Stopped"} state */
function showConnection(state) {
  // A screen reader would announce even an unchanged status.
  if (connection.textContent === state) return;
  connection.textContent = state;
  connection.classList.toggle("live", state === "Live");
}

function listPeriods() {
  const periods = boards[boardSelect.selectedIndex]?.periods ?? [];
  periodSelect.replaceChildren(...periods.map((period) => new Option(formatEnum(period), period)));
}

boardSelect.addEventListener("change", listPeriods);
byId("standings-form").addEventListener("change", openStandings);
// Enter in the viewer field has already fired a change.
onSubmit(byId("standings-form"), () => {});
