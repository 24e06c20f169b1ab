import { expectAccessible } from "./accessibility";
import { dialog, enter, field, fill, link, moderate, notice, rows, segmentsOf, warning } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";
import type { Topmost } from "./topmost";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

function hide(topmost: Topmost, userId: string, hidden: boolean) {
  return topmost.run(`mutation ($input: SetHiddenInput!) { setHidden(input: $input) { hidden } }`, {
    input: { leaderboardId: "cup", userId, hidden },
  });
}

test.beforeEach(({ topmost }) => topmost.start());

test("a correction keeps the scores that came while its form was open", async ({ page, topmost }) => {
  const tiebreakers = ["Goals", "Fouls"].map((name) => ({ name, order: "HIGHEST_FIRST" }));
  const score = () => topmost.submitAll([{ leaderboardId: "cup", userId: "ann", score: 10, tiebreakers: [1, 1] }]);
  const stored = async () => {
    const query = `{ leaderboard(id: "cup") { standings { entry(userId: "ann") { score tiebreakers } } } }`;
    return (await topmost.run(query)).leaderboard.standings.entry;
  };
  await topmost.create({ id: "cup", tiebreakers });
  await score();
  await page.goto("/#standings?id=cup");
  await moderate(page, "ann", "Correct");
  await button(page, "Correct the score").click();
  await expect(dialog(page).getByRole("alert")).toHaveText("Nothing was edited.");
  await score();
  await enter(dialog(page), "Fouls", "7");
  await expect(notice(page)).toContainText("whose score stays 20.");
  expect(await stored()).toEqual({ score: 20, tiebreakers: [2, 7] });

  await moderate(page, "ann", "Correct");
  await score();
  await enter(dialog(page), "Score", "5");
  await expect(notice(page)).toContainText("Set ann to 5 in the all-time standings of cup, from 30.");
  expect(await stored()).toEqual({ score: 5, tiebreakers: [3, 8] });

  await moderate(page, "ann", "Correct");
  await topmost.run(`mutation { removeEntry(input: {leaderboardId: "cup", userId: "ann"}) { removedCount } }`);
  await enter(dialog(page), "Goals", "9");
  await expect(dialog(page).getByRole("alert")).toHaveText("The entry was removed meanwhile.");
  expect(await stored()).toBeNull();
});

test("a correction of segments keeps one that came while its form was open", async ({ page, topmost }) => {
  const join = (...segments: string[]) =>
    topmost.submitAll([{ leaderboardId: "cup", userId: "ann", score: 1, segments }]);
  await topmost.create({ id: "cup" });
  await join("club:1");
  await page.goto("/#standings?id=cup");
  await moderate(page, "ann", "Correct");
  await join("club:1", "country:FI");
  await dialog(page).getByText("More").click();
  await fill(dialog(page), { Segments: "club:2" });
  await button(page, "Correct the score").click();
  await expect(notice(page)).toContainText("Corrected ann");
  expect(await segmentsOf(topmost, "cup", "ann")).toEqual(["club:2", "country:FI"]);
});

for (const [action, sanctioned] of [
  ["Ban", "banned from"],
  ["Hide", "hidden on"],
] as const) {
  test(`asks before it lets a name typed as an id be ${sanctioned} a leaderboard`, async ({ page, topmost }) => {
    await topmost.create({ id: "cup" });
    await topmost.submit("cup", "u1", 1);
    await topmost.run(`mutation { updateProfile(input: {userId: "u1", name: "Amber Otter"}) { __typename } }`);
    const stranger = "Nobody with the id Amber Otter has a name, or an entry in the all-time standings.";
    await page.goto("/#restrictions?id=cup");
    await enter(page, "Any user's id", "Amber Otter");
    await dialog(page).getByRole("radio", { name: action }).check();
    await expect(dialog(page)).toContainText(stranger);
    await expect(dialog(page).locator("form:invalid")).toHaveCount(1);
    await expectAccessible(page);

    await dialog(page).getByRole("checkbox", { name: "It is the right id" }).check();
    await button(page, `${action} the user`).click();
    await expect(warning(page)).toHaveText(`Amber Otter is ${sanctioned} cup. ${stranger}`);
  });
}

test("shows the moves that were made, after a correction in a settled week", async ({ page, topmost }) => {
  const league = { tiers: ["Bronze", "Silver"], size: 3, promote: 1, demote: 1 };
  await topmost.create({ id: "cup", periods: ["WEEKLY"], league });
  await topmost.submitAll([
    { leaderboardId: "cup", userId: "ann", score: 20, at: daysAgo(14) },
    { leaderboardId: "cup", userId: "bob", score: 10, at: daysAgo(14) },
    { leaderboardId: "cup", userId: "ann", score: 1 },
  ]);
  await page.goto(`/#standings?id=cup&show=cohorts&at=${daysAgo(14)}`);
  await moderate(page, "bob", "Correct");
  await enter(dialog(page), "Score", "30");
  await expect(rows(page, "Cohort 1").locator(".main")).toHaveText([/bob$/, /annUp to Silver$/]);
});

test("shows league moves in final results, and warns against paying from the ranking", async ({ page, topmost }) => {
  const league = { tiers: ["Bronze", "Silver"], size: 2, promote: 1, demote: 1 };
  await topmost.create({ id: "cup", periods: ["WEEKLY"], league });
  const scores = (at: string, ...userIds: string[]) =>
    userIds.map((userId, index) => ({ leaderboardId: "cup", userId, score: 9 - index, at }));
  await topmost.submitAll([...scores(daysAgo(21), "ann", "cy", "bob"), ...scores(daysAgo(14), "ann", "bob", "cy")]);
  await topmost.update({ id: "cup", finalAfterSeconds: 0 });
  await page.goto(`/#standings?id=cup&at=${daysAgo(14)}`);
  await expect(page.getByText("Do not award prizes from this list")).toBeVisible();
  await expectAccessible(page);
  await link(page, "the final results").click();
  await expect(rows(page, "Final results")).toHaveText([
    /annSilver9/,
    /bobDown to BronzeSilver8/,
    /cyUp to SilverBronze7/,
  ]);
  await expect(page.getByText("Do not award prizes")).toBeHidden();
  await expectAccessible(page);
});

test("says why a user is not in a list", async ({ page, topmost }) => {
  await topmost.create({ id: "cup", endsAt: daysAgo(1) });
  await topmost.submitAll(
    ["ann", "bob", "cy"].map((userId, index) => ({ leaderboardId: "cup", userId, score: 9 - index, at: daysAgo(2) })),
  );
  await hide(topmost, "bob", true);
  await topmost.update({ id: "cup", finalAfterSeconds: 0 });
  await hide(topmost, "bob", false);
  await hide(topmost, "cy", true);
  await page.goto("/#standings?id=cup&show=results");
  for (const [userId, reason] of [
    ["bob", "bob has rank 2 overall, but is not in the final results."],
    ["cy", "cy is hidden, with a score of 7 here."],
    ["Dee", "Dee has no entry here. Users are found by their id, not their name."],
  ] as const) {
    await enter(page, "Around user", userId);
    await expect(page.locator(".empty p")).toHaveText(reason);
  }
  await fill(page, { Segment: "country:DE" });
  await button(page, "Show").click();
  await enter(page, "Around user", "ann");
  await expect(page.locator(".empty p")).toHaveText("ann has rank 1 overall, but is not in this segment.");
  await expect(field(page, "Segment")).toHaveValue("country:DE");
});
