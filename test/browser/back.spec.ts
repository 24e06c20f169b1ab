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
test.skip(({ browserName }) => browserName !== "chromium", "Firefox keeps no page that Playwright drives.");

/** Leaves the page and goes Back. It returns what the page showed at the moment that the cache restored it. */
async function leaveAndReturn(page: Page) {
  await page.evaluate(() => {
    addEventListener(
      "pageshow",
      ({ persisted }) => persisted && sessionStorage.setItem("restored", document.body.textContent),
    );
  });
  await page.goto("/healthz");
  await page.evaluate(() => history.back());
  const restored = await page.waitForFunction(() => "restored" in sessionStorage && [sessionStorage.restored]);
  return String(await restored.jsonValue());
}

test.beforeEach(({ topmost }) => topmost.start("--demo", ...credentialFlags));

test("Back brings back neither the console's key nor what it showed", async ({ page }) => {
  await page.goto("/");
  await enter(page, "Key", apiKey);
  await expect(page.getByText("Treasure hunt")).toBeVisible();
  expect(await leaveAndReturn(page)).not.toContain("Treasure hunt");
  await expect(field(page, "Key")).toHaveValue("");
  await expect(button(page, "Forget key")).toBeHidden();
});

test("Back does not bring back the Playground's headers", async ({ page }) => {
  await open(page);
  await setKey(page, apiKey);
  await expect(page.getByText(apiKey)).toBeVisible();
  expect(await leaveAndReturn(page)).not.toContain(apiKey);
  await page.getByRole("button", { name: "Headers" }).click();
  await expect(page.locator(".graphiql-editor-tool .CodeMirror:visible")).not.toContainText(apiKey);
});
