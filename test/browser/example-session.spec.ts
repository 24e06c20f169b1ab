import { createHmac } from "node:crypto";
import {
  expect,
  goTo,
  guestFlags,
  history,
  press,
  recent,
  sessionKey,
  signIn,
  storedSession,
  submitSignIn,
  test,
  top,
  view,
} from "./example";
import { button, holdRequest, loseReply } from "./page-kit";
import { apiKey, credentialFlags, tokenFor } from "./topmost";

const [lamp, kettle, backpack] = ["Amber Lamp", "Cobalt Kettle", "Crimson Backpack"];

function tokenUntil(userId: string, expiresAt: number) {
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const body = `${encode({ alg: "HS256" })}.${encode({ sub: userId, exp: Math.ceil(expiresAt / 1000) })}`;
  const secret = credentialFlags[credentialFlags.indexOf("--jwt-secret") + 1] ?? "";
  return `${body}.${createHmac("sha256", secret).update(body).digest("base64url")}`;
}

for (const open of [true, false]) {
  test(`two tabs share each visitor, and none inherits views, ${open ? "in open mode" : "with credentials"}`, async ({
    page,
    openTab,
    topmost,
    secured,
  }) => {
    test.slow();
    await topmost.start("--demo", ...(open ? guestFlags : secured));
    const token = open ? "" : undefined;
    await page.goto("/shop");
    const tab = await openTab("/shop");
    await view(page, lamp);
    await view(tab, kettle);
    for (const each of [page, tab]) await expect(recent(each)).toHaveText([kettle, lamp]);

    await signIn(page, "ann", token);
    await expect(button(tab, "Sign out")).toBeVisible();
    await tab.reload();
    await expect(tab.getByRole("banner")).toContainText("ann");
    await expect(recent(tab)).toHaveText([kettle, lamp]);

    await press(page, "Sign out");
    for (const each of [page, tab]) await expect(each.getByText("Nothing viewed yet.")).toBeVisible();
    await view(tab, backpack);
    await signIn(tab, "bo", token);
    await expect(page.getByRole("banner")).toContainText("bo");
    for (const each of [page, tab]) await expect(recent(each)).toHaveText([backpack]);
    expect(await topmost.viewedBy("ann")).toEqual(["p2", "p1"]);
    expect(await topmost.viewedBy("bo")).toEqual(["p3"]);
  });
}

test("Back from another site does not bring back a user who has signed out", async ({ page, openTab, topmost }) => {
  await topmost.start("--demo", ...guestFlags);
  await page.goto("/history");
  await signIn(page, "u87", "");
  await expect(history(page)).toHaveCount(20);
  await page.goto("about:blank");

  await press(await openTab("/"), "Sign out");
  await page.goBack();
  await expect(page.getByText("Nothing viewed yet.")).toBeVisible();
  await expect(button(page, "Sign in")).toBeVisible();
});

test("a refused sign-in keeps what was typed, and the guest's views", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/shop");
  await view(page, lamp);
  await submitSignIn(page, "ann", tokenUntil("ann", 0));
  await expect(page.getByRole("alert")).toHaveText("The token is missing, wrong or expired.");
  await page.getByLabel("Token").fill(tokenFor("bo"));
  await press(page, "Continue");
  await expect(page.getByRole("alert")).toHaveText("That token is another user's.");

  await page.getByLabel("Token").fill(tokenFor("ann"));
  await press(page, "Continue");
  await expect.poll(() => topmost.viewedBy("ann")).toEqual(["p1"]);
  expect(await topmost.viewedBy("bo")).toEqual([]);
});

test("a cancelled sign-in stays cancelled when its answer comes", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/shop");
  await view(page, lamp);

  const release = await holdRequest(page, "OwnHistory");
  await submitSignIn(page, "ann", tokenFor("ann"));
  await expect(button(page, "Signing in…")).toBeVisible();
  await press(page, "Cancel");
  await release();

  await view(page, kettle);
  await expect(recent(page)).toHaveText([kettle, lamp]);
  await expect(button(page, "Sign in")).toBeVisible();
  expect(await topmost.viewedBy("ann")).toEqual([]);
});

test("a claim whose reply is lost is repeated, and then the guest is forgotten", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/shop");
  await view(page, lamp);
  await loseReply(page, "ClaimGuest");
  await signIn(page, "ann");
  await expect.poll(() => storedSession(page)).not.toContain("guest~");
  await expect(recent(page)).toHaveText([lamp]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a claim that a sign-out cuts off waits for that user, and no other", async ({ page, topmost, secured }) => {
  test.slow();
  await topmost.start("--demo", ...secured);
  await page.goto("/shop");
  await view(page, lamp);
  await page.evaluate(() => {
    const realFetch = fetch;
    globalThis.fetch = (url, init) =>
      String(init?.body).includes("ClaimGuest") ? Promise.reject(new TypeError("No network")) : realFetch(url, init);
  });
  await submitSignIn(page, "ann", tokenFor("ann"));
  await expect(page.getByRole("alert")).toHaveText(
    "What you viewed before signing in is kept, but has yet to be added.",
  );
  await press(page, "Sign out");
  await page.reload();

  await view(page, kettle);
  await signIn(page, "bo");
  await expect(recent(page)).toHaveText([kettle]);
  await press(page, "Sign out");
  await signIn(page, "ann");
  await expect(recent(page)).toHaveText([lamp]);
  expect(await topmost.viewedBy("bo")).toEqual(["p2"]);
});

for (const [choice, kept] of [
  ["Resume", ["p1"]],
  ["Leave it out", []],
] as const) {
  test(`a guest's views wait for a paused account, until "${choice}"`, async ({ page, topmost, secured }) => {
    await topmost.start("--demo", ...secured);
    await topmost.run(`mutation { setHistoryPaused(input: {userId: "ann", paused: true}) { __typename } }`);
    await page.goto("/shop");
    await view(page, lamp);
    await submitSignIn(page, "ann", tokenFor("ann"));
    const note = page.getByText("will be added when you resume your history");
    await expect(note).toBeVisible();

    await goTo(page, "History");
    await press(page, choice);
    await expect(note).toBeHidden();
    await expect.poll(() => storedSession(page)).not.toContain("guest~");
    expect(await topmost.viewedBy("ann")).toEqual(kept);
  });
}

test("the API key is refused as a token, and not kept", async ({ page, topmost, exampleUrl }) => {
  test.slow();
  await topmost.start("--demo", ...credentialFlags, "--cors-origin", exampleUrl);
  await page.goto("/");
  await submitSignIn(page, "u87", apiKey);
  await expect(page.getByRole("alert")).toHaveText("That is not a user's token. Never give a page an API key.");
  expect(JSON.stringify(await page.context().storageState())).not.toContain(apiKey);

  const withKey = JSON.stringify({ account: { userId: "u87", token: apiKey } });
  for (const damaged of ["null", "{", '{"account":7,"guest":[],"unclaimed":[null]}', withKey]) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [sessionKey, damaged] as const);
    await page.reload();
    await expect(top(page).first()).toBeVisible();
    await expect(button(page, "Sign in")).toBeVisible();
  }
  expect(JSON.stringify(await page.context().storageState())).not.toContain(apiKey);
});

test("a token that expires signs its user out, and says so", async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/history");
  await signIn(page, "u87");
  await expect(history(page)).toHaveCount(20);

  const session = JSON.stringify({ account: { userId: "u87", token: tokenUntil("u87", Date.now() + 2000) } });
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [sessionKey, session] as const);
  await page.reload();
  await expect(page.getByText("Nothing viewed yet.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText("Your sign-in has expired.");

  await signIn(page, "u87");
  await expect(history(page)).toHaveCount(20);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a socket that refuses the token signs the user out, and stays live", async ({ page, topmost, exampleUrl }) => {
  await topmost.start("--demo", ...credentialFlags, "--cors-origin", exampleUrl);
  await page.goto("/");
  await signIn(page, "u87");
  await expect(top(page).first()).toBeVisible();
  await topmost.stop();
  const otherSecret = ["--jwt-secret", "another-secret-of-at-least-32-bytes"];
  await topmost.start("--api-key", apiKey, ...otherSecret, "--cors-origin", exampleUrl);
  await expect(page.getByRole("alert")).toHaveText(["Your sign-in has expired."]);
  await topmost.submit("campaign", "newcomer", 9e6);
  await expect(top(page).first()).toContainText("newcomer");
});

test("a guest is renewed after a day, and replaced once refused", async ({ page, topmost }) => {
  await topmost.start("--demo", ...guestFlags);
  const storedGuest = () => page.evaluate((key) => JSON.parse(localStorage[key]).guest, sessionKey);
  await page.goto("/shop");
  await view(page, lamp);
  const { userId, renewedAt } = await storedGuest();

  await page.clock.setSystemTime(renewedAt + 2 * 86_400_000);
  await page.reload();
  await expect.poll(storedGuest).not.toMatchObject({ renewedAt });
  expect(await storedGuest()).toMatchObject({ userId });
  await expect(recent(page)).toHaveText([lamp]);

  await topmost.stop();
  await topmost.start("--guest-secret", "another-secret-of-at-least-32-bytes");
  await expect(page.getByText("Nothing viewed yet.")).toBeVisible();
  await view(page, kettle);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a server that takes no guests still serves accounts", async ({ page, topmost }) => {
  await topmost.start("--demo");
  await page.goto("/history");
  await expect(page.getByText("Sign in first")).toBeVisible();
  await signIn(page, "u87", "");
  await expect(history(page)).toHaveCount(20);
});
