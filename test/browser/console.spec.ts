import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";
import { expect, test } from "./fixtures";
import { apiKey, credentialFlags, tokenFor } from "./topmost";

const rows = (page: Page) => page.locator("tbody tr");
const viewerRow = (page: Page) => page.locator("tr[aria-current]");
const field = (page: Page, label: string) => page.getByLabel(label).filter({ visible: true });

async function enter(page: Page, label: string, value: string) {
  await field(page, label).fill(value);
  await field(page, label).press("Enter");
}

async function openHistory(page: Page, userId: string) {
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("heading", { name: "Recently viewed" })).toBeVisible();
  await enter(page, "User id", userId);
}

test.describe("with sample data", () => {
  test.beforeEach(async ({ page, topmost }) => {
    await topmost.start("--demo");
    await page.goto("/");
    await expect(rows(page)).toHaveCount(50);
  });

  test("shows avatars, and moves a row when someone else submits", async ({ page, topmost }) => {
    await expect(rows(page).first().locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await topmost.submit("arena", "newcomer", 1_234_567.5);
    await expect(rows(page).first()).toContainText(/newcomer.*1,234,567\.5/);
    await expect(page.getByText("121 entries")).toBeVisible();
    await expect(rows(page)).toHaveCount(50);
  });

  test("appends the viewer's row, then marks it in place once it is in the top", async ({ page }) => {
    await enter(page, "View as", "u87");
    await expect(rows(page)).toHaveCount(51);
    await expect(rows(page).last()).toContainText(/u87You/);
    await expect(viewerRow(page)).toBeInViewport();

    await enter(page, "Score", "9000000");
    await expect(page.getByText(/Moved from rank \d+ to rank 1 /)).toBeVisible();
    await expect(rows(page)).toHaveCount(50);
    await expect(rows(page).first()).toHaveAttribute("aria-current", "true");

    await enter(page, "View as", "nobody");
    await expect(page.getByText("nobody has no score here")).toBeVisible();
    await expect(viewerRow(page)).toHaveCount(0);
  });

  test("switches leaderboard and period, and copies the GraphQL behind them", async ({ page, topmost }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await field(page, "Leaderboard").selectOption("campaign");
    await expect(field(page, "Period").locator("option")).toHaveText(["Daily", "Weekly", "All time"]);
    await field(page, "Period").selectOption("All time");

    const copy = async (title: string) => {
      const button = page.getByRole("figure", { name: title }).getByRole("button");
      await button.click();
      await expect(button).toHaveText("Copied");
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copy("Operation")).toMatch(/^subscription Standings\(.*\}$/s);
    expect(JSON.parse(await copy("Variables"))).toEqual({ id: "campaign", period: "ALL_TIME", viewerId: null });

    const { leaderboard } = await topmost.run(
      `{ leaderboard(id: "campaign") { standings(period: ALL_TIME) { top { score } } } }`,
    );
    await expect(page.locator("td.score")).toHaveText(
      leaderboard.standings.top.map(({ score }: { score: number }) => score.toLocaleString("en-GB")),
    );
  });

  test("shows a leaderboard's tiebreakers, and asks for them with a score", async ({ page }) => {
    await field(page, "Leaderboard").selectOption("rally");
    await expect(page.getByRole("columnheader")).toHaveText(["Rank", "User", "Score", "Penalties"]);
    await field(page, "User id").fill("newcomer");
    await field(page, "Score").fill("1.5");
    await enter(page, "Penalties", "7");
    await expect(rows(page).first().getByRole("cell")).toHaveText(["1", /newcomer/, "1.5", "7"]);
    await expectAccessible(page);

    await field(page, "Leaderboard").selectOption("arena");
    await expect(page.getByRole("columnheader")).toHaveText(["Rank", "User", "Score"]);
    await expect(field(page, "Penalties")).toHaveCount(0);
  });

  test("says why a score was refused", async ({ page, topmost }) => {
    await topmost.run(`mutation { setBanned(input: {leaderboardId: "arena", userId: "u1", banned: true}) { banned } }`);
    await enter(page, "User id", "u1");
    await expect(page.getByRole("alert")).toContainText("FORBIDDEN");
    await expect(rows(page)).toHaveCount(50);
  });

  test("pages through a history, and says when one is empty", async ({ page, topmost }) => {
    await openHistory(page, "u87");
    const more = page.getByRole("button", { name: "Show more" });
    for (const count of [20, 40]) {
      await expect(page.getByRole("listitem")).toHaveCount(count);
      await more.click();
    }
    await expect(page.locator("li .id")).toHaveText(await topmost.viewedBy("u87"));
    await expect(more).toBeHidden();

    await enter(page, "User id", "nobody");
    await expect(page.getByText("nobody has viewed nothing")).toBeVisible();
    await expect(page.getByRole("listitem")).toHaveCount(0);
  });

  test("keeps markup in names as text", async ({ page, topmost }) => {
    const text = `<img src=x onerror="document.title='run'">`;
    await topmost.run(
      `mutation ($text: String, $id: ID!) {
        updateProfile(input: {userId: $id, name: $text}) { __typename }
        updateItems(inputs: [{itemId: $id, title: $text}]) { __typename }
        recordView(input: {userId: $id, itemId: $id}) { __typename }
      }`,
      { text, id: text },
    );
    await topmost.submit("arena", text, 9e6);
    await expect(rows(page).first().locator("bdi")).toHaveText([text, text]);
    await openHistory(page, text);
    await expect(page.locator("li bdi")).toHaveText([text, text]);
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  });

  test("works by keyboard alone", async ({ page, topmost }) => {
    const before = await topmost.scoreOf("campaign", "u87");
    const type = async (tabs: number, text: string) => {
      for (let i = 0; i < tabs; i++) await page.keyboard.press("Tab");
      await page.keyboard.type(text);
    };
    await type(5, "c");
    await type(2, "u87\n");
    await type(2, "7\n");
    await expect.poll(() => topmost.scoreOf("campaign", "u87")).toBe(before + 7);
    await expect(field(page, "Score")).toBeFocused();
  });

  test("is accessible, even with the longest name", async ({ page, topmost }) => {
    await topmost.run(`mutation { updateProfile(input: {userId: "u87", name: "${"W".repeat(512)}"}) { __typename } }`);
    await enter(page, "View as", "u87");
    await expect(viewerRow(page)).toBeVisible();
    await expectAccessible(page);
    await openHistory(page, "u87");
    await expect(page.getByRole("listitem")).toHaveCount(20);
    await expectAccessible(page);
  });

  test("goes live again after a restart", async ({ page, topmost }) => {
    await topmost.stop();
    await expect(page.getByText("Reconnecting")).toBeVisible();
    await enter(page, "User id", "u1");
    await expect(page.getByRole("alert")).toHaveText("The server did not answer.");

    await topmost.start();
    await topmost.submit("arena", "newcomer", 9e6);
    await expect(rows(page).first()).toContainText("newcomer");
    await expect(page.getByText("Live", { exact: true })).toBeVisible();
  });

  test("says when the leaderboard is deleted", async ({ page, topmost }) => {
    await topmost.run(`mutation { deleteLeaderboard(id: "arena") { deletedId } }`);
    await expect(page.getByText("expired or were deleted")).toBeVisible();
    await expect(page.getByText("Stopped")).toBeVisible();
    await expect(rows(page)).toHaveCount(0);
  });
});

test("leads from an empty server to a first score", async ({ page, topmost }) => {
  await topmost.start();
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "No leaderboards yet" })).toBeVisible();
  await topmost.run(await page.getByRole("figure").locator("pre").innerText());

  await page.reload();
  await expect(page.getByText("Nobody has scored")).toBeVisible();
  await enter(page, "User id", "first");
  await expect(page.getByText("Entered at rank 1 with 100.")).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
});

test("offers another try when it cannot start", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.route("/graphql", (route) => route.abort(), { times: 1 });
  await page.goto("/");
  await expect(page.getByRole("alert")).toHaveText("The server did not answer.");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(rows(page)).toHaveCount(50);
});

test.describe("with credentials", () => {
  test.beforeEach(async ({ page, topmost }) => {
    await topmost.start("--demo", ...credentialFlags);
    await page.goto("/");
  });

  for (const [name, credential] of [
    ["a wrong key", () => "wrong"],
    ["a user token", () => tokenFor("u87")],
  ] as const) {
    test(`asks again after ${name}`, async ({ page }) => {
      await enter(page, "API key", credential());
      await expect(page.getByRole("alert")).toHaveText("The server did not accept that key.");
      await expect(field(page, "API key")).toBeFocused();
    });
  }

  test("uses the key, and keeps it out of URLs, storage and the page", async ({ page }) => {
    const urls: string[] = [];
    page.on("request", (request) => urls.push(request.url()));
    page.on("websocket", (socket) => urls.push(socket.url()));

    await enter(page, "API key", apiKey);
    await expect(rows(page)).toHaveCount(50);
    await openHistory(page, "u87");
    await expect(page.getByRole("listitem")).toHaveCount(20);

    expect([...urls, page.url(), await page.content()].join()).not.toContain(apiKey);
    expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

    await page.getByRole("button", { name: "Forget key" }).click();
    await expect(field(page, "API key")).toHaveValue("");
  });

  test("asks again when the key is withdrawn", async ({ page, topmost }) => {
    await enter(page, "API key", apiKey);
    await expect(rows(page)).toHaveCount(50);
    await topmost.stop();
    await topmost.start("--api-key", `another-${apiKey}`);
    await expect(field(page, "API key")).toBeVisible();
  });
});
