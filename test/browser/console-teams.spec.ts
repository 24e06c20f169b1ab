import { expectAccessible } from "./accessibility";
import {
  dialog,
  enter,
  fill,
  fillScore,
  link,
  live,
  notice,
  rows,
  segmentsOf,
  settingsOf,
  stopPolling,
  submitScore,
  summary,
} from "./console-kit";
import { expect, test } from "./fixtures";
import { button, loseReply } from "./page-kit";
import type { Topmost } from "./topmost";

function updateTeam(topmost: Topmost, input: object) {
  return topmost.run("mutation ($input: UpdateTeamInput!) { updateTeams(inputs: [$input]) { __typename } }", { input });
}

test.beforeEach(async ({ topmost }) => {
  await topmost.start();
  await topmost.create({ id: "cup", teamPrefix: "guild:" });
  await topmost.submitAll([
    { leaderboardId: "cup", userId: "ann", score: 10, segments: ["guild:red", "country:FI"] },
    { leaderboardId: "cup", userId: "bob", score: 7, segments: ["guild:blue"] },
    { leaderboardId: "cup", userId: "cy", score: 5, segments: ["guild:blue"] },
  ]);
});

test("ranks teams live, finds one, and leads to its members", async ({ page, topmost }) => {
  await stopPolling(page);
  await page.goto("/#standings?id=cup&around=ann");
  await link(page, "Teams").click();
  await expect(rows(page, "Teams")).toHaveText([/^1.*guild:blue12/, /^2.*guild:red10/]);
  await expect(live(page)).toBeVisible();
  await topmost.submit("cup", "ann", 5);
  await expect(rows(page, "Teams")).toHaveText([/^1.*guild:red15/, /^2.*guild:blue12/]);
  await updateTeam(topmost, { id: "guild:blue", name: "The Blues" });
  await expect(rows(page, "Teams").last()).toContainText("The Blues");
  await expectAccessible(page);

  await enter(page, "Team id", "guild:green");
  await expect(page.getByText("No team with the id guild:green has a score here.")).toBeVisible();
  await enter(page, "Team id", "guild:blue");
  await expect(rows(page, "Teams")).toHaveText([/^2.*The Blues/]);
  await link(page, "The Blues").click();
  await expect(summary(page)).toContainText("in guild:blue");
  await expect(rows(page)).toHaveText([/bob/, /cy/]);
});

test("an edit to a team keeps what changed meanwhile", async ({ page, topmost }) => {
  const [motto, town, hall] = ["motto", "town", "hall"].map((key) => ({ key, value: "old" }));
  await updateTeam(topmost, { id: "guild:red", attributes: [motto] });
  await page.goto("/#standings?id=cup&show=teams");
  await button(page, "Edit guild:red").click();
  await updateTeam(topmost, { id: "guild:red", avatarUrl: "/console/icon.svg", attributes: [motto, town] });
  await button(page, "Add an attribute").click();
  await fill(dialog(page), { "Value 1": "new", "Attribute 2": "hall", "Value 2": "old" });
  await enter(dialog(page), "Name", "The Reds");
  await expect(notice(page)).toHaveText("Saved the profile of The Reds (guild:red).");
  await expect(rows(page, "Teams").last().locator("img")).toHaveAttribute("src", "/console/icon.svg");
  const { standings } = await settingsOf(
    topmost,
    "cup",
    `standings { team(id: "guild:red") { team { attributes { key value } } } }`,
  );
  expect(standings.team.team.attributes).toEqual([{ ...motto, value: "new" }, town, hall]);
});

test("a score joins the segment on screen, and the entry keeps its others", async ({ page, topmost }) => {
  await topmost.run(`mutation {
    setSegments(input: {leaderboardId: "cup", userId: "dee", segments: ["guild:red"]}) { __typename }
  }`);
  await page.goto("/#standings?id=cup&segment=country:FI");
  await submitScore(page, "dee", "1");
  await expect(notice(page)).toContainText("The entry is in country:FI and guild:red.");

  await fillScore(page, "bob", "1");
  await loseReply(page, "Submit");
  await button(page, "Submit").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Pressing again is safe");
  await button(page, "Submit").click();
  await expect(notice(page)).toHaveText(/counts once.*with 8,.*The entry is in country:FI and guild:blue\./);

  await fillScore(page, "cy", "1");
  await dialog(page).getByRole("checkbox", { name: "Put the entry in country:FI" }).uncheck();
  await button(page, "Submit").click();
  await expect(notice(page)).toContainText("Submitted 1 for cy");
  await expect(rows(page)).toHaveText([/ann/, /bob/, /dee/]);

  await enter(page, "Segment", "guild:blue");
  await expect(summary(page)).toContainText("in guild:blue");
  await submitScore(page, "ann", "1");
  await expect(notice(page)).toContainText("The entry is in country:FI and guild:blue.");
});

test("a score that joins today's segment keeps those of the entries in other periods", async ({ page, topmost }) => {
  await topmost.create({ id: "days", periods: ["DAILY", "ALL_TIME"] });
  const at = new Date(Date.now() - 86_400_000);
  await topmost.submitAll([{ leaderboardId: "days", userId: "ann", score: 1, segments: ["club:1"], at }]);
  await page.goto("/#standings?id=days&segment=country:FI");
  await submitScore(page, "ann", "1");
  await expect(notice(page)).toContainText("Submitted 1 for ann");
  expect(await segmentsOf(topmost, "days", "ann")).toEqual(["club:1", "country:FI"]);
});

test("a score does not replace a hidden user's segments, which cannot be read", async ({ page, topmost }) => {
  await topmost.run(`mutation { setHidden(input: {leaderboardId: "cup", userId: "bob", hidden: true}) { hidden } }`);
  await page.goto("/#standings?id=cup&segment=country:FI");
  await submitScore(page, "bob", "1");
  await expect(dialog(page).getByRole("alert")).toContainText("A hidden user's segments do not show.");
  const { leaderboard } = await topmost.run(`{ leaderboard(id: "cup") { restriction(userId: "bob") { score } } }`);
  expect(leaderboard.restriction.score).toBe(7);
});
