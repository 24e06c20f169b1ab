import { errorText, request } from "./api.js";
import { byId, element, identity, onSubmit } from "./dom.js";
import { formatCount, formatTime } from "./format.js";
import { showOperation } from "./snippet.js";

/** @typedef {{ itemId: string, viewedAt: string, item: { title: string | null, imageUrl: string | null } | null }} View */
/** @typedef {{ nodes: View[], pageInfo: { hasNextPage: boolean, endCursor: string | null } }} Views */
/** @typedef {{ userId: string, listId: string, after: string | null }} Page */

const query = `query History(
  $userId: ID, $listId: ID, $after: String
) {
  history(userId: $userId, listId: $listId) {
    totalCount
    paused
    views(first: 20, after: $after) {
      nodes {
        itemId viewedAt
        item { title imageUrl }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

const userInput = byId("history-user", HTMLInputElement);
const listSelect = byId("list", HTMLSelectElement);
const list = byId("history-views");
const facts = byId("history-facts");
const notice = byId("history-notice");
const error = byId("history-error");
const more = byId("more");

/** @type {Page | undefined} */
let wanted;

/** @param {{ id: string }[]} lists */
export function setLists(lists) {
  listSelect.replaceChildren(...lists.map(({ id }) => new Option(id, id, false, id === "default")));
}

export function openHistory() {
  list.replaceChildren();
  more.hidden = true;
  facts.textContent = error.textContent = "";
  notice.textContent = userInput.value
    ? "Loading…"
    : "Enter a user id to see what they viewed. The sample data has u87.";

  wanted = { userId: userInput.value, listId: listSelect.value, after: null };
  showOperation(byId("history-graphql"), { query, variables: wanted });
  if (wanted.userId) void load(wanted);
}

/** @param {Page} page */
async function load(page) {
  /** @type {import("./api.js").Result<{ history: { totalCount: number, paused: boolean, views: Views } | null }>} */
  const result = await request({ query, variables: page });
  // Another user was chosen meanwhile, or a double click has already added this page.
  if (page !== wanted) return;

  error.textContent = errorText(result);
  notice.textContent = "";
  if (!result.data?.history) return;
  const { totalCount, paused, views } = result.data.history;
  facts.textContent = formatCount(totalCount, "item", "items") + (paused ? " · Paused" : "");
  if (totalCount === 0) notice.textContent = `${page.userId} has viewed nothing in this list.`;
  list.append(...views.nodes.map(viewRow));
  more.hidden = !views.pageInfo.hasNextPage;
  wanted = { ...page, after: views.pageInfo.endCursor };
}

/** @param {View} view */
function viewRow({ itemId, viewedAt, item }) {
  const time = element("time", { className: "muted", dateTime: viewedAt }, formatTime(viewedAt));
  return element("li", {}, identity(itemId, item?.title, item?.imageUrl), time);
}

onSubmit(byId("history-form"), openHistory);
listSelect.addEventListener("change", openHistory);
more.addEventListener("click", () => wanted && load(wanted));
