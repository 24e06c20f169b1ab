import {
  expect,
  goTo,
  history,
  items,
  noAnswer,
  press,
  recent,
  signIn,
  slowDoubleClick,
  tapFast,
  test,
  view,
} from "./example";
import { button, loseReply } from "./page-kit";

test.beforeEach(async ({ page, topmost, secured }) => {
  await topmost.start("--demo", ...secured);
  await page.goto("/history");
  await signIn(page, "u87");
  await expect(history(page)).toHaveCount(20);
});

test("the history loads more on scroll, and follows another device on every page", async ({ page, topmost }) => {
  for (const count of [40, 45]) {
    await history(page).last().scrollIntoViewIfNeeded();
    await expect(history(page)).toHaveCount(count);
  }
  await topmost.run(`mutation {
    recordView(input: {userId: "u87", itemId: "p45"}) { __typename }
    removeViews(input: {userId: "u87", itemIds: ["p44"]}) { __typename }
  }`);
  await expect(page.getByText("44 viewed")).toBeVisible();
  await expect(history(page)).toHaveCount(44);
  await expect(history(page).first()).toContainText("Amber Backpack");
  await expect(history(page).last()).toContainText("Silver Lamp");
});

test("a double-click removes one view", async ({ page, topmost }) => {
  const viewed = await topmost.viewedBy("u87");
  await slowDoubleClick(page, "Remove Amber Lamp", () => expect(page.getByText("44 viewed")).toBeVisible());
  await press(page, "Remove Golden Notebook");
  await expect(page.getByText("43 viewed")).toBeVisible();
  expect(await topmost.viewedBy("u87")).toEqual(viewed.filter((itemId) => !["p1", "p4"].includes(itemId)));
});

test("every quick tap removes a view", async ({ page, topmost }) => {
  const viewed = await topmost.viewedBy("u87");
  await tapFast(page, "Remove Amber Lamp", 8);
  await expect(page.getByText("37 viewed")).toBeVisible();
  expect(await topmost.viewedBy("u87")).toEqual(viewed.slice(8));
});

test("a view that could not be removed comes back", async ({ page, topmost }) => {
  await topmost.stop();
  await press(page, "Remove Amber Lamp");
  await expect(page.getByText(noAnswer)).toBeVisible();
  await expect(history(page).first()).toContainText("Amber Lamp");
});

test("clearing asks first, and shows even if its reply is lost", async ({ page, topmost }) => {
  page.once("dialog", (question) => question.dismiss());
  await press(page, "Clear all");
  await press(page, "Remove Amber Lamp");
  await expect(page.getByText("44 viewed")).toBeVisible();

  await loseReply(page, "ClearHistory");
  page.once("dialog", (question) => question.accept());
  await press(page, "Clear all");
  await expect(page.getByText("Nothing viewed yet.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText(noAnswer);
  expect(await topmost.viewedBy("u87")).toEqual([]);
});

test("a pause shows wherever it was set, and stops the recording", async ({ page, topmost }) => {
  await slowDoubleClick(page, "Pause", () => expect(button(page, "Resume")).toBeVisible());
  await expect(page.getByRole("status")).toContainText("Your history is paused");
  await goTo(page, "Shop");
  await expect(page.getByText("History paused")).toBeVisible();
  const mug = items(page, "Products").getByRole("button", { name: "Jade Mug" });
  await mug.click();
  await expect(mug).toBeEnabled();

  await topmost.run(`mutation { setHistoryPaused(input: {userId: "u87", paused: false}) { __typename } }`);
  await expect(page.getByText("History paused")).toBeHidden();
  await view(page, "Indigo Blanket");
  await expect(recent(page).nth(1)).toHaveText("Amber Lamp");
});
