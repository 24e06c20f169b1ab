import { test as base, expect } from "@playwright/test";
import getPort from "get-port";
import { Redis } from "./redis";
import { Topmost } from "./topmost";

type Fixtures = { topmost: Topmost; redis: Redis };

export const test = base.extend<Fixtures, { topmostUrl: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  topmostUrl: [async ({}, use) => use(`http://127.0.0.1:${await getPort({ host: "127.0.0.1" })}`), { scope: "worker" }],

  baseURL: ({ topmostUrl }, use) => use(topmostUrl),

  // Each test starts it with the flags it needs, on data of its own.
  topmost: async ({ topmostUrl }, use, testInfo) => {
    const topmost = new Topmost(topmostUrl, testInfo.outputPath("data"));
    await use(topmost);
    await topmost.stop();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  redis: async ({}, use, testInfo) => {
    const redis = new Redis(await getPort({ host: "127.0.0.1" }), testInfo.outputPath("redis"));
    await redis.start();
    await use(redis);
    await redis.stop();
  },

  // Any test fails on an exception, a warning (Apollo's, React's, the content security policy's)
  // or a request to another machine.
  page: async ({ page, topmost: _stoppedAfterThePage }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => {
      const provoked = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
      if (["warning", "error"].includes(message.type()) && !provoked) problems.push(message.text());
    });
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => {
        problems.push(`Requested ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(page);
    expect(problems).toEqual([]);
  },
});

export { expect };
