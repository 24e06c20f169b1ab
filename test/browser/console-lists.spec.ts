import { expectAccessible } from "./accessibility";
import { dialog, enter, field, fill, link, notice, question, rows } from "./console-kit";
import { expect, test } from "./fixtures";
import { button } from "./page-kit";
import type { Topmost } from "./topmost";

function configure(topmost: Topmost, input: object) {
  return topmost.run(
    "mutation ($input: ConfigureHistoryListInput!) { configureHistoryList(input: $input) { __typename } }",
    { input: { id: "films", ...input } },
  );
}

async function settingsOf(topmost: Topmost) {
  return (await topmost.run(`{ historyList(id: "films") { capacity retentionSeconds popularDays } }`)).historyList;
}

test.beforeEach(({ topmost }) => topmost.start());

test("creates a list, and shows its popular items as they come", async ({ page, topmost }) => {
  await page.goto("/");
  await link(page, "History lists").click();
  await expect(page.getByText("This list does not count viewers.")).toBeVisible();
  await button(page, "New list").click();
  await fill(dialog(page), { Id: "default", Retention: "30", "Popular days": "7" });
  await button(page, "Create").click();
  await expect(dialog(page).getByRole("alert")).toContainText("The list default exists already.");
  await enter(dialog(page), "Id", "films");
  await expect(notice(page)).toHaveText("Created the list films.");
  await expect(rows(page, "History lists")).toHaveText([
    /^defaultKeeps 1,000 views for good.Edit/,
    /^filmsKeeps 1,000 views for 30 days. Counts viewers over 7 days./,
  ]);
  await expect(page.getByText("No item is popular yet.")).toBeVisible();

  const viewersOf = { brazil: 3, casablanca: 4, invented: 5 };
  await topmost.run(
    `mutation ($inputs: [RecordViewInput!]!) {
      updateItems(inputs: [
        {listId: "films", itemId: "brazil", title: "Brazil"}, {listId: "films", itemId: "casablanca", title: "<b>C</b>"}
      ]) { __typename }
      recordViews(inputs: $inputs) { __typename }
    }`,
    {
      inputs: Object.entries(viewersOf).flatMap(([itemId, length]) =>
        Array.from({ length }, (_, user) => ({ listId: "films", itemId, userId: `u${user}` })),
      ),
    },
  );
  await expect(rows(page, "Popular in films")).toHaveText([/<b>C<\/b>casablanca4$/, /Brazilbrazil3$/]);
  await expectAccessible(page);
});

test("a save sends only what was edited, and asks before it loses anything", async ({ page, topmost }) => {
  await configure(topmost, { capacity: 50, popularDays: 7 });
  await page.goto("/#lists?id=films");
  await button(page, "Edit the list films").click();
  await configure(topmost, { popularDays: 14 });
  await enter(dialog(page), "Capacity", "5000");
  await expect(notice(page)).toHaveText("Saved the settings of the list films.");
  const saved = { capacity: 5000, retentionSeconds: null, popularDays: 14 };
  expect(await settingsOf(topmost)).toEqual(saved);

  await expect(rows(page, "History lists").last()).toContainText("5,000");
  await button(page, "Edit the list films").click();
  await button(page, "Save").click();
  await expect(notice(page)).toHaveText("Nothing to change in the list films.");

  await button(page, "Edit the list films").click();
  await fill(dialog(page), { Capacity: "", Retention: "2", "Popular days": "" });
  await button(page, "Save").click();
  await expect(question(page)).toContainText(
    /newest 1,000 views.*older than 2 days.*counts of viewers so far are lost/,
  );
  await expectAccessible(page);
  await button(question(page), "Cancel").click();
  await expect(field(page, "Retention")).toHaveValue("2");
  expect(await settingsOf(topmost)).toEqual(saved);
  await button(page, "Save").click();
  await button(page, "Save anyway").click();
  await expect(notice(page)).toHaveText("Saved the settings of the list films.");
  expect(await settingsOf(topmost)).toEqual({ capacity: 1000, retentionSeconds: 172_800, popularDays: null });
});
