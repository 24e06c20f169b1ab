import { expectAccessible } from "./accessibility";
import { dialog, enter, field, fill, link, notice, settingsOf, stopPolling, warning } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";

const day = 86_400;

test.beforeEach(({ topmost }) => topmost.start());

test("creates a leaderboard with seasons, rolling windows, teams and arrows", async ({ page, topmost }) => {
  await page.goto("/#create");
  await expect(field(page, "Days in a season")).toBeHidden();
  await field(page, "Main period").selectOption("Season");
  await page.getByRole("checkbox", { name: "Rolling" }).check();
  await page.getByRole("checkbox", { name: "Arrows" }).check();
  await field(page, "Visible to").selectOption("Anyone");
  await expect(field(page, "Starts (UTC)")).toHaveAttribute("required");
  await fill(page, {
    Id: "steps",
    "Days in a season": "14",
    "Days in a rolling window": "5",
    "Team prefix": "club:",
    "Seconds in a cache": "60",
    "Starts (UTC)": "2026-03-02T00:00",
    "Ends (UTC)": "2099-01-01T00:00",
    Retention: "30",
  });
  await expectAccessible(page);
  await button(page, "Create").click();
  await expect(notice(page)).toHaveText("Created steps. It will be deleted on 31 Jan 2099, 00:00 (UTC).");
  await expect(page.locator(".terms .badge")).toHaveText([
    "Visible to anyone, and cached for 1 minute",
    "Will be deleted on 31 Jan 2099, 00:00 (UTC)",
  ]);
  expect(await settingsOf(topmost, "steps", "periods seasonDays rollingDays teamPrefix rankMovement")).toEqual({
    periods: ["SEASON", "ROLLING"],
    seasonDays: 14,
    rollingDays: 5,
    teamPrefix: "club:",
    rankMovement: true,
  });

  await link(page, "Settings").click();
  await expect(page.locator("dl")).toContainText("A window holds5 days");
  await page.getByRole("checkbox", { name: "Arrows" }).uncheck();
  await button(page, "Save").click();
  await expect(notice(page)).toContainText("Saved");
  expect(await settingsOf(topmost, "steps", "rankMovement")).toEqual({ rankMovement: false });
  await link(page, "Leaderboards").click();
  await expect(page.locator("tbody tr")).toHaveText(/Will be deleted on 31 Jan 2099.*Season, RollingAnyone/);
});

test("says that open mode lets anyone read, whatever the setting", async ({ page, topmost }) => {
  await topmost.create({ id: "staff", visibility: "RESTRICTED" });
  await page.goto("/#standings?id=staff");
  await expect(page.locator(".terms")).toHaveText("Visible to users whose token lists it, but in open mode to anyone");
});

test("does not say that it created an empty leaderboard that exists", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  await page.goto("/#create");
  await enter(page, "Id", "cup");
  await expect(warning(page)).toHaveText("Nothing was created: cup exists already, with these settings.");
});

test("an edit to one limit keeps changes that the page has not seen yet", async ({ page, topmost }) => {
  await topmost.create({ id: "cup", limits: { min: 1, max: 9 } });
  await stopPolling(page);
  await page.goto("/#settings?id=cup");
  await expect(field(page, "Lowest score")).toHaveValue("1");
  await topmost.update({ id: "cup", limits: { min: 2, max: 9, perMinute: 5 }, visibility: "RESTRICTED" });
  await fill(page, { "Highest score": "90" });
  await enter(page, "Final after", "1");
  await expect(dialog(page)).toContainText("Standings become final 1 day after they end");
  await topmost.update({ id: "cup", limits: { min: 3, max: 9, perMinute: 5 } });
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("Saved the settings of cup.");
  expect(await settingsOf(topmost, "cup", "visibility limits { min max perMinute }")).toEqual({
    visibility: "RESTRICTED",
    limits: { min: 3, max: 90, perMinute: 5 },
  });
  await expect(field(page, "Final after")).toBeDisabled();
});

test("says when an end will delete a leaderboard that has a retention", async ({ page, topmost }) => {
  await topmost.create({ id: "cup", periods: ["DAILY"], retentionSeconds: 7 * day });
  await page.goto("/#settings?id=cup");
  await enter(page, "Ends (UTC)", "2099-01-01T00:00");
  await expect(dialog(page)).toContainText("The whole leaderboard will be deleted on 8 Jan 2099, 00:00 (UTC)");
  expect(await settingsOf(topmost, "cup", "endsAt")).toEqual({ endsAt: null });
  await button(page, "Save anyway").click();
  await expect(page.locator(".terms")).toContainText("Will be deleted on 8 Jan 2099");

  // A later deletion needs no asking.
  await enter(page, "Ends (UTC)", "2099-02-01T00:00");
  await expect(notice(page)).toHaveText("Saved the settings of cup. It will be deleted on 8 Feb 2099, 00:00 (UTC).");
});

test("words a refusal as the form does, and drops it at the next save", async ({ page, topmost }) => {
  await topmost.create({ id: "cup", periods: ["DAILY"], finalAfterSeconds: 7 * day });
  await page.goto("/#settings?id=cup");
  const problem = page.locator("form").getByRole("alert");
  await fill(page, { Retention: "36500" });
  await expect(field(page, "Retention")).toHaveJSProperty("validity.rangeOverflow", true);
  await field(page, "Unit of retention").selectOption("hours");
  await expect(field(page, "Retention")).toHaveJSProperty("validity.rangeOverflow", false);

  await enter(page, "Retention", "36");
  await button(page, "Save anyway").click();
  await expect(problem).toContainText("Final after: is 7 days, and must be less than “Retention”, which is 36 hours");
  await enter(page, "Retention", "3600");
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("Saved the settings of cup.");
  await expect(problem).toBeHidden();

  await fill(page, { "Lowest score": "9" });
  await enter(page, "Highest score", "1");
  await expect(problem).toContainText("Highest score: must not be less than “Lowest score”");
});

test("ends an event now, by the server's clock, and only as its dialog said", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  await page.clock.setSystemTime(Date.now() + 365 * day * 1000);
  await page.goto("/#settings?id=cup");
  await button(page, "End now…").click();
  await topmost.update({ id: "cup", retentionSeconds: 7 * day });
  await button(page, "End it").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Its settings have changed meanwhile.");
  await button(page, "Cancel").click();
  await expect(field(page, "Retention")).toHaveValue("7");
  await button(page, "End now…").click();
  await expect(dialog(page)).toContainText("The whole leaderboard will be deleted in 7 days");
  await expectAccessible(page);
  await button(page, "End it").click();
  await expect(notice(page)).toHaveText(/^Ended cup as of .*\. It will be deleted on /);
  expect(await settingsOf(topmost, "cup", "status")).toEqual({ status: "ENDED" });
  await expect(button(page, "End now…")).toBeHidden();
});

test("ends an event whose standings are final as soon as it ends", async ({ page, topmost }) => {
  await topmost.create({ id: "cup", finalAfterSeconds: 0 });
  await page.goto("/#settings?id=cup");
  await button(page, "End now…").click();
  // A machine that stalls for seconds gets a refusal, and presses again.
  await expect(async () => {
    if (await dialog(page).isVisible()) await button(page, "End it").click({ timeout: 5000 });
    await expect(notice(page)).toContainText("Ended cup", { timeout: 5000 });
  }).toPass();
  await expect(page.locator(".state")).toHaveText("Final");
});
