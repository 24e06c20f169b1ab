import { expectAccessible } from "./accessibility";
import { button, dialog, fillScore, live, notice, outage, rows } from "./console-kit";
import { expect, test } from "./fixtures";

test("says that a frozen server does not answer, and heals", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.goto("/#standings?id=arena");
  await expect(live(page)).toBeVisible();
  await fillScore(page, "newcomer", "9000000");
  topmost.freeze();
  await button(page, "Submit").click();
  await expect(outage(page)).toContainText("the server does not answer");
  await expect(live(page)).toBeHidden();
  await expect(dialog(page).getByRole("alert")).toContainText("Pressing again is safe");
  await expect(rows(page)).toHaveCount(50);

  topmost.thaw();
  await expect(outage(page)).toBeHidden();
  await expect(live(page)).toBeVisible();
  await button(page, "Submit").click();
  await expect(notice(page)).toContainText("Now rank 1 with 9,000,000");
});

test("says that Redis is down, also on a page opened meanwhile, and heals", async ({ page, topmost, redis }) => {
  await topmost.start("--demo", ...redis.flags);
  await page.goto("/#standings?id=arena");
  await expect(live(page)).toBeVisible();
  await redis.stop();
  await expect(outage(page)).toContainText("the store does not answer");
  await expect(live(page)).toBeHidden();
  await expect(rows(page)).toHaveCount(50);
  await expectAccessible(page);

  await page.goto("/#standings?id=rally");
  await page.reload();
  await expect(outage(page)).toContainText("the store does not answer");
  await expect(page.getByText("No such leaderboard")).toBeHidden();
  await redis.start();
  await expect(rows(page)).toHaveCount(40);
  await expect(live(page)).toBeVisible();
  await expect(outage(page)).toBeHidden();
});

test("a history goes live again after a restart", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.goto("/#user?id=u87");
  await expect(live(page)).toBeVisible();
  await topmost.stop();
  await expect(outage(page)).toContainText("the server does not answer");
  await expect(live(page)).toBeHidden();

  await topmost.start();
  await topmost.run(`mutation { recordView(input: {userId: "u87", itemId: "fresh"}) { __typename } }`);
  await expect(page.getByRole("listitem").first()).toContainText("fresh");
  await expect(live(page)).toBeVisible();
});

test("starts by itself once the server answers", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.route("/console/rights", (route) => route.abort(), { times: 1 });
  await page.goto("/#standings?id=arena");
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await expect(rows(page)).toHaveCount(50);
});
