import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, history, noAnswer, press, reconnecting, signIn, test, top, view } from "./example";

test("the campaign keeps its rows through an outage, says so, and heals", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/");
  await signIn(page, "u87");
  await topmost.submit("campaign", "before", 8e6);
  await expect(top(page).first()).toContainText("before");

  await topmost.stop();
  await expect(page.getByRole("alert")).toHaveText(reconnecting);
  await expect(top(page).first()).toContainText("before");
  await press(page, "Earn 100 points");
  await expect(page.getByRole("alert")).toHaveText([reconnecting, noAnswer]);

  await topmost.start(...secured);
  await topmost.submit("campaign", "after", 9e6);
  await expect(top(page).first()).toContainText("after");
  await press(page, "Earn 100 points");
  await expect(page.getByRole("status")).toHaveText("You earned 100 points.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("paging goes on by itself after an outage", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/history");
  await signIn(page, "u87");
  await expect(history(page)).toHaveCount(20);

  await topmost.stop();
  await history(page).last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("alert")).toHaveText(reconnecting);
  await expect(page.getByRole("alert")).toBeInViewport();
  await topmost.start(...secured);
  await expect(history(page)).toHaveCount(40);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("pages that were opened during an outage fill in after it", async ({ page, openTab, topmost, secured }) => {
  await page.goto("/shop");
  const tab = await openTab("/");
  for (const each of [page, tab]) await expect(each.getByRole("alert")).toHaveText(reconnecting);

  await topmost.start("--demo", ...secured);
  await expect(tab.getByRole("heading", { name: "Treasure hunt" })).toBeVisible();
  await expect(tab.getByRole("timer")).toContainText("Ends in");
  await view(page, "Amber Lamp");
  for (const each of [page, tab]) await expect(each.getByRole("alert")).toBeHidden();
});

test("a network that goes silent is noticed, though no socket closes", async ({ page, topmost }) => {
  await topmost.start("--demo");
  let silent = false;
  await page.routeWebSocket(/graphql$/, (socket) => {
    socket.connectToServer().onMessage((message) => silent || socket.send(message));
  });
  await page.goto("/");
  await topmost.submit("campaign", "before", 8e6);
  await expect(top(page).first()).toContainText("before");

  silent = true;
  await topmost.submit("campaign", "meanwhile", 9e6);
  await expect(page.getByRole("alert")).toHaveText(reconnecting);
  silent = false;
  await expect(top(page).first()).toContainText("meanwhile");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("ranks still show while profiles cannot be read", async ({ page, topmost }) => {
  const profiles = createServer((_, response) => response.writeHead(500).end()).unref();
  await once(profiles.listen(0, "127.0.0.1"), "listening");
  await topmost.start("--demo", "--profile-url", `http://127.0.0.1:${(profiles.address() as AddressInfo).port}`);
  await topmost.submit("campaign", "stranger", 9e6);
  await page.goto("/");
  await expect(top(page).first()).toHaveText("1stranger9,000,000");
  await expect(page.getByRole("alert")).toBeHidden();
  profiles.close();
});
