import type { Page } from "@playwright/test";
import getPort from "get-port";
import { expectAccessible } from "./accessibility";
import { test as base, expect } from "./fixtures";
import { serve } from "./processes";
import { credentialFlags, tokenFor } from "./topmost";

const test = base.extend<object, { exampleUrl: string }>({
  // The development server, since Apollo and React only warn there.
  exampleUrl: [
    async ({ topmostUrl }, use) => {
      const port = String(await getPort({ host: "127.0.0.1" }));
      const url = `http://127.0.0.1:${port}`;
      const vite = ["node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", port, "--strictPort"];
      const env = { VITE_TOPMOST_URL: topmostUrl };
      const stop = await serve(process.execPath, vite, url, { cwd: "../../examples/web", env });
      await use(url);
      await stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ exampleUrl }, use) => use(exampleUrl),
});

const items = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");
const top = (page: Page) => items(page, "Today's top 50");
const goTo = (page: Page, name: string) => page.getByRole("link", { name }).click();
const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();

async function submitSignIn(page: Page, token: string) {
  await press(page, "Sign in");
  await page.getByLabel("Token").fill(token);
  await press(page, "Continue");
}

for (const mode of ["open mode", "with credentials"]) {
  test.describe(mode, () => {
    const open = mode === "open mode";

    async function signIn(page: Page) {
      await submitSignIn(page, open ? "" : tokenFor("u87"));
      await expect(page.getByRole("button", { name: "Sign out u87" })).toBeVisible();
    }

    test.beforeEach(({ topmost, exampleUrl }) =>
      topmost.start("--demo", ...(open ? [] : [...credentialFlags, "--cors-origin", exampleUrl])),
    );

    test("the campaign stays live without fetching anything twice", async ({ page, topmost }) => {
      for (let i = 0; i < 50; i++) await topmost.submit("campaign", `rival${i}`, 1e6 + i);
      await topmost.submit("campaign", "u87", 1);
      const score = await topmost.scoreOf("campaign", "u87");
      await page.goto("/");
      await expect(top(page)).toHaveCount(50);
      await expect(items(page, "Yesterday's winners")).toHaveCount(3);

      await signIn(page);
      await expect(top(page)).toHaveCount(51);
      await expect(top(page).last()).toContainText("(you)");
      await expect(items(page, "Yesterday's winners")).toHaveCount(3);
      await expect(page.getByRole("timer")).toContainText("Ends in");

      const sent: string[] = [];
      page.on("request", (request) => request.method() === "POST" && sent.push(request.postDataJSON().operationName));
      await press(page, "Earn 100 points");
      await expect(top(page).last()).toContainText((score + 100).toLocaleString("en-GB"));
      await topmost.submit("campaign", "u87", 9e6);
      await expect(top(page).first()).toContainText("(you)");
      await expect(top(page)).toHaveCount(50);
      expect(sent).toEqual(["Play"]);
    });

    test("a guest's views join the account at sign-in, and leave with it", async ({ page, topmost }) => {
      await page.goto("/#shop");
      for (const name of ["Trail map", "Enamel mug", "Trail map"]) await press(page, name);
      await page.reload();
      const strip = items(page, "Recently viewed");
      await expect(strip).toHaveText(["Trail map", "Enamel mug"]);

      await signIn(page);
      await expect(strip).toHaveCount(8);
      await press(page, "Canvas tent");
      await expect(strip.first()).toHaveText("Canvas tent");
      expect((await topmost.viewedBy("u87")).slice(0, 3)).toEqual(["canvas-tent", "trail-map", "enamel-mug"]);

      await press(page, "Sign out");
      await expect(page.getByText("Pick a product")).toBeVisible();
    });

    test("the history loads more on scroll, removes and clears", async ({ page, topmost }) => {
      await page.goto("/#history");
      await signIn(page);
      const history = items(page, "History");
      for (const count of [20, 40]) {
        await expect(history).toHaveCount(count);
        await history.last().scrollIntoViewIfNeeded();
      }
      await expect(history).toHaveCount(45);

      const viewed = await topmost.viewedBy("u87");
      await history.nth(30).getByRole("button").click();
      await expect(history).toHaveCount(44);
      await expect(page.getByText("44 viewed")).toBeVisible();
      expect(await topmost.viewedBy("u87")).toEqual(viewed.toSpliced(30, 1));

      await press(page, "Clear all");
      await expect(page.getByText("Nothing viewed yet.")).toBeVisible();
      await expect(history).toHaveCount(0);
      expect(await topmost.viewedBy("u87")).toEqual([]);
    });
  });
}

test("a refused sign-in keeps the guest's views", async ({ page, topmost, exampleUrl }) => {
  await topmost.start("--demo", ...credentialFlags, "--cors-origin", exampleUrl);
  await page.goto("/#shop");
  await press(page, "Trail map");
  await submitSignIn(page, "not-a-token");
  await expect(page.getByRole("alert")).toContainText("missing, wrong or expired");
  await press(page, "Cancel");
  await expect(items(page, "Recently viewed")).toHaveText(["Trail map"]);
});

test("the countdown follows the server's clock, not the device's", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.clock.setSystemTime("2099-01-01");
  await page.goto("/");
  await expect(page.getByRole("timer")).toHaveText(/^Ends in (29|30)d \d\d:\d\d:\d\d$/);
});

test("the campaign goes live again after a restart", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.goto("/");
  await topmost.submit("campaign", "before", 8e6);
  await expect(top(page).first()).toContainText("before");
  await topmost.stop();
  await topmost.start();
  await topmost.submit("campaign", "after", 9e6);
  await expect(top(page).first()).toContainText("after");
});

test("the campaign says when its socket's token is refused", async ({ page, topmost, exampleUrl }) => {
  await topmost.start("--demo", ...credentialFlags, "--cors-origin", exampleUrl);
  await page.goto("/");
  await submitSignIn(page, tokenFor("u87"));
  await expect(page.getByText("(you)").first()).toBeVisible();
  await topmost.stop();
  await topmost.start("--jwt-secret", "another-secret-of-at-least-32-bytes", "--cors-origin", exampleUrl);
  await expect(page.getByRole("alert").filter({ hasText: "4403" })).toBeVisible();
});

test("the campaign follows the subscription into a new day", async ({ page, topmost }) => {
  await topmost.start("--demo");
  // The server's clock cannot be moved, so the events get the new id that midnight would bring.
  await page.routeWebSocket(/graphql$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (message.type === "next") message.payload.data.standings.id = "tomorrow";
      socket.send(JSON.stringify(message));
    });
  });
  await page.goto("/");
  await expect(top(page).first()).toBeVisible();
  await topmost.submit("campaign", "early-bird", 9e6);
  await expect(top(page).first()).toContainText("early-bird");
});

test("every page is accessible", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.goto("/");
  await submitSignIn(page, "");
  await expect(page.getByText("(you)").first()).toBeVisible();
  for (const [name, list] of [
    ["Campaign", "Yesterday's winners"],
    ["Shop", "Recently viewed"],
    ["History", "History"],
  ] as const) {
    await goTo(page, name);
    await expect(items(page, list).first()).toBeVisible();
    await expectAccessible(page);
  }
});
