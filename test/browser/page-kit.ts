import type { Locator, Page } from "@playwright/test";

export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });

/** The server carries out the page's next mutation of this name, but its reply never arrives. */
export async function loseReply(page: Page, mutation: string) {
  await page.evaluate((name) => {
    const realFetch = fetch;
    globalThis.fetch = async (url, init) => {
      if (!new RegExp(`mutation ${name}\\b`).test(String(init?.body))) return realFetch(url, init);
      globalThis.fetch = realFetch;
      await realFetch(url, init);
      throw new TypeError("The connection dropped");
    };
  }, mutation);
}

/** Holds the page's next request that has this text. The returned function sends it, and waits for its answer. */
export async function holdRequest(page: Page, text = "") {
  const held = await page.evaluateHandle((text) => {
    const realFetch = fetch;
    const sender = new Promise<() => Promise<void>>((hold) => {
      globalThis.fetch = (url, init) => {
        if (!String(init?.body).includes(text)) return realFetch(url, init);
        globalThis.fetch = realFetch;
        return new Promise((resolve) => hold(async () => resolve(await realFetch(url, init))));
      };
    });
    return { answer: async () => (await sender)() };
  }, text);
  return () => held.evaluate(({ answer }) => answer());
}
