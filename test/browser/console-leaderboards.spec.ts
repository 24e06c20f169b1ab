import { expectAccessible } from "./accessibility";
import { dialog, enter, field, fill, link, live, notice, rows, settingsOf, submitScore } from "./console-kit";
import { expect, test } from "./fixtures";
import { button, holdRequest, loseReply } from "./page-kit";

test.beforeEach(({ topmost }) => topmost.start());

test("leads from an empty store to a first score", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Create your first leaderboard" })).toBeVisible();
  await expectAccessible(page);
  await enter(page, "Id", "arena ");
  await expect(notice(page)).toHaveText("Created arena.");
  await expect(page.getByText("Nobody has scored here yet.")).toBeVisible();
  await submitScore(page, "first", "100");
  await expect(rows(page)).toHaveText([/first.*100/]);
});

test("creates a leaderboard with every setting, and keeps the form after a refusal", async ({ page, topmost }) => {
  await page.goto("/#create");
  await page.getByText("Tiebreakers, which").click();
  const choices = {
    "A new score": "BEST",
    Order: "LOWEST_FIRST",
    Ties: "DENSE",
    "Order of tiebreaker 2": "LOWEST_FIRST",
    "Main period": "WEEKLY",
    "Weeks start on": "SUNDAY",
    "Unit of final after": "hours",
  };
  for (const [label, choice] of Object.entries(choices)) await field(page, label).selectOption(choice);
  await page.getByRole("checkbox", { name: "All time" }).check();
  await page.getByRole("checkbox", { name: "Users may submit their own scores" }).check();
  await fill(page, {
    Id: "cup",
    Name: "The cup",
    "Tiebreaker 1": "Goals",
    "Tiebreaker 2": "Fouls",
    "Time zone": "Europe/Berlin",
    "Days start at hour": "4",
    "Starts (Europe/Berlin)": "2099-01-01T12:00",
    "Ends (Europe/Berlin)": "2099-07-01T12:00",
    "Final after": "6",
    Retention: "30",
    "Lowest score": "-0.5",
    "Highest score": "600",
    "Scores a minute, per user": "10",
    Tiers: "Bronze\n Silver \n",
    "Seats in a cohort": "1",
    Promoted: "3",
    Demoted: "2",
  });
  await button(page, "Create").click();
  await expect(page.locator("form").getByRole("alert")).toContainText(/^Seats in a cohort: .*BAD_USER_INPUT/);
  await enter(page, "Seats in a cohort", "20");
  await expect(notice(page)).toHaveText(
    "Created The cup (cup). It will be deleted on 31 Jul 2099, 12:00 (Europe/Berlin).",
  );

  const all = `name operator order ties tiebreakers { name order } periods timeZone dayStartsAtHour weekStartsOn
    startsAt endsAt finalAfterSeconds retentionSeconds clientWrites limits { min max perMinute }
    league { tiers size promote demote }`;
  const created = await settingsOf(topmost, "cup", all);
  expect(created).toEqual({
    name: "The cup",
    operator: "BEST",
    order: "LOWEST_FIRST",
    ties: "DENSE",
    tiebreakers: [
      { name: "Goals", order: "HIGHEST_FIRST" },
      { name: "Fouls", order: "LOWEST_FIRST" },
    ],
    periods: ["WEEKLY", "ALL_TIME"],
    timeZone: "Europe/Berlin",
    dayStartsAtHour: 4,
    weekStartsOn: "SUNDAY",
    startsAt: "2099-01-01T11:00:00.000Z",
    endsAt: "2099-07-01T10:00:00.000Z",
    finalAfterSeconds: 6 * 3600,
    retentionSeconds: 30 * 86_400,
    clientWrites: true,
    limits: { min: -0.5, max: 600, perMinute: 10 },
    league: { tiers: ["Bronze", "Silver"], size: 20, promote: 3, demote: 2 },
  });

  await link(page, "Settings").click();
  await expect(field(page, "Ends (Europe/Berlin)")).toHaveValue("2099-07-01T12:00");
  await expect(page.getByText("Goals (highest first), Fouls (lowest first)")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(notice(page)).toHaveText("Nothing to change in The cup (cup).");
  expect(await settingsOf(topmost, "cup", all)).toEqual(created);
});

test("two tabs edit one leaderboard, and neither undoes the other", async ({ page, context, topmost }) => {
  await topmost.create({ id: "cup", endsAt: "2099-01-01T00:00:30.123Z", limits: { max: 9 } });
  const other = await context.newPage();
  await other.goto("/#settings?id=cup");
  await field(other, "Name").fill("Renamed");

  await page.bringToFront();
  await page.goto("/#settings?id=cup");
  await enter(page, "Highest score", "");
  await expect(notice(page)).toHaveText("Saved the settings of cup.");

  await other.bringToFront();
  await button(other, "Save").click();
  await expect(notice(other)).toHaveText("Saved the settings of Renamed (cup).");
  await expect(field(other, "Highest score")).toHaveValue("");
  expect(await settingsOf(topmost, "cup", "name endsAt limits { max }")).toEqual({
    name: "Renamed",
    endsAt: "2099-01-01T00:00:30.123Z",
    limits: null,
  });
  await page.bringToFront();
  await expect(field(page, "Name")).toHaveValue("Renamed");
});

test("publishes a leaderboard only after a warning, and restricts one at once", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  await page.goto("/#settings?id=cup");
  const readers = field(page, "Visible to");
  const stored = () => settingsOf(topmost, "cup", "visibility cacheSeconds");
  await expect(readers).toHaveValue("SIGNED_IN");
  await readers.selectOption("Anyone");
  await enter(page, "Seconds in a cache", "5");
  await expect(page.getByRole("dialog")).toContainText("Anyone can then read its names, scores and metadata");
  expect(await stored()).toEqual({ visibility: "SIGNED_IN", cacheSeconds: null });
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("Saved the settings of cup.");
  expect(await stored()).toEqual({ visibility: "PUBLIC", cacheSeconds: 5 });
  await expect(readers).toHaveValue("PUBLIC");

  // The form follows a change made elsewhere, so that saving it does not publish again.
  await topmost.run(`mutation { updateLeaderboard(input: { id: "cup", visibility: SIGNED_IN }) { __typename } }`);
  await expect(readers).toHaveValue("SIGNED_IN");
  await readers.selectOption("Users whose token lists it");
  await enter(page, "Seconds in a cache", "");
  await expect.poll(stored).toEqual({ visibility: "RESTRICTED", cacheSeconds: null });
});

test("a change whose reply was lost can be taken back", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  await page.goto("/#settings?id=cup");
  const box = page.getByRole("checkbox", { name: "Users may submit their own scores" });
  await box.check();
  await loseReply(page, "UpdateLeaderboard");
  await button(page, "Save").click();
  await expect(box).toHaveAttribute("checked"); // the default, which follows the server
  await box.uncheck();
  await button(page, "Save").click();
  await expect(notice(page)).toHaveText("Saved the settings of cup.");
  expect(await settingsOf(topmost, "cup", "clientWrites")).toEqual({ clientWrites: false });
});

test("keeps what is typed while a save is under way", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  await page.goto("/#settings?id=cup");
  const box = page.getByRole("checkbox", { name: "Users may submit their own scores" });
  const release = await holdRequest(page, "mutation UpdateLeaderboard");
  await enter(page, "Name", "Cup");
  await fill(page, { "Highest score": "90" });
  await box.check();
  await release();
  await expect(notice(page)).toHaveText("Saved the settings of Cup (cup).");
  await expect(field(page, "Highest score")).toHaveValue("90");
  await expect(box).toBeChecked();

  // What was saved follows other people's changes again.
  await topmost.run(`mutation { updateLeaderboard(input: { id: "cup", name: "Renamed" }) { __typename } }`);
  await expect(field(page, "Name")).toHaveValue("Renamed");
  await button(page, "Save").click();
  await expect(notice(page)).toHaveText("Saved the settings of Renamed (cup).");
  expect(await settingsOf(topmost, "cup", "clientWrites limits { max }")).toEqual({
    clientWrites: true,
    limits: { max: 90 },
  });
});

test("asks before a setting deletes standings, or the whole leaderboard", async ({ page, topmost }) => {
  await topmost.create({ id: "days", periods: ["DAILY"] });
  await page.goto("/#settings?id=days");
  await enter(page, "Retention", "7");
  await expect(dialog(page)).toContainText(/Standings that ended before .* are deleted at once/);
  await button(page, "Cancel").click();
  expect(await settingsOf(topmost, "days", "retentionSeconds")).toEqual({ retentionSeconds: null });
  await button(page, "Save").click();
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("Saved the settings of days.");
  await expect(field(page, "Retention")).toHaveValue("7");

  await enter(page, "Retention", "8");
  await expect(notice(page)).toHaveText("Saved the settings of days.");
  await expect(field(page, "Retention")).toHaveValue("8");
  expect(await settingsOf(topmost, "days", "retentionSeconds")).toEqual({ retentionSeconds: 8 * 86_400 });

  await field(page, "Ends (UTC)").fill("2026-01-01T00:00");
  await button(page, "Save").click();
  await expect(dialog(page)).toContainText("The whole leaderboard is deleted at once");
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("days is past its retention, and is deleted.");
  await expect(page.getByRole("heading", { name: "No such leaderboard" })).toBeVisible();
});

test("asks before it deletes, names what goes, and survives a lost reply", async ({ page, topmost }) => {
  await topmost.create({ id: "keep" });
  await topmost.create({ id: "old", name: "Old cup", periods: ["ALL_TIME", "WEEKLY"] });
  await topmost.submit("old", "ann", 1);
  await page.goto("/#settings?id=old");
  await button(page, "Delete…").dblclick();
  await expect(dialog(page)).toContainText(/Delete Old cup \(old\)\?.*All time: 1 entry.*Weekly: 1 entry/);
  await expectAccessible(page);
  expect(await settingsOf(topmost, "old", "id")).not.toBeNull();

  await loseReply(page, "DeleteLeaderboard");
  await button(page, "Delete for good").click();
  await expect(dialog(page).getByRole("alert")).toContainText("also undoes a leaderboard created under this id since");
  await button(page, "Delete for good").click();
  await expect(notice(page)).toHaveText("Old cup (old) is gone already.");
  await expect(page.locator("tbody tr")).toHaveText([/keep/]);
});

test("reads a page of leaderboards at a time, and finds one by the start of its id", async ({ page, topmost }) => {
  const creations = Array.from(
    { length: 120 },
    (_, index) => `b${index}: createLeaderboard(input: {id: "level-${100 + index}", operator: ADD}) { __typename }`,
  );
  await topmost.run(`mutation { ${creations.join(" ")} }`);
  const names = page.locator("tbody a");
  await page.goto("/");
  await expect(names).toHaveCount(50);
  await expectAccessible(page);
  await link(page, "Next").click();
  await expect(names.first()).toHaveText("level-150");
  await field(page, "Id starts with").pressSequentially("level-21");
  await expect(names).toHaveCount(10);
  await link(page, "level-215").click();
  await expect(page.getByRole("heading", { name: "level-215" })).toBeVisible();
  await page.goBack();
  await expect(field(page, "Id starts with")).toHaveValue("level-21");

  await topmost.create({ id: "level-21x" });
  await expect(names).toHaveCount(11);
});

test("a link with a damaged cursor leads on to the first page", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  for (const [place, first] of [
    ["#leaderboards?after=junk", link(page, "cup")],
    ["#restrictions?id=cup&after=junk", page.getByText("Nobody here is banned or hidden.")],
  ] as const) {
    await page.goto(`/${place}`);
    await expect(page.getByText("is not a cursor")).toBeVisible();
    await link(page, "First").click();
    await expect(first).toBeVisible();
  }
});

test("notices a leaderboard that is deleted and created again elsewhere", async ({ page, topmost }) => {
  await topmost.create({ id: "cup" });
  await page.goto("/#standings?id=cup");
  await expect(live(page)).toBeVisible();
  await topmost.run(`mutation { deleteLeaderboard(id: "cup") { deletedId } }`);
  await expect(page.getByText("has expired, was deleted or was never created")).toBeVisible();
  await topmost.create({ id: "cup", periods: ["DAILY"] });
  await topmost.submit("cup", "ann", 1);
  await expect(rows(page)).toHaveText([/ann/]);
  await expect(live(page)).toBeVisible();
});
