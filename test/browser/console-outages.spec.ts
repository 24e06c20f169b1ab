import { expectAccessible } from "./accessibility";
import { dialog, field, fillScore, link, live, notice, outage, rows, stopPolling, submitScore } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";
import { freePort } from "./processes";
import { Redis } from "./redis";

test("says that a frozen server does not answer, and heals", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.goto("/#standings?id=arena");
  await expect(live(page)).toBeVisible();
  await expect(rows(page)).toHaveCount(50);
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
  await expect(notice(page)).toContainText("Now rank 1 overall, with 9,000,000");
});

test("says that Redis is down, also on a page opened meanwhile, and heals", async ({ page, topmost, redis }) => {
  await topmost.start("--demo", ...redis.flags);
  await page.goto("/#standings?id=arena");
  await expect(live(page)).toBeVisible();
  await expect(rows(page)).toHaveCount(50);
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

test("stays live through a failover, and loses no score", async ({ page, topmost, redis: master }, testInfo) => {
  // A sentinel that finds its machine stalled does nothing for 30 seconds.
  test.slow();
  const patiently = { timeout: 90_000 };
  const replica = new Redis(await freePort(), testInfo.outputPath("replica"));
  const sentinel = new Redis(await freePort(), testInfo.outputPath("sentinel"));
  try {
    master.run("config", "set", "repl-diskless-sync-delay", "0");
    await replica.start("--replicaof", "127.0.0.1", String(master.port));
    await expect.poll(() => replica.run("info", "replication")).toContain("master_link_status:up");
    await sentinel.watch(master);
    const url = `redis://127.0.0.1:${sentinel.port}?master_name=main`;
    await topmost.start("--redis-mode", "sentinel", "--redis-url", url, "--open");
    await topmost.create({ id: "cup" });
    await stopPolling(page);
    await page.goto("/#standings?id=cup");
    await submitScore(page, "ann", "5");
    await expect(rows(page)).toHaveText([/ann5/]);
    await fillScore(page, "bob", "7");

    await expect.poll(() => sentinel.run("sentinel", "failover", "main"), patiently).toBe("OK");
    await expect
      .poll(() => sentinel.run("sentinel", "get-master-addr-by-name", "main"), patiently)
      .toContain(String(replica.port));
    await master.stop();

    // A press during the switch may be refused, and pressing again is safe.
    await expect(async () => {
      if (await dialog(page).isVisible()) await button(page, "Submit").click({ timeout: 5000 });
      await expect(notice(page)).toContainText("Now rank 1 overall, with 7,", { timeout: 5000 });
    }).toPass();
    await expect(live(page)).toBeVisible();
    await topmost.submit("cup", "cy", 9);
    await expect(rows(page)).toHaveText([/cy9/, /bob7/, /ann5/]);
    await expect(outage(page)).toBeHidden();
  } finally {
    await topmost.stop();
    await sentinel.stop();
    await replica.stop();
  }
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

test("the first leaderboard's form keeps what was typed through an outage", async ({ page, topmost }) => {
  await topmost.start();
  await page.goto("/");
  await field(page, "Id").fill("cup");
  await topmost.stop();
  await expect(outage(page)).toBeVisible();
  await topmost.start();
  await expect(outage(page)).toBeHidden();
  await button(page, "Create").click();
  await expect(notice(page)).toHaveText("Created cup.");
});

test("a damaged leaderboard hides no other, and can be deleted", async ({ page, topmost, redis }) => {
  await topmost.start(...redis.flags);
  for (const id of ["good", "torn", "worse"]) {
    await topmost.create({ id });
    await topmost.submit(id, "ann", 1);
  }
  redis.run("set", redis.run("keys", "*{b:torn}*:entries"), "text");
  redis.run("set", redis.run("keys", "*{b:worse}"), "text");
  await page.goto("/#user?id=ann");
  await expect(rows(page, "Entries")).toHaveText([/^good/]);
  await link(page, "Leaderboards").click();
  await expect(page.locator("tbody tr")).toHaveText([/^good.*1$/, /^torn.*Unknown$/]);

  await field(page, "Id starts with").fill("worse");
  await link(page, "Open worse").click();
  await expect(page.getByText('"worse" is damaged')).toBeVisible();
  await button(page, "Delete…").click();
  await button(page, "Delete for good").click();
  await expect(notice(page)).toContainText("worse");
  await topmost.create({ id: "worse" });
});
