import { expectAccessible } from "./accessibility";
import {
  dialog,
  enter,
  field,
  fill,
  fillScore,
  link,
  moderate,
  notice,
  rows,
  submitScore,
  summary,
  warning,
} from "./console-kit";
import { expect, test } from "./fixtures";
import { button, loseReply } from "./page-kit";

test.beforeEach(({ topmost }) => topmost.start("--demo"));

test("a double click submits once, and says for whom and in which standings", async ({ page, topmost }) => {
  await page.goto("/#standings?id=campaign&period=WEEKLY");
  await expect(summary(page)).toContainText("weekly standings");
  const before = await topmost.scoreOf("campaign", "u87");
  await fillScore(page, "u87", "50000");
  await expectAccessible(page);
  await button(page, "Submit").dblclick();

  await expect(notice(page)).toHaveText(
    /^Submitted 50,000 for Silver Marten \(u87\) to Treasure hunt \(campaign\)\. Now rank 1 overall, with 50,\d+, in the weekly standings from /,
  );
  expect(await topmost.scoreOf("campaign", "u87")).toBe(before + 50_000);
});

test("a score whose reply was lost counts once, and the same score afterwards counts again", async ({
  page,
  topmost,
}) => {
  await page.goto("/#standings?id=arena");
  await fillScore(page, "ann", "5");
  await loseReply(page, "Submit");
  await button(page, "Submit").click();
  await expect(dialog(page).getByRole("alert")).toHaveText(/did not answer.*Pressing again is safe/);
  expect(await topmost.scoreOf("arena", "ann")).toBe(5);

  await button(page, "Cancel").click();
  await submitScore(page, "ann", "5");
  await expect(notice(page)).toContainText("5 for ann had reached Arena (arena) already, and counts once.");
  expect(await topmost.scoreOf("arena", "ann")).toBe(5);

  await submitScore(page, "ann", "5");
  await expect(notice(page)).toContainText("Now rank 121 overall, with 10,");
});

test("says that a score which is not the user's best changed nothing", async ({ page, topmost }) => {
  await topmost.create({ id: "best", operator: "BEST", periods: ["ALL_TIME", "MONTHLY"] });
  for (const period of ["ALL_TIME", "MONTHLY"]) {
    await page.goto(`/#standings?id=best&period=${period}`);
    await expect(summary(page)).toContainText(period === "MONTHLY" ? "monthly" : "all-time");
    await topmost.submit("best", "ann", 9);
    await submitScore(page, "ann", "5");
    await expect(warning(page)).toContainText("It did not change their score: still rank 1 overall, with 9,");
  }
});

test("a pasted id loses its spaces, and a stored one with spaces is told apart", async ({ page, topmost }) => {
  await topmost.submit("arena", "u1 ", 9e6);
  const before = await topmost.scoreOf("arena", "u1");
  await page.goto("/#standings?id=arena");
  await expect(rows(page).first()).toContainText('"u1 "');
  await submitScore(page, "\u200e u1\u00a0 ", "1");
  await expect(notice(page)).toContainText("Amber Otter (u1)");

  await moderate(page, '"u1 "', "Remove");
  await button(page, "Remove for good").click();
  await expect(rows(page).first()).toContainText("Amber Otter");
  expect(await topmost.scoreOf("arena", "u1")).toBe(before + 1);
});

test("asks for tiebreakers, and takes segments and metadata", async ({ page }) => {
  await page.goto("/#standings?id=rally");
  await fillScore(page, "newcomer", "1.5");
  await dialog(page).getByText("More").click();
  await fill(dialog(page), { Segments: "country:FI\nguild:7", Metadata: "replay 12" });
  await enter(dialog(page), "Penalties", "7");
  await expect(rows(page).first()).toContainText(/newcomer.*country:FIguild:7.*1\.5.*7/);
  await button(page, "Moderate newcomer").click();
  await expect(dialog(page)).toContainText("replay 12");
});

test("under earlier standings, a score needs its time and goes there", async ({ page, topmost }) => {
  await topmost.create({ id: "days", periods: ["DAILY"], timeZone: "Asia/Tokyo" });
  await page.goto("/#standings?id=days&at=2026-03-01T16:00:00Z");
  await fillScore(page, "ann", "5");
  await expect(field(page, "Made at (Asia/Tokyo)")).toHaveAttribute("required");
  await field(page, "Made at (Asia/Tokyo)").fill("2026-03-02T00:30");
  await button(page, "Submit").click();
  await expect(notice(page)).toContainText("in the daily standings of 2 Mar 2026.");
  await expect(rows(page)).toHaveText([/ann/]);
  expect(await topmost.scoreOf("days", "ann")).toBe(0);
});

test("says when a late score skips settled or expired standings", async ({ page, topmost }) => {
  const yesterday = new Date(Date.now() - 86_400_000).toISOString();
  const league = { tiers: ["Low"], size: 5, promote: 0, demote: 0 };
  await topmost.create({ id: "days", periods: ["DAILY", "ALL_TIME"], league, retentionSeconds: 3 * 86_400 });
  await topmost.submitAll([
    { leaderboardId: "days", userId: "ann", score: 10, at: yesterday },
    { leaderboardId: "days", userId: "bob", score: 1 },
  ]);
  await page.goto(`/#standings?id=days&at=${yesterday}`);
  for (const [madeAt, outcome] of [
    [yesterday.slice(0, 16), /It skipped the daily standings of .*, which take no more scores/],
    ["2026-01-01T12:00", /It skipped the daily standings of that time, which have expired/],
    ["2099-01-01T12:00", /Now rank 1 overall, with 5,/],
  ] as const) {
    await fillScore(page, "ann", "5");
    await field(page, "Made at (UTC)").fill(madeAt);
    await button(page, "Submit").click();
    await expect(notice(page)).toHaveText(outcome);
  }
});

test("corrects the standings on screen and no others, even for a user with no entry", async ({ page, topmost }) => {
  await topmost.create({ id: "days", periods: ["DAILY"] });
  await topmost.submitAll([
    { leaderboardId: "days", userId: "u87", score: 240, at: new Date(Date.now() - 86_400_000) },
    { leaderboardId: "days", userId: "u87", score: 10 },
  ]);
  await page.goto("/#standings?id=days&around=u87");
  await link(page, "Earlier").click();
  await expect(summary(page)).toContainText("Ended");
  await moderate(page, "Silver Marten (u87)", "Correct");
  await fill(dialog(page), { Score: "5000", Reason: "A lost run" });
  await expectAccessible(page);
  await button(page, "Correct the score").click();
  await expect(notice(page)).toHaveText(
    /^Set Silver Marten \(u87\) to 5,000 in the daily standings of .*, from 240\. Now rank 1\.$/,
  );
  expect(await topmost.scoreOf("days", "u87")).toBe(10);

  await page.setViewportSize({ width: 1280, height: 800 });
  await enter(page, "Around user", "absent");
  await button(page, "Moderate").click();
  await dialog(page).getByRole("radio", { name: "Correct" }).check();
  await enter(dialog(page), "Score", "6000");
  await expect(rows(page).first()).toContainText(/absent.*6,000/);
});

test("hides, bans, reviews and lifts, with reasons", async ({ page }) => {
  await page.goto("/#standings?id=arena");
  await moderate(page, "Cobalt Falcon (u2)", "Ban");
  await enter(dialog(page), "Reason", "Edited the timer");
  await expect(notice(page)).toHaveText("Cobalt Falcon (u2) is banned from Arena (arena).");
  await submitScore(page, "u2", "1");
  await expect(dialog(page).getByRole("alert")).toContainText("FORBIDDEN");
  await button(page, "Cancel").click();

  // The first press hides, and the second must not show again.
  await moderate(page, "Amber Otter (u1)", "Hide");
  await loseReply(page, "SetHidden");
  await enter(dialog(page), "Reason", "Half the record");
  await expect(rows(page).first()).toContainText("Cobalt Falcon");
  await button(page, "Hide the user").click();
  await expect(notice(page)).toHaveText("Amber Otter (u1) is hidden on Arena (arena).");

  await link(page, "Restricted users").click();
  await expect(rows(page, "Restricted users")).toHaveText([
    /u1Hidden Half the record by open, .*\(UTC\)9,850/,
    /u2Banned Edited the timer/,
  ]);
  await moderate(page, "Amber Otter (u1)", "Show");
  await button(page, "Show the user").click();
  await expect(rows(page, "Restricted users")).toHaveCount(1);
  await expectAccessible(page);
  await enter(page, "Any user's id", "u2");
  await dialog(page).getByRole("radio", { name: "Lift ban" }).check();
  await button(page, "Lift the ban").click();
  await expect(page.getByText("Nobody here is banned or hidden.")).toBeVisible();
});

test("removes the user whose row was pressed, though the rows move meanwhile", async ({ page, topmost }) => {
  await page.goto("/#standings?id=campaign&period=ALL_TIME");
  await topmost.submit("campaign", "cheat", 9e6);
  await moderate(page, "cheat", "Remove");
  await topmost.submit("campaign", "champion", 9e7);
  await expect(rows(page).first()).toContainText("champion");
  await expect(dialog(page)).toContainText("Deletes the score of cheat");
  await button(page, "Remove for good").click();
  await expect(notice(page)).toHaveText("Removed 1 entry of cheat from Treasure hunt (campaign).");
  expect(await topmost.scoreOf("campaign", "cheat")).toBe(9e6);

  await moderate(page, "champion", "Remove");
  await field(page, "Remove from").selectOption("all");
  await button(page, "Remove for good").click();
  await expect(notice(page)).toHaveText("Removed 3 entries of champion from Treasure hunt (campaign).");
});

test("works by keyboard alone", async ({ page, topmost }) => {
  await page.goto("/#standings?id=arena");
  const opener = button(page, "Submit a score");
  await expect(opener).toBeVisible();
  for (let tabs = 0; tabs < 30 && !(await opener.evaluate((element) => element.matches(":focus"))); tabs++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expect(field(page, "User id")).toBeFocused();
  await page.keyboard.type("ann");
  await page.keyboard.press("Tab");
  await page.keyboard.type("7\n");
  await expect.poll(() => topmost.scoreOf("arena", "ann")).toBe(7);
  await expect(opener).toBeFocused();
});
