import { expect, goTo, items, mine, noAnswer, press, signIn, tapFast, test, top } from "./example";
import { calmCalendar } from "./midnight";
import { button, loseReply } from "./page-kit";
import type { Topmost } from "./topmost";

const earn = "Earn 100 points";
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

function createCampaign(topmost: Topmost, settings = {}) {
  const usual = { id: "campaign", operator: "ADD", periods: ["DAILY", "ALL_TIME"], visibility: "PUBLIC" };
  return topmost.run("mutation ($input: CreateLeaderboardInput!) { createLeaderboard(input: $input) { __typename } }", {
    input: { ...usual, ...calmCalendar(), clientWrites: true, ...settings },
  });
}

const updateCampaign = (topmost: Topmost, settings: object) => topmost.update({ id: "campaign", ...settings });

function scoreYesterday(topmost: Topmost) {
  return topmost.run("mutation ($input: SubmitScoreInput!) { submitScore(input: $input) { changed } }", {
    input: { leaderboardId: "campaign", userId: "bo", score: 7, at: inDays(-1) },
  });
}

test("the top 50 is live, with the user's own row below it", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await createCampaign(topmost);
  for (let i = 0; i < 50; i++) await topmost.submit("campaign", `rival${i}`, 1000 + i);
  await page.goto("/");
  await expect(top(page)).toHaveCount(50);

  await signIn(page, "ann");
  await press(page, earn);
  await expect(top(page).nth(50)).toHaveText("51ann(you)100");
  await topmost.submit("campaign", "ann", 9000);
  await expect(top(page).first()).toHaveText("1ann(you)9,100");
  await expect(top(page)).toHaveCount(50);
});

test("a campaign that is not public asks a visitor to sign in", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await createCampaign(topmost, { visibility: null });
  await topmost.submit("campaign", "bo", 7);
  await page.goto("/");
  await expect(page.getByText("Sign in to see the campaign.")).toBeVisible();
  await signIn(page, "ann");
  await expect(top(page)).toHaveCount(1);
});

test("points count once after a lost reply, on another page and after a reload", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await createCampaign(topmost);
  await page.goto("/");
  await signIn(page, "ann");

  for (const leave of [() => goTo(page, "Shop").then(() => goTo(page, "Campaign")), () => page.reload()]) {
    await loseReply(page, "Earn");
    await press(page, earn);
    await expect(page.getByRole("alert")).toHaveText(noAnswer);
    await leave();
    await press(page, earn);
    await expect(page.getByRole("status")).toHaveText("Those had already counted.");
  }
  expect(await topmost.scoreOf("campaign", "ann")).toBe(200);

  await press(page, earn);
  await expect(mine(page)).toHaveText("1ann(you)300");
});

test("every quick tap earns", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await createCampaign(topmost);
  await page.goto("/");
  await signIn(page, "ann");
  await tapFast(page, earn, 8);
  await expect(page.getByRole("status")).toHaveText("You earned 800 points.");
  await expect(mine(page)).toHaveText("1ann(you)800");
});

test("a campaign begins, has its end moved, ends, and names its final winners", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await createCampaign(topmost, { startsAt: inDays(2.5), endsAt: inDays(9.5), finalAfterSeconds: 2 });
  await page.goto("/");
  await signIn(page, "ann");
  await expect(page.getByRole("timer")).toContainText("Starts in 2d");
  await expect(button(page, earn)).toBeHidden();

  await updateCampaign(topmost, { startsAt: inDays(-0.1) });
  await expect(page.getByRole("timer")).toContainText("Ends in 9d");
  await press(page, earn);
  for (const [userId, score] of Object.entries({ bo: 400, cy: 300, di: 200 })) {
    await topmost.submit("campaign", userId, score);
  }
  await expect(top(page)).toHaveCount(4);
  await expect(page.getByText("Yesterday's winners")).toBeHidden();

  await updateCampaign(topmost, { endsAt: inDays(4.5) });
  await expect(page.getByRole("timer")).toContainText("Ends in 4d");

  // No event marks the end itself, so the page has to see it on the clock.
  await updateCampaign(topmost, { endsAt: new Date(Date.now() + 1500).toISOString() });
  await expect(page.getByText("This has ended.")).toBeVisible();
  await expect(button(page, earn)).toBeHidden();
  await expect(items(page, "Overall top 50")).toHaveCount(4);
  await expect(items(page, "Final winners")).toHaveText(["1bo400", "2cy300", "3di200"]);

  // The ranking closes the gap, but nobody inherits a prize.
  await topmost.run(`mutation { removeEntry(input: {leaderboardId: "campaign", userId: "bo"}) { removedCount } }`);
  await expect(items(page, "Overall top 50")).toHaveText(["1cy300", "2di200", "3ann(you)100"]);
  await expect(items(page, "Final winners")).toHaveText(["2cy300", "3di200"]);
});

test("an ended campaign names no winners before it is final", async ({ page, topmost }) => {
  await topmost.start();
  await createCampaign(topmost, { endsAt: inDays(-0.5) });
  await scoreYesterday(topmost);
  await page.goto("/");
  await expect(items(page, "Overall top 50")).toHaveText(["1bo7"]);
  await expect(page.locator("section", { hasText: "Final winners" })).toContainText("The scores are being checked.");
});

test("yesterday's winners show once they are final", async ({ page, topmost }) => {
  await topmost.start();
  await createCampaign(topmost);
  await scoreYesterday(topmost);
  await page.goto("/");
  await expect(page.getByText("The scores are being checked.")).toBeVisible();
  await updateCampaign(topmost, { finalAfterSeconds: 0 });
  await expect(items(page, "Yesterday's winners")).toHaveText(["1bo7"]);
});

test("yesterday's winners and the campaign's name follow changes", async ({ page, topmost }) => {
  await topmost.start();
  await createCampaign(topmost);
  await topmost.submitAll(
    ["ann", "bo", "cy"].map((userId) => ({ leaderboardId: "campaign", userId, score: 7, at: inDays(-1) })),
  );
  await updateCampaign(topmost, { finalAfterSeconds: 0 });
  await page.goto("/");
  await expect(items(page, "Yesterday's winners")).toHaveText(["1ann7", "2bo7", "3cy7"]);

  await topmost.run(`mutation {
    setHidden(input: {leaderboardId: "campaign", userId: "ann", hidden: true}) { hidden }
    updateProfile(input: {userId: "bo", name: "Bodil"}) { __typename }
    eraseUser(userId: "cy") { userId }
  }`);
  await updateCampaign(topmost, { name: "Autumn cup" });
  await expect(items(page, "Yesterday's winners")).toHaveText(["2Bodil7"]);
  await expect(page.getByRole("heading", { name: "Autumn cup" })).toBeVisible();
});

for (const [period, title] of [
  ["ALL_TIME", "Overall top 50"],
  ["WEEKLY", "Top 50"],
  ["DAILY", "Today's top 50"],
] as const) {
  test(`a campaign that has only the period ${period} shows that`, async ({ page, topmost }) => {
    await topmost.start();
    await createCampaign(topmost, { periods: [period] });
    await topmost.submit("campaign", "bo", 7);
    await page.goto("/");
    await expect(items(page, title)).toHaveText(["1bo7"]);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("the page follows a campaign that is created and deleted", async ({ page, topmost }) => {
  await topmost.start();
  await page.goto("/");
  await expect(page.getByText("There is no campaign.")).toBeVisible();
  await createCampaign(topmost, { name: "Spring cup" });
  await expect(page.getByText("0 taking part")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Spring cup" })).toBeVisible();
  await topmost.run(`mutation { deleteLeaderboard(id: "campaign") { deletedId } }`);
  await expect(page.getByText("There is no campaign.")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("the countdown follows the server's clock, not the device's", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.clock.setSystemTime("2099-01-01");
  await page.goto("/");
  await expect(page.getByRole("timer")).toHaveText(/^Ends in (28|29|30)d \d\d:\d\d:\d\d$/);
});

test("the country is in the URL, so Back and a reload keep it", async ({ page, topmost }) => {
  await topmost.start();
  await createCampaign(topmost);
  await topmost.run(`mutation { submitScores(inputs: [
    {leaderboardId: "campaign", userId: "ann", score: 9, segments: ["country:JP"]}
    {leaderboardId: "campaign", userId: "bo", score: 5, segments: ["country:DE"]}
  ]) { changed } }`);
  await page.goto("/");
  await page.getByLabel("Country").selectOption("Germany");
  await expect(top(page)).toHaveText(["1bo5"]);
  await page.reload();
  await expect(top(page)).toHaveText(["1bo5"]);

  await goTo(page, "League");
  await expect(page).toHaveTitle(/^League/);
  await page.goBack();
  await expect(page.getByLabel("Country")).toHaveValue("DE");
  await expect(top(page)).toHaveText(["1bo5"]);
  await page.goBack();
  await expect(top(page)).toHaveText(["1ann9", "2bo5"]);
});

test("the league shows a user's tier, and who goes up and down", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await topmost.run(
    `mutation ($lastWeek: DateTime) {
      createLeaderboard(input: {
        id: "league", operator: ADD, periods: [WEEKLY], clientWrites: true, visibility: PUBLIC
        league: {tiers: ["Bronze", "Silver", "Gold"], size: 4, promote: 3, demote: 1}
      }) { __typename }
      submitScores(inputs: [${["ann", "bo", "cy", "last", "di"].map(
        (userId) => `{leaderboardId: "league", userId: "${userId}", score: 1, at: $lastWeek}`,
      )}]) { changed }
    }`,
    { lastWeek: inDays(-7) },
  );
  for (const userId of ["bo", "cy", "di"]) await topmost.submit("league", userId, 150);
  await page.goto("/league");
  await signIn(page, "ann");
  await expect(page.getByText("Earn points to join a group in Silver.")).toBeVisible();

  await press(page, earn);
  await expect(page.getByRole("heading", { name: "Silver league" })).toBeVisible();
  await expect(items(page, "Going down")).toHaveText(["4ann(you)100"]);
  await press(page, earn);
  await expect(items(page, "Going up")).toHaveText(["1ann(you)200", "2bo150", "3cy150"]);
  await expect(items(page, "Going down")).toHaveText(["4di150"]);

  await topmost.update({ id: "league", endsAt: (await topmost.run("{ now }")).now });
  await expect(page.getByText("This has ended.")).toBeVisible();
  await expect(page.getByRole("timer")).toBeHidden();
  await expect(button(page, earn)).toBeHidden();
  await expect(items(page, "Going up")).toHaveCount(3);
});

test("a banned user is told in plain words", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await topmost.run(
    `mutation { setBanned(input: {leaderboardId: "campaign", userId: "u87", banned: true}) { banned } }`,
  );
  await page.goto("/");
  await signIn(page, "u87");
  await press(page, earn);
  await expect(page.getByRole("alert")).toHaveText("Your account may not do that.");
});
