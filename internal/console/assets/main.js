import { errorText, isRefused, request, setKey, whenRefused } from "./api.js";
import { byId, onSubmit } from "./dom.js";
import { openHistory, setLists } from "./history.js";
import { showOperation } from "./snippet.js";
import { closeStandings, openStandings, setBoards } from "./standings.js";

/** @import { Board } from "./standings.js" */
/**
 * @typedef {object} Catalogue
 * @property {{ nodes: Board[], pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null} leaderboards
 * @property {{ id: string }[] | null} historyLists
 */

const catalogueQuery = `query Catalogue($after: String) {
  leaderboards(first: 500, after: $after) {
    nodes { id name order operator periods tiebreakers { name } }
    pageInfo { hasNextPage endCursor }
  }
  historyLists { id }
}`;

const firstBoard = `mutation {
  createLeaderboard(input: {
    id: "arena"
    operator: ADD
  }) {
    leaderboard { id }
  }
}`;

const keyInput = byId("key", HTMLInputElement);
const forgetKey = byId("forget-key");
const tabs = byId("views");

/** @type {Board[] | undefined} Unset until the server has let the console in. */
let boards;
let keyGiven = false;

/** @param {"key" | "failure" | "welcome" | "standings" | "history"} name */
function show(name) {
  closeStandings();
  for (const view of byId("main").children) view.toggleAttribute("hidden", view.id !== `${name}-view`);
  tabs.hidden = !boards;
  forgetKey.hidden = !boards || !keyGiven;
}

function route() {
  if (!boards) return;
  const hash = location.hash === "#history" ? "#history" : "#standings";
  for (const tab of tabs.querySelectorAll("a")) tab.ariaCurrent = tab.hash === hash ? "page" : null;
  if (hash === "#history") {
    show("history");
    openHistory();
  } else {
    show(boards.length ? "standings" : "welcome");
    openStandings();
  }
}

function askForKey() {
  boards = undefined;
  show("key");
  byId("key-error").textContent = keyGiven ? "The server did not accept that key." : "";
  keyInput.focus();
}

async function start() {
  const found = [];
  let after = null;
  do {
    /** @type {import("./api.js").Result<Catalogue>} */
    const result = await request({ query: catalogueQuery, variables: { after } });
    const { leaderboards, historyLists } = result.data ?? {};
    if (!leaderboards || !historyLists) {
      byId("failure").textContent = errorText(result);
      if (!isRefused(result)) show("failure");
      return;
    }
    setLists(historyLists);
    found.push(...leaderboards.nodes);
    after = leaderboards.pageInfo.hasNextPage ? leaderboards.pageInfo.endCursor : null;
  } while (after);
  boards = found;
  setBoards(boards);
  route();
}

whenRefused(askForKey);
onSubmit(byId("key-view"), () => {
  setKey(keyInput.value.trim());
  keyGiven = true;
  keyInput.value = "";
  void start();
});
forgetKey.addEventListener("click", () => location.reload());
byId("retry").addEventListener("click", start);
addEventListener("hashchange", route);
showOperation(byId("welcome-graphql"), { query: firstBoard });
await start();
