import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Checks the page with axe on a light desktop and a dark phone. It must not scroll sideways on either. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
