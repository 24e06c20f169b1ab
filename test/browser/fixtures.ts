import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { freePort } from "./processes";
import { Redis } from "./redis";
import { Topmost } from "./topmost";

type Fixtures = { topmost: Topmost; redis: Redis };

// How Chromium and Firefox log the outages and refusals that the tests provoke.
const failedRequests = [
  /^Failed to load resource|^WebSocket connection to/,
  /establish a connection to the server|CORS request did not succeed/,
  /The computed hash is “47DEQpj8HBSa/, // that of no bytes
];

export const test = base.extend<Fixtures, { topmostUrl: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  topmostUrl: [async ({}, use) => use(`http://127.0.0.1:${await freePort()}`), { scope: "worker" }],

  baseURL: ({ topmostUrl }, use) => use(topmostUrl),

  // Each test starts it with the flags it needs, on data of its own.
  topmost: async ({ topmostUrl }, use, testInfo) => {
    const demoDir = join(testInfo.project.outputDir, `demo-${testInfo.workerIndex}`);
    const topmost = new Topmost(topmostUrl, testInfo.outputPath("data"), demoDir);
    await use(topmost);
    await topmost.stop();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  redis: async ({}, use, testInfo) => {
    const redis = new Redis(await freePort(), testInfo.outputPath("redis"));
    await redis.start();
    await use(redis);
    await redis.stop();
  },

  // Any test fails on an exception, a warning (Apollo's, React's, the content security policy's)
  // or a request to another machine, in any tab.
  page: async ({ context, topmost: _stoppedAfterThePage }, use) => {
    const problems: string[] = [];
    context.on("weberror", (event) => problems.push(event.error().message));
    context.on("console", (message) => ["warning", "error"].includes(message.type()) && problems.push(message.text()));
    await context.route(
      (url) => url.protocol !== "blob:" && url.hostname !== "127.0.0.1",
      (route) => {
        problems.push(`Requested ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(await context.newPage());
    expect(problems.filter((problem) => !failedRequests.some((pattern) => pattern.test(problem)))).toEqual([]);
  },
});

export { expect };
