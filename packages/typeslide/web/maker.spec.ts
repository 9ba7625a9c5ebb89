import { expect, expectAccessible, test } from "#e2e/fixtures";
import {
  caption,
  hostSite,
  press,
  sharedLink,
  shown,
  winByHints,
  withoutServiceWorkers,
} from "#e2e/site";

/** From Python: `typeslide.make("SEND MORE CAKE SOON", level="hard", seed=1).to_link("")`. */
const LINK = "#1-4-DOENRSMOCEKENSAO-5-0711010202-67f92ca9";

const host = hostSite();
withoutServiceWorkers();

test("the maker refuses a word by name, and its link plays", async ({ page }) => {
  await page.goto(`${host.site}#/typeslide/make`);
  await page.getByLabel("Your words").fill("qat cat dog");
  await press(page, "Make the puzzle");
  await expect(page.locator(".problem")).toContainText("QAT is too rare");
  await page.getByLabel("Your words").fill("tea\neat\nate");
  await page.getByLabel("Level").selectOption("hard");
  await press(page, "Make the puzzle");
  await expect(page.getByText("These words make no hard one.")).toBeVisible();
  await expectAccessible(page);
  await page.goto(await sharedLink(page).inputValue());
  await winByHints(page);
});

test("Python's link plays, and one that is cut or edited opens the maker", async ({ page }) => {
  for (const damaged of [LINK.slice(0, -1), LINK.slice(0, 9), LINK.replace("D", "B")]) {
    await page.goto(host.site + LINK);
    await expect(caption(page)).toBeAttached();
    expect((await shown(page))!.board).toEqual({ rows: ["DOEN", "RSMO", "CEKE", "NSAO"] });
    await page.goto(host.site + damaged);
    await expect(page.locator(".note")).toContainText(/cut short.* edited/);
    await expect(page.getByLabel("Your words")).toBeEditable();
  }
});
