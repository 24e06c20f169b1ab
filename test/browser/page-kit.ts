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
