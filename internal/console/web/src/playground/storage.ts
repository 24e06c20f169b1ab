// Headers hold keys. Whatever `shouldPersistHeaders` says, GraphiQL stores them with its history and its favourites.

const storedNames = () => Object.keys(localStorage).filter((name) => name.startsWith("graphiql:"));

function setItem(name: string, text: string): void {
  if (/:(headers|shouldPersistHeaders)$/.test(name)) localStorage.removeItem(name);
  else if (/:(queries|favorites|tabState)$/.test(name)) localStorage.setItem(name, withoutHeaders(text));
  else localStorage.setItem(name, text);
}

/** A tab's `hash` is its query, variables and headers, joined. */
function withoutHeaders(json: string): string {
  try {
    return JSON.stringify(
      JSON.parse(json, (field, value) => (["headers", "hash"].includes(field) ? undefined : value)),
    );
  } catch {
    return ""; // which GraphiQL reads as nothing stored
  }
}

/** GraphiQL's part of `localStorage`, which takes no headers. */
export const storage = {
  getItem: (name: string) => localStorage.getItem(name),
  setItem,
  removeItem: (name: string) => localStorage.removeItem(name),
  clear: () => storedNames().forEach(storage.removeItem),
  get length() {
    return storedNames().length;
  },
};

/** Removes the headers that are stored already. */
export function purgeHeaders(): void {
  try {
    for (const name of storedNames()) setItem(name, localStorage.getItem(name) ?? "");
  } catch {
    // The browser allows no storage.
  }
}
