import { expectAccessible } from "./accessibility";
import {
  dialog,
  enter,
  field,
  fill,
  link,
  live,
  moderate,
  notice,
  rows,
  stopPolling,
  submitScore,
  summary,
} from "./console-kit";
import { expect, test } from "./fixtures";
import { calendarWithMidnightAt, calmCalendar } from "./midnight";
import { button } from "./page-kit";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

test("a day and a week turn over under open pages", async ({ page, context, topmost }, testInfo) => {
  test.slow();
  const zones = testInfo.outputPath("zones");
  topmost.env.ZONEINFO = zones;
  await topmost.start();
  const pages = [
    [page, "DAILY"],
    [await context.newPage(), "WEEKLY"],
  ] as const;
  for (const [each] of pages) await stopPolling(each);

  // A machine that was too slow to open the pages before midnight gets a later one.
  let id = "";
  for (let lead = 6000, midnight = 0; Date.now() >= midnight; lead *= 2) {
    midnight = Date.now() + lead;
    id = `cup-${lead}`;
    await topmost.create({ id, periods: ["DAILY", "WEEKLY"], ...calendarWithMidnightAt(midnight, zones) });
    await topmost.submit(id, "ann", 5);
    for (const [each, period] of pages) {
      await each.goto(`/#standings?id=${id}&period=${period}`);
      await expect(each.getByRole("heading", { name: id })).toBeVisible();
      await expect.poll(async () => Date.now() >= midnight || (await rows(each).count()) === 1).toBe(true);
      await field(each, "Around user").fill("half typed");
    }
  }

  for (const [each] of pages) {
    await expect(each.getByText("Nobody has scored here yet.")).toBeVisible({ timeout: 90_000 });
    await expect(field(each, "Around user")).toHaveValue("half typed");
  }
  await topmost.submit(id, "bob", 1);
  for (const [each] of pages) {
    await each.bringToFront();
    await expect(rows(each)).toHaveText([/bob/]);
    await expect(live(each)).toBeVisible();
    await link(each, "Earlier").click();
    await expect(summary(each)).toContainText("Ended");
    await expect(rows(each)).toHaveText([/ann/]);
  }
});

test("steps through rolling windows by their last day, and moderates in one", async ({ page, topmost }) => {
  await topmost.start();
  const calendar = { timeZone: "Europe/Berlin", dayStartsAtHour: 20, startsAt: "2026-03-27T20:00:00+01:00" };
  await topmost.create({ id: "steps", periods: ["ROLLING"], rollingDays: 3, ...calendar });
  // The day that begins on 28 March has 23 hours.
  await topmost.submitAll([
    { leaderboardId: "steps", userId: "ann", score: 5, at: "2026-03-27T21:00:00+01:00" },
    { leaderboardId: "steps", userId: "bob", score: 3, at: "2026-03-29T21:00:00+02:00" },
  ]);
  await page.goto("/#standings?id=steps");
  await expect(summary(page)).toContainText("Open");
  await submitScore(page, "cy", "1");
  await expect(notice(page)).toContainText("Now rank 1 overall, with 1, in the rolling standings of");
  await expect(rows(page)).toHaveText([/cy/]);

  await enter(page, "Last day (Europe/Berlin)", "2026-03-29");
  await expect(summary(page)).toContainText("rolling standings of 27 Mar 2026 to 29 Mar 2026");
  await expect(rows(page)).toHaveText([/ann/, /bob/]);
  await link(page, "Earlier").click();
  await expect(field(page, "Last day (Europe/Berlin)")).toHaveValue("2026-03-28");
  await expect(rows(page)).toHaveText([/ann/]);
  await link(page, "Earlier").click();
  await expect(field(page, "Last day (Europe/Berlin)")).toHaveValue("2026-03-27");
  await expect(link(page, "Earlier")).toBeHidden();

  await enter(page, "Last day (Europe/Berlin)", "2026-03-29");
  await expect(rows(page)).toHaveCount(2);
  await link(page, "Later").click();
  await expect(rows(page)).toHaveText([/bob/]);
  await moderate(page, "bob", "Correct");
  await expect(dialog(page)).toContainText("The next window would undo a correction.");
  await dialog(page).getByRole("radio", { name: "Remove" }).check();
  await expect(dialog(page)).toContainText("28 Mar 2026 to 30 Mar 2026");
  await expect(field(page, "Remove from")).toContainText("This window, and all later ones");
  await button(page, "Remove for good").click();
  await expect(notice(page)).toHaveText("Removed 2 entries of bob from steps.");
});

test("shows how far each entry has moved since yesterday", async ({ page, topmost }) => {
  await topmost.start();
  await topmost.create({ id: "steps", periods: ["ROLLING"], rollingDays: 7, rankMovement: true, ...calmCalendar() });
  const yesterday = { ann: 40, bob: 30, cy: 20, dee: 10 };
  await topmost.submitAll([
    ...Object.entries(yesterday).map(([userId, score]) => ({ leaderboardId: "steps", userId, score, at: daysAgo(1) })),
    { leaderboardId: "steps", userId: "eve", score: 1 },
  ]);
  await page.goto("/#standings?id=steps");
  await expect(rows(page).locator(".movement")).toHaveText(["–", "–", "–", "–", ""]);
  await topmost.submit("steps", "cy", 30);
  await expect(rows(page).locator(".movement")).toHaveText(["▲2", "▼1", "▼1", "–", ""]);
  await expect(rows(page).first().getByRole("img", { name: "Up 2 since yesterday" })).toBeVisible();
  await expectAccessible(page);

  await link(page, "Earlier").click();
  await expect(rows(page)).toHaveCount(4);
  await expect(page.locator(".movement")).toHaveCount(0);
});

test("steps through the seasons of a leaderboard with teams, and a save keeps both", async ({ page, topmost }) => {
  const settings = {
    periods: ["SEASON", "ALL_TIME"],
    seasonDays: 14,
    startsAt: "2026-03-02T09:30:00.000Z",
    teamPrefix: "guild:",
  };
  await topmost.start();
  await topmost.create({ id: "ladder", timeZone: "Europe/Berlin", ...settings });
  await topmost.submitAll([
    { leaderboardId: "ladder", userId: "early", score: 1, at: "2026-03-15T23:59:00+01:00", segments: ["guild:red"] },
    { leaderboardId: "ladder", userId: "late", score: 2, at: "2026-03-16T00:00:00+01:00", segments: ["guild:red"] },
  ]);
  await page.goto("/");
  await link(page, "ladder").click();
  await expect(summary(page)).toContainText("Open");
  await field(page, "Day (Europe/Berlin)").fill("2026-03-20");
  await button(page, "Show").click();
  await expect(summary(page)).toContainText("season standings from 16 Mar 2026");
  await expect(rows(page)).toHaveText([/late/]);
  await link(page, "Earlier").click();
  await expect(summary(page)).toContainText("From 2 Mar 2026, 10:30 · Until 16 Mar 2026, 00:00");
  await expect(rows(page)).toHaveText([/early/]);
  await link(page, "Later").click();
  await expect(rows(page)).toHaveText([/late/]);

  await link(page, "Settings").click();
  await expect(page.locator("dl")).toContainText(/A season lasts14 days.*Team prefixguild:/);
  await fill(page, { Name: "The ladder" });
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect(notice(page)).toContainText("The ladder");
  const saved = await topmost.run(`{ leaderboard(id: "ladder") { name ${Object.keys(settings).join(" ")} } }`);
  expect(saved.leaderboard).toEqual({ name: "The ladder", ...settings });
});
