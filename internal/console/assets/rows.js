import { byId, element, identity } from "./dom.js";
import { formatNumber } from "./format.js";

/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {number} position
 * @property {number} score
 * @property {number[]} tiebreakers
 * @property {boolean} isViewer
 * @property {{ id: string, name: string | null, avatarUrl: string | null }} user
 */

const table = byId("entries");
const body = byId("rows");
const columns = byId("columns");
const fixedColumns = [...columns.children];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, { entry: Entry, row: HTMLElement }>} */
let shown = new Map();

/** @param {string[]} tiebreakers Their names. */
export function showColumns(tiebreakers) {
  columns.replaceChildren(
    ...fixedColumns,
    ...tiebreakers.map((name) => element("th", { scope: "col", className: "score" }, name)),
  );
}

/**
 * Replaces the table's rows, sliding each user from their old place to their new one.
 * @param {Entry[]} entries
 */
export function showRows(entries) {
  const before = new Map([...shown].map(([id, { entry, row }]) => [id, { entry, row, top: row.offsetTop }]));
  shown = new Map();
  for (const [index, entry] of entries.entries()) {
    const old = before.get(entry.user.id);
    // Keeping an unchanged row keeps its loaded avatar.
    const row = old && JSON.stringify(old.entry) === JSON.stringify(entry) ? old.row : newRow(entry);
    row.classList.toggle("appended", entry.position > index + 1);
    shown.set(entry.user.id, { entry, row });
  }
  body.replaceChildren(...[...shown.values()].map(({ row }) => row));
  table.hidden = entries.length === 0;

  if (reducedMotion.matches) return;
  for (const [id, { entry, row }] of shown) {
    const old = before.get(id);
    if (!old) continue;
    const distance = old.top - row.offsetTop;
    if (distance) row.animate({ translate: [`0 ${distance}px`, "0 0"] }, { duration: 350, easing: "ease-out" });
    if (old.entry.score !== entry.score) row.animate({ backgroundColor: "var(--flash)", offset: 0 }, 1200);
  }
}

/** @param {Entry} entry */
function newRow({ rank, score, tiebreakers, isViewer, user }) {
  const who = identity(user.id, user.name, user.avatarUrl);
  if (isViewer) who.append(element("span", { className: "badge you" }, "You"));
  return element(
    "tr",
    { ariaCurrent: isViewer ? "true" : null },
    element(
      "td",
      { className: "rank" },
      element("span", { className: rank <= 3 ? `medal-${rank}` : "" }, formatNumber(rank)),
    ),
    element("td", {}, who),
    ...[score, ...tiebreakers].map((number) => element("td", { className: "score" }, formatNumber(number))),
  );
}
