import { field, fill, link, notice, rows, summary } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";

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
