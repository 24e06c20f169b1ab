import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";
import { enter, field, link, live, moderate, notice, rows, submitScore } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";
import { apiKey, credentialFlags, tokenFor } from "./topmost";

const secretOf = (scope: string) => `a-secret-for-the-scope-${scope}`;
const scopedKeys = ["moderation", "scores", "history", "privacy"].map(
  (scope) => `--scoped-key=${scope}-key:${scope}:${secretOf(scope)}`,
);
const problems = (page: Page) => page.locator(".error:not(:empty)");

test.beforeEach(async ({ page, topmost }) => {
  await topmost.start("--demo", ...credentialFlags, ...scopedKeys);
  await page.goto("/#standings?id=arena");
});

for (const [name, credential] of [
  ["a wrong key", () => "wrong"],
  ["a user token", () => tokenFor("u87")],
] as const) {
  test(`asks again after ${name}`, async ({ page }) => {
    await enter(page, "Key", credential());
    await expect(problems(page)).toHaveText("The server did not accept that key.");
    await expect(field(page, "Key")).toBeFocused();
    await expectAccessible(page);
  });
}

test("uses the key, and keeps it out of URLs, storage and the page", async ({ page }) => {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  page.on("websocket", (socket) => urls.push(socket.url()));

  await enter(page, "Key", apiKey);
  await link(page, "Amber Otter").click();
  await expect(page.getByText("has viewed nothing")).toBeVisible();
  await expect(live(page)).toBeVisible();

  expect([...urls, page.url(), await page.content()].join()).not.toContain(apiKey);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  await button(page, "Forget key").click();
  await expect(field(page, "Key")).toHaveValue("");
});

test("asks again when the key is withdrawn, and goes on from the same place", async ({ page, topmost }) => {
  await enter(page, "Key", apiKey);
  await expect(rows(page)).toHaveCount(50);
  await topmost.stop();
  await topmost.start("--api-key", `another-${apiKey}`);
  await enter(page, "Key", `another-${apiKey}`);
  await expect(rows(page)).toHaveCount(50);
});

test("a key for moderation moderates, and is offered nothing else", async ({ page }) => {
  await enter(page, "Key", secretOf("moderation"));
  await moderate(page, "Amber Otter (u1)", "Ban");
  await button(page, "Ban the user").click();
  await expect(notice(page)).toContainText("is banned");
  await expect(button(page, "Submit a score")).toBeHidden();

  await link(page, "Amber Otter").click();
  await expect(rows(page, "Entries").first()).toContainText("by moderation-key");
  await expect(page.getByRole("button", { name: /^(Edit profile|Export|Erase|Clear)/ })).toHaveCount(0);
  await expect(problems(page)).toHaveCount(0);

  await link(page, "Leaderboards").click();
  await expect(link(page, "Rally")).toBeVisible();
  await expect(link(page, "New leaderboard")).toBeHidden();
  await link(page, "Rally").click();
  await link(page, "Settings").click();
  await expect(field(page, "Name")).toBeDisabled();
  await expect(page.getByRole("button", { name: /^(Save|Delete)/ })).toHaveCount(0);
});

test("a key for scores opens a leaderboard by its id, and submits", async ({ page }) => {
  await enter(page, "Key", secretOf("scores"));
  await link(page, "Leaderboards").click();
  await enter(page, "Leaderboard id", "speedrun");
  await submitScore(page, "ann", "1");
  await expect(rows(page).first()).toContainText("ann");
  await expect(page.getByRole("button", { name: /^Moderate/ })).toHaveCount(0);
  await expect(link(page, "Restricted users")).toBeHidden();
  await expect(problems(page)).toHaveCount(0);
});

test("a key for scores does not replace the segments of a user who may be hidden", async ({ page, topmost }) => {
  const hide = (hidden: boolean) =>
    topmost.run(`mutation { setHidden(input: {leaderboardId: "arena", userId: "ann", hidden: ${hidden}}) { hidden } }`);
  await topmost.submitAll([{ leaderboardId: "arena", userId: "ann", score: 1, segments: ["club:1"] }]);
  await hide(true);
  await page.goto("/#standings?id=arena&segment=country:FI");
  await enter(page, "Key", secretOf("scores"));
  await submitScore(page, "ann", "1");
  await expect(problems(page)).toContainText("This key cannot tell whether ann is new here, or hidden.");
  await hide(false);
  await button(page, "Submit").click();
  await expect(notice(page)).toHaveText(/with 2,.*The entry is in club:1 and country:FI\.$/);
});

test("a key for histories sees a user's history, and not their entries", async ({ page }) => {
  await enter(page, "Key", secretOf("history"));
  await link(page, "Users").click();
  await enter(page, "User id", "u87");
  await expect(page.getByRole("listitem")).toHaveCount(20);
  await expect(page.getByRole("heading", { name: "Entries" })).toBeHidden();

  await link(page, "History lists").click();
  await expect(rows(page, "Popular in default").first()).toBeVisible();
  await expect(page.getByRole("button", { name: /^(New list|Edit)/ })).toHaveCount(0);
  await expect(problems(page)).toHaveCount(0);
});

test("a key for privacy erases a user, and is offered nothing else", async ({ page, topmost }) => {
  await enter(page, "Key", secretOf("privacy"));
  await link(page, "Users").click();
  await enter(page, "User id", "u87");
  await button(page, "Erase…").click();
  await button(page, "Erase for good").click();
  await expect(notice(page)).toContainText("Erased all data");
  expect(await topmost.viewedBy("u87")).toEqual([]);
  await expect(page.getByRole("button", { name: /^(Edit profile|Clear)/ })).toHaveCount(0);
  await expect(problems(page)).toHaveCount(0);
});
