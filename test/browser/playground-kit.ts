import { expect, type Page } from "@playwright/test";

export const cdn = "https://cdn.jsdelivr.net/npm/**";
export const result = (page: Page) => page.getByRole("region", { name: "Result Window" });

export async function open(page: Page) {
  // The page's integrity hashes prove that these are the CDN's files.
  await page.route(cdn, (route) =>
    route.fulfill({
      path: new URL(route.request().url()).pathname.replace(/^\/npm\/([^@]+)@[^/]+/, "node_modules/$1"),
      headers: { "Access-Control-Allow-Origin": "*" },
    }),
  );
  await page.goto("/playground");
}

/** GraphiQL takes in an edit or a change of tab after a pause, and then stores it. */
export async function expectOperation(page: Page, name: string) {
  const active = () =>
    page.evaluate(() => {
      const state = JSON.parse(localStorage.getItem("graphiql:tabState") ?? "null");
      return state?.tabs[state.activeTabIndex].operationName;
    });
  await expect.poll(active).toBe(name);
}

export async function run(page: Page, name: string) {
  await expectOperation(page, name);
  await page.getByRole("button", { name: /^Execute query/ }).click();
}

export async function replaceText(page: Page, editor: string, text: string) {
  await page.locator(`${editor} .CodeMirror:visible`).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function setKey(page: Page, key: string) {
  await page.getByRole("button", { name: "Headers" }).click();
  await replaceText(page, ".graphiql-editor-tool", JSON.stringify({ Authorization: `Bearer ${key}` }));
}
