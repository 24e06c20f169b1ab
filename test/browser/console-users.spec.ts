import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";
import { dialog, enter, field, fill, link, live, notice, question, rows, segmentsOf, summary } from "./console-kit";
import { expect, test } from "./fixtures";
import { calmCalendar } from "./midnight";
import { button, loseReply } from "./page-kit";
import type { Topmost } from "./topmost";

const viewed = (page: Page) => page.locator(".views .identity .id, .views .bare-id");

function view(topmost: Topmost, itemId: string, listId = "default") {
  return topmost.run("mutation ($input: RecordViewInput!) { recordView(input: $input) { __typename } }", {
    input: { userId: "u87", itemId, listId },
  });
}

test.beforeEach(({ topmost }) => topmost.start("--demo"));

test("finds a user's entries in every period, past the first page of leaderboards", async ({ page, topmost }) => {
  const creations = Array.from(
    { length: 250 },
    (_, index) => `b${index}: createLeaderboard(input: {id: "b${index}", operator: ADD}) { __typename }`,
  );
  await topmost.run(`mutation { ${creations.join(" ")} }`);
  await topmost.create({ id: "z", periods: ["DAILY", "ALL_TIME"] });
  await topmost.submitAll([
    { leaderboardId: "arena", userId: "ann", score: 9e6 },
    { leaderboardId: "z", userId: "ann", score: 7, at: new Date(Date.now() - 86_400_000) },
    { leaderboardId: "b7", userId: "ann", score: 3 },
  ]);
  await topmost.run(
    `mutation { setHidden(input: {leaderboardId: "b7", userId: "ann", hidden: true, reason: "Odd"}) { hidden } }`,
  );
  await page.goto("/");
  await link(page, "Users").click();
  await enter(page, "User id", " ann ");
  await expect(rows(page, "Entries")).toHaveText([
    /^Arena.*1of 1219,000,000/,
    /^b7.*Hidden Odd.*3/,
    /^zall-time standings1of 17/,
    /^zdaily standings of .*1of 17/,
  ]);
  await link(page, "z").last().click();
  await expect(summary(page)).toContainText("Ended");
  await expect(page.locator("tr[aria-current=true]")).toContainText("ann");
});

test("a hidden user keeps yesterday's score on their page", async ({ page, topmost }) => {
  await topmost.create({ id: "days", periods: ["DAILY"], ...calmCalendar() });
  await topmost.submitAll([{ leaderboardId: "days", userId: "ann", score: 7, at: new Date(Date.now() - 86_400_000) }]);
  await topmost.run(`mutation { setHidden(input: {leaderboardId: "days", userId: "ann", hidden: true}) { hidden } }`);
  await page.goto("/#user?id=ann");
  await expect(rows(page, "Entries")).toHaveText([/^days.*Hidden.*None/, /^daysdaily standings of [^H]*7⋯$/]);
});

test("adds and edits a user's segments, beside changes made elsewhere", async ({ page, topmost }) => {
  await topmost.submit("arena", "ann", 1);
  await page.goto("/#user?id=ann");
  await button(page, "Add segments…").click();
  await fill(dialog(page), { "Leaderboard id": "arean", Segments: "country:DE\nclub:1" });
  await button(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).toHaveText("There is no leaderboard arean.");
  await enter(dialog(page), "Leaderboard id", "arena");
  await expect(notice(page)).toHaveText("ann is now in club:1 and country:DE on Arena (arena).");

  await button(page, "Edit the segments of ann on Arena (arena)").click();
  await topmost.run(
    `mutation { setSegments(input: {leaderboardId: "arena", userId: "ann", segments: ["club:1", "country:JP"]}) { segments } }`,
  );
  await fill(dialog(page), { Segments: "club:2\ncountry:DE" });
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(rows(page, "Segments").locator(".segments a")).toHaveText(["club:2", "country:JP"]);
  await link(page, "club:2").click();
  await expect(rows(page)).toHaveText([/ann/]);
});

test("saving a user's segments takes none from their entry unasked", async ({ page, topmost }) => {
  await topmost.submitAll([{ leaderboardId: "arena", userId: "ann", score: 1, segments: ["country:DE"] }]);
  await openLoaded(page, "ann");
  await button(page, "Add segments…").click();
  await enter(dialog(page), "Leaderboard id", "arena");
  await expect(dialog(page).getByRole("alert")).toContainText("Nothing to change");
  await fill(dialog(page), { Segments: "club:1" });
  await button(page, "Save").click();
  await expect(question(page)).toContainText("Their entries leave country:DE");
  await button(question(page), "Cancel").click();
  expect(await segmentsOf(topmost, "arena", "ann")).toEqual(["country:DE"]);

  await topmost.run(`mutation { setHidden(input: {leaderboardId: "arena", userId: "ann", hidden: true}) { hidden } }`);
  await button(page, "Save").click();
  await expect(question(page)).toContainText("They are hidden");
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("ann is now in club:1 on Arena (arena).");
});

test("says so when a view is ignored, or has gone already", async ({ page, topmost }) => {
  const warning = page.locator("#notice .warning");
  await page.goto("/#user?id=u87");
  await button(page, "Add…").click();
  await dialog(page).getByLabel("Viewed at").fill("2025-01-01T12:00");
  await enter(dialog(page), "Item id", "p2");
  await expect(warning).toContainText("Cobalt Kettle (p2) has a newer view in the list default of Silver Marten (u87)");

  await button(page, "Remove Amber Lamp (p1)").click();
  await topmost.run(`mutation {
    removeViews(input: {userId: "u87", itemIds: ["p1"]}) { removedCount }
    setHistoryPaused(input: {userId: "u87", paused: true}) { __typename }
  }`);
  await button(dialog(page), "Remove").click();
  await expect(warning).toContainText("Amber Lamp (p1) had gone");

  await button(page, "Add…").click();
  await enter(dialog(page), "Item id", "new");
  await expect(warning).toContainText(/^new was not added .* as their history is paused/);
});

/** The cards above Export grow as they load, and a button that moves during a click is not pressed. */
async function openLoaded(page: Page, userId: string) {
  await page.goto(`/#user?id=${encodeURIComponent(userId)}`);
  await expect(button(page, "Edit profile")).toBeVisible();
  await expect(button(page, "Add segments…")).toBeVisible();
}

test("says that a mistyped id has nothing to export or erase", async ({ page }) => {
  await openLoaded(page, "U87");
  await button(page, "Export…").click();
  await button(page, "Download").click();
  await expect(page.locator("#notice .warning")).toContainText("There is no file, as nothing is stored about U87.");
  await button(page, "Erase…").click();
  await button(page, "Erase for good").click();
  await expect(page.locator("#notice .warning")).toContainText("There was nothing to erase");
});

test("names an export after any id", async ({ page, topmost, browserName }) => {
  await topmost.submit("arena", "小明/é", 1);
  await openLoaded(page, "小明/é");
  await button(page, "Export…").click();
  const download = browserName === "chromium" && page.waitForEvent("download");
  await button(page, "Download").click();
  await expect(notice(page)).toContainText("as user-小明%2fé.jsonl.");
  if (download) expect((await download).suggestedFilename()).toBe("user-小明%2fé.jsonl");
});

test("a profile's form undoes no change made elsewhere, and keeps line breaks", async ({ page, topmost }) => {
  const attributesOf = (pairs: object) => Object.entries(pairs).map(([key, value]) => ({ key, value }));
  const update = (input: object) =>
    topmost.run("mutation ($input: UpdateProfileInput!) { updateProfile(input: $input) { __typename } }", {
      input: { userId: "ann", ...input },
    });
  const address = "1 Long Lane\r\nLeeds";
  await update({ name: "Ann", attributes: attributesOf({ address, team: "red", hat: "felt", pet: "cat" }) });
  await page.goto("/#user?id=ann");
  await button(page, "Edit profile").click();
  await update({
    name: "Annie",
    attributes: attributesOf({ address, team: "red", hat: "felt", pet: "dog", age: "9" }),
  });
  await fill(dialog(page), { "Value 2": "blue", "Attribute 3": "" });
  const variables = JSON.parse((await dialog(page).locator("pre").last().textContent()) ?? "");
  expect(Object.keys(variables.input)).toEqual(["userId", "attributes"]);
  await button(page, "Save").click();
  await expect(notice(page)).toHaveText("Saved the profile of Annie (ann).");
  const attributes = attributesOf({ address, team: "blue", pet: "dog", age: "9" });
  expect((await topmost.run(`{ user(id: "ann") { attributes { key value } } }`)).user).toEqual({ attributes });

  await button(page, "Edit profile").click();
  await button(page, "Save").click();
  await expect(notice(page)).toHaveText("Nothing to change in the profile of Annie (ann).");
});

test("pages through a history, which follows changes made elsewhere", async ({ page, topmost }) => {
  await page.goto("/#user?id=u87");
  const all = await topmost.viewedBy("u87");
  await expect(viewed(page)).toHaveText(all.slice(0, 20));
  await expect(live(page)).toBeVisible();
  await expect(rows(page, "Entries").first()).toBeVisible();
  await expectAccessible(page);
  await link(page, "Last").click();
  await expect(viewed(page)).toHaveText(all.slice(40));

  await page.goBack();
  await topmost.run(`mutation { clearHistory(input: {userId: "u87"}) { removedCount } }`);
  await expect(page.getByText("has viewed nothing in this list")).toBeVisible();
  await expect(viewed(page)).toHaveCount(0);

  await topmost.run(`mutation { configureHistoryList(input: {id: "films"}) { __typename } }`);
  await view(topmost, "f1", "films");
  await field(page, "List").selectOption("films");
  await expect(viewed(page)).toHaveText(["f1"]);
});

test("adds, removes, pauses and clears, and a second press takes nothing more", async ({ page, topmost }) => {
  await page.goto("/#user?id=u87");
  await button(page, "Add…").click();
  await enter(dialog(page), "Item id", "p9");
  await expect(viewed(page).first()).toHaveText("p9");

  await button(page, "Remove Amber Lamp (p1)").click();
  await button(dialog(page), "Remove").dblclick();
  await expect(notice(page)).toHaveText("Removed Amber Lamp (p1) from the list default of Silver Marten (u87).");
  await expect(page.getByText("44 items")).toBeVisible();
  await expect(dialog(page)).toBeHidden();

  await button(page, "Pause…").click();
  await button(page, "Pause").click();
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  await button(page, "Resume…").click();
  await button(page, "Resume").click();
  await expect(page.getByText("Paused", { exact: true })).toBeHidden();

  await button(page, "Clear…").click();
  await expect(dialog(page)).toContainText("This deletes 44 views from the list default of Silver Marten (u87)");
  await loseReply(page, "ClearHistory");
  await button(page, "Clear").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Pressing again is safe");
  await view(topmost, "later");
  await button(page, "Clear").click();
  await expect(notice(page)).toContainText("No view was left to clear");
  expect(await topmost.viewedBy("u87")).toEqual(["later"]);
});

test("edits a profile, exports the user, and erases them after asking", async ({ page, topmost, browserName }) => {
  await page.goto("/#user?id=u87");
  await button(page, "Edit profile").click();
  await button(page, "Add an attribute").click();
  await fill(dialog(page), { Name: "Marten", "Attribute 1": "team", "Value 1": "red" });
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Profile" })).toContainText(/Marten.*teamred/);
  const profile = `{ user(id: "u87") { name avatarUrl } }`;
  expect((await topmost.run(profile)).user).toEqual({ name: "Marten", avatarUrl: "/avatars/u87.svg" });

  await button(page, "Export…").click();
  // Playwright does not hear of Firefox's downloads.
  const download = browserName === "chromium" && page.waitForEvent("download");
  await button(page, "Download").click();
  await expect(notice(page)).toHaveText("Exported the data of Marten (u87) as user-u87.jsonl.");
  if (download) {
    const records = (text: string) => text.split("\n").slice(1); // the header has the time
    const { exportUser } = await topmost.run(`{ exportUser(userId: "u87") }`);
    expect(records(readFileSync(await (await download).path(), "utf8"))).toEqual(records(exportUser));
  }

  await button(page, "Erase…").click();
  await expect(dialog(page)).toContainText(/Erase Marten \(u87\)\?.*rows in final results/);
  await expectAccessible(page);
  await button(page, "Erase for good").click();
  await expect(notice(page)).toHaveText("Erased all data of Marten (u87).");
  await expect(page.getByText("No recent entries, bans or hidings.")).toBeVisible();
  await expect(viewed(page)).toHaveCount(0);
  expect((await topmost.run(profile)).user).toEqual({ name: null, avatarUrl: null });
});

test("keeps markup as text, and any id in the URL", async ({ page, topmost }) => {
  const text = `<img src=x onerror="document.title='run'">&id=#%?+`;
  await topmost.create({ id: text, name: text });
  await topmost.run(
    `mutation ($text: String, $id: ID!) {
      updateProfile(input: {userId: $id, name: $text}) { __typename }
      updateItems(inputs: [{itemId: $id, title: $text}]) { __typename }
      recordView(input: {userId: $id, itemId: $id}) { __typename }
      submitScore(input: {leaderboardId: $id, userId: $id, score: 1}) { __typename }
      setBanned(input: {leaderboardId: $id, userId: $id, banned: true, reason: $text}) { __typename }
    }`,
    { text, id: text },
  );
  await page.goto("/");
  await link(page, text).click();
  await expect(rows(page).locator("bdi")).toHaveText([text, text]);
  await link(page, text).click();
  await page.reload();
  await expect(page.locator(".views bdi")).toHaveText([text, text]);
  await expect(page.locator(".sanction > bdi")).toHaveText(text);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("renaming a user keeps the rest of a profile that comes from the application", async ({ page, topmost }) => {
  const profile = { name: "Ann", avatarUrl: "/avatars/ann.svg", attributes: [{ key: "team", value: "red" }] };
  const application = createServer((_, response) => {
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify({ profiles: [{ id: "ann", ...profile }] }));
  }).listen(0, "127.0.0.1");
  await once(application, "listening");
  try {
    await topmost.stop();
    await topmost.start("--profile-url", `http://127.0.0.1:${(application.address() as AddressInfo).port}/`);
    // She has no entry, so nothing has asked the application about her yet.
    await page.goto("/#user?id=ann");
    await button(page, "Edit profile").click();
    expect(await field(dialog(page), "Name").inputValue()).toBe("Ann");
    await enter(dialog(page), "Name", "Annie");
    await expect(notice(page)).toHaveText("Saved the profile of Annie (ann).");
    const { user } = await topmost.run(`{ user(id: "ann") { name avatarUrl attributes { key value } } }`);
    expect(user).toEqual({ ...profile, name: "Annie" });
  } finally {
    application.close();
  }
});
