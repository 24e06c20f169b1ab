import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { credentialFlags, tokenFor } from "./topmost";

const cdn = "https://cdn.jsdelivr.net/npm/**";
const result = (page: Page) => page.getByRole("region", { name: "Result Window" });

async function open(page: Page) {
  // The page's integrity hashes prove that these are the CDN's files.
  await page.route(cdn, (route) =>
    route.fulfill({
      path: new URL(route.request().url()).pathname.replace(/^\/npm\/([^@]+)@[^/]+/, "node_modules/$1"),
      headers: { "Access-Control-Allow-Origin": "*" },
    }),
  );
  await page.goto("/playground");
}

/** GraphiQL takes in an edit or a change of tab after a pause, and then stores it. */
async function expectOperation(page: Page, name: string) {
  const active = () =>
    page.evaluate(() => {
      const state = JSON.parse(localStorage.getItem("graphiql:tabState") ?? "null");
      return state?.tabs[state.activeTabIndex].operationName;
    });
  await expect.poll(active).toBe(name);
}

async function run(page: Page, name: string) {
  await expectOperation(page, name);
  await page.getByRole("button", { name: /^Execute query/ }).click();
}

async function replaceText(page: Page, editor: string, text: string) {
  await page.locator(`${editor} .CodeMirror:visible`).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("every example runs, and the subscription stays live", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await open(page);
  for (const [tab, answer] of [
    ["TopTen", '"totalCount": 120'],
    ["SubmitScore", /"previousRank": \d+/],
    ["RecentlyViewed", '"totalCount": 45'],
    ["LiveStandings", '"rank": 1'],
  ] as const) {
    await page.getByRole("button", { name: tab, exact: true }).click();
    await run(page, tab);
    await expect(result(page)).toContainText(answer);
  }
  await topmost.submit("arena", "newcomer", 7_654_321);
  await expect(result(page)).toContainText("7654321");
});

test("shows the schema's descriptions", async ({ page, topmost }) => {
  await topmost.start();
  await open(page);
  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await page.getByRole("link", { name: "Query", exact: true }).first().click();
  await expect(page.getByText("The server's clock, for countdowns.")).toBeVisible();
});

test("sends the Authorization header with a subscription, and does not store it", async ({ page, topmost }) => {
  await topmost.start("--demo", ...credentialFlags);
  const token = tokenFor("u87");
  await open(page);
  await replaceText(page, ".graphiql-query-editor", "subscription Mine { history { totalCount } }");
  await run(page, "Mine");
  await expect(result(page)).toContainText("UNAUTHENTICATED");

  await page.getByRole("button", { name: "Headers" }).click();
  await replaceText(page, ".graphiql-editor-tool", JSON.stringify({ Authorization: `Bearer ${token}` }));
  await run(page, "Mine");
  await expect(result(page)).toContainText('"totalCount": 45');

  // Once a later edit is stored, the header would be too.
  await replaceText(page, ".graphiql-query-editor", "query Later { now }");
  await expectOperation(page, "Later");
  expect(JSON.stringify(await page.context().storageState())).not.toContain(token);
});

test("points to the console when the CDN is out of reach", async ({ page, topmost }) => {
  await topmost.start();
  await page.route(cdn, (route) => route.abort());
  await page.goto("/playground");
  await page.getByRole("link", { name: "console" }).click();
  await expect(page).toHaveTitle("Topmost");
});

test("points to the console while the CDN hangs", async ({ page, topmost }) => {
  await topmost.start();
  await page.route(cdn, () => {});
  await page.goto("/playground", { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "console" })).toBeVisible();
  // A page that a stylesheet holds back has its layout, but is never painted.
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length)).toBe(1);
});

test("says when a subscription loses the server, and goes on when it is back", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await open(page);
  await page.getByRole("button", { name: "LiveStandings", exact: true }).click();
  await run(page, "LiveStandings");
  await expect(result(page)).toContainText('"rank": 1');

  await topmost.stop();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await topmost.start();
  await topmost.submit("arena", "newcomer", 7_654_321);
  await expect(result(page)).toContainText("7654321");
  await expect(page.getByText("Reconnecting")).toBeHidden();
});
