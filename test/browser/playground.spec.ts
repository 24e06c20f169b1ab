import { expect, test } from "./fixtures";
import { cdn, expectOperation, open, replaceText, result, run, setKey } from "./playground-kit";
import { apiKey, credentialFlags, tokenFor } from "./topmost";

test("every example runs, and the subscription stays live", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await open(page);
  for (const [tab, answer] of [
    ["TopTen", '"totalCount": 120'],
    ["SubmitScore", /"previousRank": \d+/],
    ["RecentlyViewed", '"totalCount": 45'],
    ["LiveStandings", '"rank": 1'],
  ] as const) {
    await page.getByRole("button", { name: tab, exact: true }).click();
    await run(page, tab);
    await expect(result(page)).toContainText(answer);
  }
  await topmost.submit("arena", "newcomer", 7_654_321);
  await expect(result(page)).toContainText("7654321");
});

test("shows the schema's descriptions", async ({ page, topmost }) => {
  await topmost.start();
  await open(page);
  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await page.getByRole("link", { name: "Query", exact: true }).first().click();
  await expect(page.getByText("The server's clock, for countdowns.")).toBeVisible();
});

test("sends the Authorization header with a subscription, and does not store it", async ({ page, topmost }) => {
  await topmost.start("--demo", ...credentialFlags);
  const token = tokenFor("u87");
  await open(page);
  await replaceText(page, ".graphiql-query-editor", "subscription Mine { history { totalCount } }");
  await run(page, "Mine");
  await expect(result(page)).toContainText("UNAUTHENTICATED");

  await setKey(page, token);
  await run(page, "Mine");
  await expect(result(page)).toContainText('"totalCount": 45');

  // Once a later edit is stored, the header would be too.
  await replaceText(page, ".graphiql-query-editor", "query Later { now }");
  await expectOperation(page, "Later");
  expect(JSON.stringify(await page.context().storageState())).not.toContain(token);
});

test("keeps a key out of the history and the favourites", async ({ page, topmost }) => {
  await topmost.start(...credentialFlags);
  await open(page);
  await setKey(page, apiKey);
  await replaceText(page, ".graphiql-query-editor", "query Listed { leaderboards { nodes { id } } }");
  await run(page, "Listed");
  await expect(result(page)).toContainText('"nodes": []');
  await page.getByRole("button", { name: "Show History" }).click();
  await page.getByRole("button", { name: "Add favorite" }).click();

  await expect.poll(() => page.evaluate(() => localStorage.getItem("graphiql:favorites"))).toContain("Listed");
  expect(JSON.stringify(await page.context().storageState())).not.toContain(apiKey);
});

for (const path of ["/playground", "/"]) {
  test(`opening ${path} purges the keys that are stored, and keeps the operations`, async ({ page, topmost }) => {
    await topmost.start();
    await open(page);
    await page.goto("/healthz");
    await page.evaluate((headers) => {
      const item = { query: "query Kept { now }", operationName: "Kept", variables: "", headers };
      const tab = { ...item, id: "1", title: "Kept", hash: `${item.query}||${headers}`, response: null };
      localStorage.setItem("graphiql:headers", headers);
      localStorage.setItem("graphiql:shouldPersistHeaders", "true");
      localStorage.setItem("graphiql:query", item.query);
      localStorage.setItem("graphiql:queries", JSON.stringify({ queries: [item] }));
      localStorage.setItem("graphiql:favorites", JSON.stringify({ favorites: [item] }).slice(0, -1));
      localStorage.setItem("graphiql:tabState", JSON.stringify({ tabs: [tab], activeTabIndex: 0 }));
    }, `{"Authorization": "Bearer ${apiKey}"}`);

    await page.goto(path);
    expect(JSON.stringify(await page.context().storageState())).not.toContain(apiKey);
    await page.goto("/playground");
    await run(page, "Kept");
    await expect(result(page)).toContainText('"now"');
  });
}

test("says that a subscription's key is wrong, and goes on with the right one", async ({ page, topmost }) => {
  await topmost.start(...credentialFlags);
  await open(page);
  await setKey(page, "wrong");
  await replaceText(page, ".graphiql-query-editor", `subscription Anns { history(userId: "ann") { totalCount } }`);
  await run(page, "Anns");
  await expect(result(page)).toContainText("The server refused the credential");
  await expect(page.getByText("Reconnecting")).toBeHidden();

  await setKey(page, apiKey);
  await run(page, "Anns");
  await expect(result(page)).toContainText('"totalCount": 0');
});

test("points to the console when the CDN is out of reach", async ({ page, topmost }) => {
  await topmost.start();
  await page.route(cdn, (route) => route.abort());
  await page.goto("/playground");
  await page.getByRole("link", { name: "console" }).click();
  await expect(page).toHaveTitle("Topmost");
});

test("points to the console while the CDN hangs", async ({ page, topmost }) => {
  await topmost.start();
  await page.route(cdn, () => {});
  await page.goto("/playground", { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "console" })).toBeVisible();
  // A page that a stylesheet holds back has its layout, but is never painted.
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length)).toBe(1);
});

test("says when a subscription loses the server, and goes on when it is back", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await open(page);
  await page.getByRole("button", { name: "LiveStandings", exact: true }).click();
  await run(page, "LiveStandings");
  await expect(result(page)).toContainText('"rank": 1');

  await topmost.stop();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await topmost.start();
  await topmost.submit("arena", "newcomer", 7_654_321);
  await expect(result(page)).toContainText("7654321");
  await expect(page.getByText("Reconnecting")).toBeHidden();
});
