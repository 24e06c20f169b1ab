import type { Locator, Page } from "@playwright/test";
import { dialog, enter, expectPlaces, field, link, rows } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";

/** A script presses it, since Playwright would scroll first. */
const press = (link: Locator) => link.evaluate((element: HTMLElement) => element.click());
const scrollToEnd = (page: Page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(async ({ topmost }) => {
  await topmost.start();
  await topmost.create({ id: "cup" });
  await topmost.submitAll(
    Array.from({ length: 150 }, (_, index) => ({ leaderboardId: "cup", userId: `p${index + 1}`, score: 200 - index })),
  );
});

test("on a phone, a cut-off and the next page open at their first row", async ({ page }) => {
  await page.goto("/#standings?id=cup");
  await link(page, "Top 10%").click();
  await expectPlaces(page, /^15$/, 50);
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
  await link(page, "Best").click();
  await expectPlaces(page, /^1$/, 50);
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });

  await scrollToEnd(page);
  await press(link(page, "Next"));
  await expectPlaces(page, /^51$/, 50);
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
});

test("on a phone, the next page of leaderboards opens at its first row", async ({ page, topmost }) => {
  const creations = Array.from(
    { length: 100 },
    (_, index) => `b${index}: createLeaderboard(input: {id: "b${100 + index}", operator: ADD}) { __typename }`,
  );
  await topmost.run(`mutation { ${creations.join(" ")} }`);
  await page.goto("/");
  await expect(page.locator("tbody tr")).toHaveCount(50);
  await scrollToEnd(page);
  await press(link(page, "Next"));
  await expect(link(page, "b150")).toBeInViewport({ ratio: 1 });
});

test("the keyboard keeps its place through finding, paging, moving and removing", async ({ page, topmost }) => {
  await page.goto("/#standings?id=cup");
  await link(page, "Last").press("Enter");
  await expectPlaces(page, /^101$/, 50);
  await expect(page.locator(":focus")).toHaveText("Last");

  await enter(page, "Segment", "none");
  await expect(rows(page)).toHaveCount(0);
  await expect(field(page, "Segment")).toBeFocused();
  await enter(page, "Segment", "");
  await enter(page, "Around user", "p3");
  await expectPlaces(page, /^1$/, 10);
  await expect(field(page, "Around user")).toBeFocused();

  await button(page, "Moderate p5").focus();
  await topmost.submit("cup", "p5", 100);
  await expect(rows(page).first()).toContainText("p5");
  await expect(button(page, "Moderate p5")).toBeFocused();

  await page.keyboard.press("Enter");
  await dialog(page).getByRole("radio", { name: "Remove" }).check();
  await button(page, "Remove for good").press("Enter");
  await expect(rows(page).first()).not.toContainText("p5");
  await expect(page.locator("tr:focus")).toHaveCount(1);
});
