import { expectAccessible } from "./accessibility";
import { enter, expectPlaces, field, link, live, notice, rows, stopPolling, submitScore, summary } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";
import { credentialFlags } from "./topmost";

const day = 86_400_000;
const inMs = (ms: number) => new Date(Date.now() + ms).toISOString();

function scores(leaderboardId: string, count: number, score: (index: number) => number) {
  return Array.from({ length: count }, (_, index) => ({ leaderboardId, userId: `p${index + 1}`, score: score(index) }));
}

test.describe("with sample data", () => {
  test.beforeEach(({ topmost }) => topmost.start("--demo"));

  test("shows avatars, and moves a row when someone else submits", async ({ page, topmost }) => {
    await stopPolling(page);
    await page.goto("/#standings?id=arena");
    await expect(live(page)).toBeVisible();
    await expect(rows(page).first().locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await topmost.submit("arena", "newcomer", 1_234_567.5);
    await expect(rows(page).first()).toContainText(/newcomer.*1,234,567\.5/);
    await expect(page.getByText("1–50 of 121")).toBeVisible();
    await expect(rows(page)).toHaveCount(50);
  });

  for (const [list, place] of [
    ["a later page", "id=arena&offset=50"],
    ["the rows around a user", "id=arena&around=u87"],
    ["a user's cohort", "id=league&show=cohorts&around=u87"],
  ]) {
    test(`shows a new name at once in ${list}`, async ({ page, topmost }) => {
      await stopPolling(page);
      await page.goto(`/#standings?${place}`);
      await expect(live(page)).toBeVisible();
      await expect(link(page, "Silver Marten")).toBeVisible();
      // The reads that the first event causes could bring one change, but not a second.
      for (const name of ["Renamed", "Again"]) {
        await topmost.run(`mutation { updateProfile(input: {userId: "u87", name: "${name}"}) { __typename } }`);
        await expect(link(page, name)).toBeVisible();
      }
    });
  }

  test("walks by page, by rank and around a user, and Back and a reload keep the place", async ({ page }) => {
    await page.goto("/");
    await link(page, "Arena").click();
    await link(page, "Next").click();
    await expectPlaces(page, /^51$/, 50);
    await link(page, "Last").click();
    await expectPlaces(page, /^101$/, 20);
    await enter(page, "From rank", "17");
    await expectPlaces(page, /^17$/, 50);
    await enter(page, "Around user", "u87");
    await expectPlaces(page, /^83$/, 10);
    await expect(page.locator("tr[aria-current=true]")).toContainText("Silver Marten");

    await page.reload();
    await expectPlaces(page, /^83$/, 10);
    await page.goBack();
    await expectPlaces(page, /^17$/, 50);
    await expect(field(page, "Around user")).toHaveValue("");
    await page.goBack();
    await expectPlaces(page, /^101$/, 20);

    await enter(page, "Around user", "nobody");
    await expect(page.getByText("nobody has no entry here")).toBeVisible();
    await enter(page, "From rank", "500");
    await expect(page.getByText("past the last of 120 entries")).toBeVisible();
  });

  test("shows tiebreakers, and a segment ranked from 1", async ({ page }) => {
    await page.goto("/#standings?id=rally");
    await expect(rows(page).first().locator(".score")).toHaveText("92Penalties 0");
    await link(page, "country:DE").first().click();
    await expect(summary(page)).toContainText("in country:DE");
    await expectPlaces(page, /^1$/, 8);
    await enter(page, "Segment", "");
    await expectPlaces(page, /^1$/, 40);
  });

  test("shows a league's cohorts with their moves, and a user's own", async ({ page }) => {
    await page.goto("/#standings?id=league");
    await link(page, "Earlier").click();
    await expect(summary(page)).toContainText("Ended");
    await link(page, "Cohorts").click();
    await expect(page.getByRole("heading", { name: /^Cohort \d · Bronze · 10 entries$/ })).toHaveCount(4);
    await expect(rows(page, "Cohort 1").getByText("Up to Silver")).toHaveCount(3);
    await expectAccessible(page);

    await link(page, "Latest").click();
    await expect(summary(page)).toContainText("Open");
    await enter(page, "Around user", "u87");
    await expect(page.getByRole("heading", { name: /^Cohort of u87 · Silver/ })).toBeVisible();
  });

  test("shows the GraphQL behind a view, which runs as it stands", async ({ page, topmost, browserName }) => {
    await page.goto("/#standings?id=campaign");
    await field(page, "Period").selectOption("All time");
    await expect(summary(page)).toContainText("all-time standings");
    await page.getByText("GraphQL for this view").click();
    const snippet = (name: string) => page.getByRole("figure", { name }).filter({ visible: true });
    const query = await snippet("Operation").locator("pre").innerText();
    const variables = JSON.parse(await snippet("Variables").locator("pre").innerText());
    expect(variables).toMatchObject({ id: "campaign", period: "ALL_TIME" });

    const { leaderboard } = await topmost.run(query, variables);
    await expect(rows(page).locator(".score")).toHaveText(
      leaderboard.standings.entries.nodes.map(({ score }: { score: number }) => score.toLocaleString("en-GB")),
    );

    // Firefox lets no test read the clipboard.
    const canRead = browserName === "chromium";
    if (canRead) await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await snippet("Operation").getByRole("button").click();
    await expect(snippet("Operation").getByRole("button")).toHaveText("Copied");
    if (canRead) expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(query);
  });
});

test.describe("from Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("steps through a Tokyo leaderboard's days in Tokyo's time", async ({ page, topmost }) => {
    await topmost.start();
    await topmost.create({ id: "tokyo", periods: ["DAILY"], timeZone: "Asia/Tokyo", dayStartsAtHour: 4 });
    await topmost.submitAll([
      { leaderboardId: "tokyo", userId: "early", score: 1, at: "2026-03-02T03:59:00+09:00" },
      { leaderboardId: "tokyo", userId: "late", score: 2, at: "2026-03-02T04:00:00+09:00" },
    ]);
    await page.goto("/#standings?id=tokyo");
    await expect(summary(page)).toContainText("Open");
    await field(page, "Day (Asia/Tokyo)").fill("2026-03-02");
    await button(page, "Show").click();
    await expect(summary(page)).toContainText("From 2 Mar 2026, 04:00 · Until 3 Mar 2026, 04:00 (Asia/Tokyo)");
    await expect(rows(page)).toHaveText([/late.*2 Mar 2026, 04:00:00/]);
    await expect(summary(page)).toContainText("Ended");
    await expect(live(page)).toBeHidden();

    await link(page, "Earlier").click();
    await expect(rows(page)).toHaveText([/early/]);
    await link(page, "Later").click();
    await expect(rows(page)).toHaveText([/late/]);
  });
});

test("follows a campaign from upcoming to final, without a reload", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "cup", startsAt: inMs(day) });
  const update = (input: object) => topmost.update({ id: "cup", ...input });
  const states = page.locator(".state");
  await page.goto("/#standings?id=cup");
  await expect(states).toHaveText(["Upcoming", "Upcoming"]);
  await expect(page.getByText("take no scores yet")).toBeVisible();
  await expect(button(page, "Submit a score")).toBeHidden();
  await expect(live(page)).toBeHidden();

  await update({ startsAt: null });
  await topmost.submitAll(scores("cup", 3, (index) => 30 - index));
  await expect(states).toHaveText(["Open", "Open"]);
  await expect(live(page)).toBeVisible();

  await update({ endsAt: inMs(0) });
  await expect(states).toHaveText(["Ended", "Ended"]);
  await expect(live(page)).toBeHidden();
  await expect(link(page, "Final results")).toBeHidden();

  await update({ finalAfterSeconds: 0 });
  await expect(states).toHaveText(["Final", "Final"]);
  await expect(button(page, "Submit a score")).toBeHidden();

  await topmost.run(`mutation { removeEntry(input: {leaderboardId: "cup", userId: "p2"}) { removedCount } }`);
  await link(page, "Final results").click();
  await expect(rows(page, "Final results").locator(".rank")).toHaveText(["1", "3"]);
  await expectAccessible(page);
});

test("pages final results by position, and finds a user past the thousandth", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "cup", endsAt: inMs(-day) });
  const inputs = scores("cup", 1010, (index) => -index).map((input) => ({ ...input, at: inMs(-2 * day) }));
  await topmost.submitAll(inputs.slice(0, 1000));
  await topmost.submitAll(inputs.slice(1000));
  await topmost.run(`mutation {
    updateLeaderboard(input: {id: "cup", finalAfterSeconds: 0}) { __typename }
    removeEntry(input: {leaderboardId: "cup", userId: "p2"}) { __typename }
  }`);
  const ranks = rows(page, "Final results").locator(".rank");
  await page.goto("/#standings?id=cup&show=results");
  await expect(page.getByText("1–50 of 1,010")).toBeVisible();
  await expect(ranks).toHaveCount(49);
  await link(page, "Next").click();
  await expect(ranks.first()).toHaveText("51");
  await enter(page, "From position", "1003");
  await expect(ranks.first()).toHaveText("1,003");
  await enter(page, "Around user", "p1009");
  await expect(ranks).toHaveText(["1,005", "1,006", "1,007", "1,008", "1,009", "1,010"]);
  await enter(page, "Around user", "p2");
  await expect(page.getByText("p2 has no entry here")).toBeVisible();
});

test("keeps a half-typed user id when other standings take over", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "days", periods: ["DAILY"] });
  await page.goto("/#standings?id=days");
  await expect(summary(page)).toContainText("Open");
  await field(page, "Around user").fill("an");
  await link(page, "Earlier").click();
  await expect(summary(page)).toContainText("Ended");
  await expect(field(page, "Around user")).toHaveValue("an");
});

test("a key for scores sees who can read, but not who is hidden, and edits no team", async ({ page, topmost }) => {
  const secret = "a-secret-for-the-scope-scores";
  await topmost.start(...credentialFlags, `--scoped-key=game:scores:${secret}`);
  await topmost.create({ id: "cup", teamPrefix: "guild:" });
  await topmost.run(`mutation { setHidden(input: {leaderboardId: "cup", userId: "bob", hidden: true}) { hidden } }`);
  await topmost.submit("cup", "bob", 1);
  await page.goto("/#standings?id=cup&segment=guild:red&around=bob");
  await enter(page, "Key", secret);
  await expect(page.locator(".terms")).toHaveText("Visible to any signed-in user");
  await expect(page.getByText("bob has no entry here, or is hidden.")).toBeVisible();

  await submitScore(page, "ann", "5");
  await expect(page.getByText("This key cannot tell whether ann is new here, or hidden.")).toBeVisible();
  await page.locator("summary", { hasText: "More" }).click();
  await field(page, "Segments").fill("guild:red");
  await button(page, "Submit").click();
  await expect(notice(page)).toContainText("The entry is in guild:red.");
  await enter(page, "Segment", "");
  await link(page, "Teams").click();
  await expect(rows(page, "Teams")).toHaveText([/guild:red5/]);
  await expect(button(page, "Edit guild:red")).toBeHidden();
});

test("finds a dense rank, which is no position", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "dense", ties: "DENSE" });
  await topmost.submitAll(scores("dense", 200, (index) => 100 - Math.floor(index / 7)));
  await page.goto("/#standings?id=dense");
  await enter(page, "From rank", "13");
  await expect(rows(page).first()).toContainText(/^13.*p85/);
});

test("charts the spread, with exact cut-offs that lead to their rows", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "big", ties: "SHARED" });
  await topmost.submitAll(scores("big", 999, (index) => 999 - index));
  await topmost.submit("big", "cheat", 9_000_000);
  await page.goto("/#standings?id=big");
  await expect(page.getByRole("img", { name: "Scores between 1 and 9,000,000, by position" })).toBeVisible();
  await expect(rows(page, "Cut-offs").locator("th, td")).toHaveText(
    [
      ["Best", "1", "9,000,000"],
      ["Top 1%", "10", "991"],
      ["Top 10%", "100", "901"],
      ["Top 50%", "500", "501"],
      ["Worst", "1,000", "1"],
    ].flat(),
  );
  await link(page, "Top 10%").click();
  await expectPlaces(page, /^100$/, 50);
});

test("cuts no id, name or score short, wide or narrow", async ({ page, topmost }) => {
  const id = "0f2a7321-3e8a-4e6f-b68c-5b8878ae8e3b";
  await topmost.start();
  const tiebreakers = ["Goal difference", "Goals", "Fair play"].map((name) => ({ name, order: "HIGHEST_FIRST" }));
  await topmost.create({ id, name: "W".repeat(512), tiebreakers });
  await topmost.run(`mutation { updateProfile(input: {userId: "${id}", name: "${"W".repeat(512)}"}) { __typename } }`);
  await topmost.submitAll([
    { leaderboardId: id, userId: id, score: 7_654_321, tiebreakers: [1, 2, 3], segments: [id] },
    { leaderboardId: id, userId: "most", score: Number.MAX_SAFE_INTEGER, tiebreakers: [1, 2, 3] },
  ]);
  await page.goto(`/#standings?id=${id}`);
  await expect(rows(page).last()).toContainText(id);
  const overflowing = () =>
    page.locator("table").evaluateAll((tables) =>
      tables
        .flatMap((table) => [table.parentElement, ...table.querySelectorAll("td, .identity")])
        .filter((element) => element && element.scrollWidth > element.clientWidth)
        .map((element) => element?.className),
    );
  expect(await overflowing()).toEqual([]);
  await expectAccessible(page);
  expect(await overflowing()).toEqual([]);
});

test("cuts a month's times to the leaderboard's own", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({
    id: "cup",
    periods: ["MONTHLY"],
    startsAt: "2026-03-05T00:00:00Z",
    endsAt: "2026-03-09T00:00:00Z",
  });
  await page.goto("/#standings?id=cup");
  await expect(summary(page)).toContainText("From 5 Mar 2026, 00:00 · Until 9 Mar 2026, 00:00 (UTC)");
});

test("a row can be read at the height of its flash, in either colour scheme", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "cup" });
  await topmost.submit("cup", "ann", 50);
  // Under a name, the id is in the faintest colour.
  await topmost.run(`mutation { updateProfiles(inputs: [{userId: "ann", name: "Ann"}]) { __typename } }`);
  await page.goto("/#standings?id=cup");
  await expect(rows(page)).toHaveText([/Ann/]);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      return animation;
    };
  });
  const calm = await rows(page).evaluate((row) => getComputedStyle(row).backgroundColor);
  await topmost.submit("cup", "ann", 1);
  await expect(rows(page)).not.toHaveCSS("background-color", calm);
  await expectAccessible(page);
});
