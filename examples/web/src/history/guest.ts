import { type ApolloClient, makeVar } from "@apollo/client";
import { SyncViewsDocument, type ViewedFragment } from "../generated";

const storageKey = "topmost-example:guest-views";
const capacity = 50;

/** A guest has no token, so their views wait in the browser, newest first. */
export const guestViews = makeVar<ViewedFragment[]>(JSON.parse(localStorage.getItem(storageKey) ?? "[]"));

function save(views: ViewedFragment[]) {
  localStorage.setItem(storageKey, JSON.stringify(views));
  guestViews(views);
}

const without = (itemId: string) => guestViews().filter((view) => view.itemId !== itemId);

export const guestActions = {
  record: (itemId: string) =>
    save([{ itemId, viewedAt: new Date().toISOString(), item: null }, ...without(itemId)].slice(0, capacity)),
  remove: (itemId: string) => save(without(itemId)),
  clear: () => save([]),
};

/** Each view keeps its own time, so repeating this after a failure is safe. */
export async function syncGuestViews(client: ApolloClient, userId: string) {
  const inputs = guestViews().map(({ itemId, viewedAt }) => ({ userId, itemId, viewedAt }));
  if (inputs.length === 0) return;
  await client.mutate({ mutation: SyncViewsDocument, variables: { inputs } });
  guestActions.clear();
}
