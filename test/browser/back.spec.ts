import type { Page } from "@playwright/test";
import { enter, field } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";
import { open, setKey } from "./playground-kit";
import { apiKey, credentialFlags } from "./topmost";

// Playwright turns the back/forward cache off, and the headless shell has it only on request.
test.use({
  launchOptions: async ({ launchOptions }, use) => {
    const args = [...(launchOptions.args ?? []), "--enable-bfcache"];
    await use({ ...launchOptions, args, ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  },
});
test.skip(({ browserName }) => browserName !== "chromium", "These switches are Chromium's.");

/**
 * Visits a page, leaves it and goes Back. It returns what the page held at the moment that the cache restored it.
 * A busy machine can make the browser give up on caching a page, and then this starts again.
 */
async function textAfterBack(page: Page, visit: () => Promise<void>) {
  let text = "";
  await expect(async () => {
    await visit();
    await page.evaluate(() => {
      addEventListener("pageshow", ({ persisted }) => {
        if (persisted) sessionStorage.restored = JSON.stringify(document.body.textContent);
      });
    });
    await page.goto("/healthz");
    await page.evaluate(() => history.back());
    text = await (await page.waitForFunction(() => sessionStorage.restored, null, { timeout: 15_000 })).jsonValue();
  }).toPass();
  return text;
}

test.beforeEach(({ topmost }) => topmost.start("--demo", ...credentialFlags));

test("Back brings back neither the console's key nor what it showed", async ({ page }) => {
  const text = await textAfterBack(page, async () => {
    await page.goto("/");
    await enter(page, "Key", apiKey);
    await expect(page.getByText("Treasure hunt")).toBeVisible();
  });
  expect(text).not.toContain("Treasure hunt");
  await expect(field(page, "Key")).toHaveValue("");
  await expect(button(page, "Forget key")).toBeHidden();
});

test("Back does not bring back the Playground's headers", async ({ page }) => {
  const text = await textAfterBack(page, async () => {
    await open(page);
    await setKey(page, apiKey);
    await expect(page.getByText(apiKey)).toBeVisible();
  });
  expect(text).not.toContain(apiKey);
  await page.getByRole("button", { name: "Headers" }).click();
  await expect(page.locator(".graphiql-editor-tool .CodeMirror:visible")).not.toContainText(apiKey);
});
