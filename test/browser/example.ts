import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures";
import { button } from "./page-kit";
import { answers, freePort, launch } from "./processes";
import { credentialFlags, tokenFor } from "./topmost";

export const guestFlags = ["--guest-secret", "a-guest-secret-for-the-browser-tests"];

type Fixtures = {
  /** The flags of a server with every credential set. */
  secured: string[];
  /** Opens a second tab of the same browser. */
  openTab: (path: string) => Promise<Page>;
};

export const test = base.extend<Fixtures, { exampleUrl: string }>({
  // The development server, since Apollo and React only warn there.
  exampleUrl: [
    async ({ topmostUrl }, use, { parallelIndex }) => {
      const port = await freePort();
      const url = `http://127.0.0.1:${port}`;
      // Servers that shared a cache would replace each other's bundled dependencies.
      const config = {
        cacheDir: `node_modules/.vite-${parallelIndex}`,
        server: { host: "127.0.0.1", port, strictPort: true },
      };
      const vite = [
        "-e",
        `import("vite").then(async (vite) => (await vite.createServer(${JSON.stringify(config)})).listen())`,
      ];
      const env = { VITE_TOPMOST_URL: topmostUrl };
      const { stop } = await launch(process.execPath, vite, answers(url), { cwd: "../../examples/web", env });
      await use(url);
      await stop();
    },
    { scope: "worker" },
  ],

  topmost: async ({ redis, topmost }, use) => {
    topmost.flags.push(...redis.flags);
    await use(topmost);
    await topmost.stop(); // before its Redis
  },

  baseURL: ({ exampleUrl }, use) => use(exampleUrl),

  secured: ({ exampleUrl }, use) => use([...credentialFlags, ...guestFlags, "--cors-origin", exampleUrl]),

  openTab: ({ page }, use) =>
    use(async (path) => {
      const tab = await page.context().newPage();
      await tab.goto(path);
      return tab;
    }),
});

export { expect };

export const reconnecting = "This page may be out of date. Reconnecting…";
export const sessionKey = "topmost-example:session";
export const noAnswer = "No answer came. It is safe to try again.";

export const items = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");
export const top = (page: Page) => items(page, "Today's top 50");
export const recent = (page: Page) => items(page, "Recently viewed");
export const history = (page: Page) => items(page, "History");
export const mine = (page: Page) => page.getByRole("listitem").filter({ hasText: "(you)" });
export const press = (page: Page, name: string) => button(page, name).click();
export const goTo = (page: Page, name: string) => page.getByRole("link", { name }).click();

/** Views products in the shop, one after another. */
export async function view(page: Page, ...titles: string[]) {
  for (const name of titles) {
    await items(page, "Products").getByRole("button", { name }).click();
    await expect(recent(page).first()).toHaveText(name);
  }
}

export async function submitSignIn(page: Page, userId: string, token: string) {
  await press(page, "Sign in");
  await page.getByLabel("User id").fill(userId);
  await page.getByLabel("Token").fill(token);
  await press(page, "Continue");
}

export const storedSession = (page: Page) => page.evaluate((key) => localStorage.getItem(key), sessionKey);

/** It also waits until any guest has been claimed. */
export async function signIn(page: Page, userId: string, token = tokenFor(userId)) {
  await submitSignIn(page, userId, token);
  await expect(button(page, "Sign out")).toBeVisible();
  await expect.poll(() => storedSession(page)).not.toContain(`"accountId":"${userId}"`);
}

/** Double-clicks as a person does: slowly enough for the page to have changed under the second click. */
export async function slowDoubleClick(page: Page, name: string, between: () => Promise<void>) {
  const target = button(page, name).first();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${name} is not on the page`);
  await target.click();
  await between();
  // Firefox counts clicks by the time between them, so the second is made here.
  await page.evaluate(({ x, y, width, height }) => {
    const second = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
    if (!second) throw new Error("No button is under the second click");
    second.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
  }, box);
}

/** Taps one spot many times, as a phone reports it, and faster than the server answers. */
export function tapFast(page: Page, name: string, times: number) {
  return button(page, name).evaluate(async (first, times) => {
    const { x, y, width, height } = first.getBoundingClientRect();
    const realFetch = fetch;
    const tapped = new Promise<void>((release) => addEventListener("tapped", () => release()));
    globalThis.fetch = (...request) => tapped.then(() => realFetch(...request));
    for (let tap = 0; tap < times; tap++) {
      const click = new PointerEvent("click", { bubbles: true, detail: (tap % 3) + 1, pointerType: "touch" });
      document.elementFromPoint(x + width / 2, y + height / 2)?.dispatchEvent(click);
      await new Promise((resume) => setTimeout(resume));
    }
    dispatchEvent(new Event("tapped"));
  }, times);
}
