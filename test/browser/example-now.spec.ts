import { expect, items, mine, press, signIn, test, top, view } from "./example";
import { calendarWithMidnightAt, calmCalendar } from "./midnight";
import type { Topmost } from "./topmost";

const earn = "Earn 100 points";
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

function join(topmost: Topmost, userId: string, guild: string) {
  return topmost.run("mutation ($input: SetSegmentsInput!) { setSegments(input: $input) { segments } }", {
    input: { leaderboardId: "season", userId, segments: ["country:DE", guild] },
  });
}

for (const open of [true, false]) {
  test(`a player's points go to their guild, ${open ? "in open mode" : "with credentials"}`, async ({
    page,
    topmost,
    secured,
  }) => {
    await topmost.start(...(open ? [] : secured));
    await topmost.create({ id: "season", teamPrefix: "guild:", clientWrites: true });
    await topmost.run(`mutation { updateTeams(inputs: [{id: "guild:owls", name: "Night Owls"}]) { __typename } }`);
    const rivals = Array.from({ length: 10 }, (_, i) => ({ userId: `r${i}`, score: 120, segments: [`guild:${i}`] }));
    const scores = [...rivals, { userId: "bo", score: 50, segments: ["guild:owls"] }];
    await topmost.submitAll(scores.map((score) => ({ leaderboardId: "season", ...score })));
    await page.goto("/guild");
    if (!open) await expect(page.getByText("Sign in to see the guild season.")).toBeVisible();
    await signIn(page, "ann", open ? "" : undefined);
    await expect(page.getByText("You are in no guild.")).toBeVisible();

    await join(topmost, "ann", "guild:owls");
    await expect(items(page, "Best guilds").nth(10)).toHaveText("11Night Owls(yours)50");
    await press(page, earn);
    await expect(items(page, "Best guilds").first()).toHaveText("1Night Owls(yours)150");
    await expect(items(page, "Your guild's members")).toHaveText(["1ann(you)100", "2bo50"]);

    await join(topmost, "ann", "guild:3");
    await expect(items(page, "Your guild's members")).toHaveText(["1r3120", "2ann(you)100"]);
  });
}

test("the last seven days have arrows, which follow a score", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  const settings = { periods: ["ROLLING"], rollingDays: 7, rankMovement: true, clientWrites: true };
  await topmost.create({ id: "steps", ...settings, ...calmCalendar() });
  await topmost.submitAll([
    { leaderboardId: "steps", userId: "bo", score: 900, at: daysAgo(7) },
    { leaderboardId: "steps", userId: "bo", score: 10, at: daysAgo(6) },
    { leaderboardId: "steps", userId: "cy", score: 80, at: daysAgo(2) },
    { leaderboardId: "steps", userId: "ann", score: 5, at: daysAgo(1) },
  ]);
  await page.goto("/steps");
  await signIn(page, "ann");
  await expect(items(page, "The last 7 days")).toHaveText(["1▲1cy80", "2▼1bo10", "3ann(you)5"]);
  await press(page, earn);
  await expect(items(page, "The last 7 days")).toHaveText(["1▲2ann(you)105", "2cy80", "3▼2bo10"]);
  await expect(mine(page).getByRole("img", { name: "up 2 since yesterday" })).toBeVisible();

  await expect(page.getByText("Arrows show who has moved")).toBeVisible();
  await topmost.run(`mutation { updateLeaderboard(input: {id: "steps", rankMovement: false}) { __typename } }`);
  await expect(items(page, "The last 7 days")).toHaveText(["1ann(you)105", "2cy80", "3bo10"]);
  await expect(page.getByText("Arrows show who has moved")).toBeHidden();
});

test("a guest's view makes a product popular", async ({ page, topmost, secured }) => {
  await topmost.start(...secured);
  await topmost.run(`mutation {
    configureHistoryList(input: {id: "default", popularDays: 7}) { __typename }
    updateItems(inputs: [{itemId: "p1", title: "Amber Lamp"}]) { __typename }
    recordViews(inputs: [{userId: "bo", itemId: "p1"}, {userId: "cy", itemId: "p1"}]) { __typename }
  }`);
  await page.goto("/shop");
  await expect(page.getByText("Nothing to show yet.")).toBeVisible();
  await view(page, "Amber Lamp");
  await expect(items(page, "Popular now")).toHaveText(["Amber Lamp3 viewers"]);

  await topmost.run(`mutation { configureHistoryList(input: {id: "default", popularDays: null}) { __typename } }`);
  await expect(page.getByText("Popular now")).toBeHidden();
});

test("a day and a week turn over under open pages", async ({ page, openTab, topmost }, testInfo) => {
  test.slow();
  const zones = testInfo.outputPath("zones");
  topmost.env.ZONEINFO = zones;
  await topmost.start();
  await page.goto("/");
  await signIn(page, "ann", "");
  const league = await openTab("/league");
  const tiers = { tiers: ["Bronze", "Silver"], size: 4, promote: 1, demote: 0 };

  // A machine that was too slow to show the scores before midnight gets a later one.
  for (let lead = 8000, midnight = 0; Date.now() >= midnight; lead *= 2) {
    await topmost.run(`mutation {
      a: deleteLeaderboard(id: "campaign") { deletedId }
      b: deleteLeaderboard(id: "league") { deletedId }
    }`);
    midnight = Date.now() + lead;
    const calendar = calendarWithMidnightAt(midnight, zones);
    await topmost.create({ id: "campaign", periods: ["DAILY"], finalAfterSeconds: 0, ...calendar });
    await topmost.create({ id: "league", periods: ["WEEKLY"], league: tiers, ...calendar });
    for (const id of ["campaign", "league"]) await topmost.submit(id, "ann", lead);
    for (const row of [top(page), items(league, "Going up")]) {
      const scored = row.filter({ hasText: lead.toLocaleString("en-GB") });
      await expect.poll(async () => Date.now() >= midnight || (await scored.count()) === 1).toBe(true);
    }
  }

  await expect(items(page, "Yesterday's winners")).toHaveText([/^1ann/], { timeout: 90_000 });
  await expect(top(page)).toHaveCount(0);
  await expect(league.getByText("Earn points to join a group in Silver.")).toBeVisible();
  await expect(league.getByRole("timer")).toContainText("This week ends in 6d");
});
