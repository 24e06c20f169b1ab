import { expectAccessible } from "./accessibility";
import { expect, goTo, history, items, press, recent, signIn, submitSignIn, test, top } from "./example";

const markup = `<img src=x onerror="throw Error('markup ran')">${"W".repeat(40)}`;

test("every screen is accessible, fits a phone, and shows users' text as text", async ({ page, topmost, secured }) => {
  test.slow();
  await topmost.start("--demo", ...secured);
  await topmost.run(
    `mutation ($markup: String) {
      updateProfile(input: {userId: "u87", name: $markup}) { __typename }
      updateItems(inputs: [{itemId: "p1", title: $markup}]) { __typename }
    }`,
    { markup },
  );
  for (const id of ["campaign", "league", "season", "steps"]) await topmost.submit(id, "u87", 900_000);

  await page.goto("/");
  await submitSignIn(page, "u87", "not-a-token");
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Cancel");

  await signIn(page, "u87");
  for (const [name, rows] of [
    ["Campaign", top(page)],
    ["League", items(page, "Going up")],
    ["Guild", items(page, "Your guild's members")],
    ["Steps", items(page, "The last 7 days")],
    ["Shop", recent(page)],
    ["History", history(page)],
  ] as const) {
    await goTo(page, name);
    await expect(rows.first()).toContainText(markup);
    await expectAccessible(page);
  }

  await press(page, "Pause");
  await expect(page.getByRole("status")).toBeVisible();
  await topmost.stop();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
});

test("a path with a slash at its end names its page", async ({ page, topmost }) => {
  await topmost.start();
  await page.goto("/shop/");
  await expect(page).toHaveTitle("Shop · Topmost example");
  await expect(page.getByRole("link", { name: "Shop" })).toHaveAttribute("aria-current", "page");
});
