import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./page-kit";
import type { Topmost } from "./topmost";

export const rows = (page: Page, table = "Ranking") => page.getByRole("table", { name: table }).locator("tbody tr");
export const dialog = (page: Page) => page.getByRole("dialog");
export const question = (page: Page) => dialog(page).filter({ hasText: "Save anyway" });
export const notice = (page: Page) => page.locator("#notice p");
export const warning = (page: Page) => page.locator("#notice .warning p");
export const outage = (page: Page) => page.locator("#outage");
export const live = (page: Page) => page.getByText("Live", { exact: true });
export const link = (scope: Page | Locator, name: string) => scope.getByRole("link", { name, exact: true });
export const field = (scope: Page | Locator, label: string) => scope.getByLabel(label, { exact: true });

/** The heading of the standings on screen, with their state. */
export const summary = (page: Page) => page.locator(".summary");

export async function fill(scope: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(scope, label);
    // In Firefox, Playwright would add to a number instead of replacing it.
    if ((await input.getAttribute("type")) === "number") await input.clear();
    await input.fill(value);
  }
}

export async function enter(scope: Page | Locator, label: string, value: string) {
  await fill(scope, { [label]: value });
  await field(scope, label).press("Enter");
}

export async function fillScore(page: Page, userId: string, score: string) {
  await button(page, "Submit a score").click();
  await fill(dialog(page), { "User id": userId, Score: score });
}

export async function submitScore(page: Page, userId: string, score: string) {
  await fillScore(page, userId, score);
  await button(page, "Submit").click();
}

export async function moderate(page: Page, user: string, action: string) {
  await button(page, `Moderate ${user}`).click();
  await dialog(page).getByRole("radio", { name: action }).check();
}

export async function expectPlaces(page: Page, first: RegExp, count: number) {
  await expect(rows(page).first().getByRole("cell").first()).toHaveText(first);
  await expect(rows(page)).toHaveCount(count);
}

/** From then on, only a subscription or the page's own action can bring a change. */
export function stopPolling(page: Page) {
  return page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
}

export async function settingsOf(topmost: Topmost, id: string, fields: string) {
  return (await topmost.run(`query ($id: ID!) { leaderboard(id: $id) { ${fields} } }`, { id })).leaderboard;
}

/** Those of a user's all-time entry. */
export async function segmentsOf(topmost: Topmost, id: string, userId: string): Promise<string[]> {
  const { standings } = await settingsOf(
    topmost,
    id,
    `standings(period: ALL_TIME) { entry(userId: "${userId}") { segments } }`,
  );
  return standings.entry.segments;
}
