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

/** The page's next mutation of this name waits until the returned function is called. */
export async function holdRequest(page: Page, mutation: string) {
  const hold = await page.evaluateHandle((name) => {
    const realFetch = fetch;
    const hold = { release() {} };
    const released = new Promise<void>((resolve) => {
      hold.release = resolve;
    });
    globalThis.fetch = async (url, init) => {
      if (new RegExp(`mutation ${name}\\b`).test(String(init?.body))) await released;
      return realFetch(url, init);
    };
    return hold;
  }, mutation);
  return () => hold.evaluate(({ release }) => release());
}
