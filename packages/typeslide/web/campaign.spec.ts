import { expect, expectAccessible, test } from "#e2e/fixtures";
import { caption, follow, hostSite, shown, winByHints, withoutServiceWorkers } from "#e2e/site";
import { CAMPAIGN } from "./campaign.js";

const host = hostSite();
withoutServiceWorkers();

test("a win leads to the next level, and the list keeps the progress", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`${host.site}#/typeslide/levels`);
  await expect(page.locator(".levels li")).toHaveCount(177);
  await follow(page, "Play level 1");
  await winByHints(page);
  await expect(page.getByRole("link", { name: "Next level" })).toBeInViewport({ ratio: 1 });
  await follow(page, "Next level");
  await expect(caption(page)).toHaveText("Level 2 of 177 · Easy · 3x3");
  expect((await shown(page))!.id).toBe(CAMPAIGN[1]);
  await expectAccessible(page);

  await page.goto(`${host.site}#/${CAMPAIGN.at(-1)!}`);
  await expect(caption(page)).toHaveText("Level 177 of 177 · Hard · 5x5");
  await follow(page, "All levels");
  await page.reload();
  await expect(page.getByText("You have solved 1 of 177.")).toBeVisible();
  await expect(page.locator(".levels .won")).toHaveText(["1✓"]);
  await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
  await page.setViewportSize({ width: 320, height: 720 });
  await expect(page.getByRole("link", { name: "Make" })).toBeInViewport({ ratio: 1 });
  await page.goto(`${host.site}#/typeslide/levels/178`);
  await expect(page.getByRole("alert")).toHaveText("The levels go from 1 to 177.");
});

test("a puzzle from a link is listed while it is unfinished", async ({ page }) => {
  await page.goto(`${host.site}#1-4-DOENRSMOCEKENSAO-5-0711010202-67f92ca9`);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByRole("button", { name: "Next" })).toBeVisible();
  await follow(page, "Games");
  await follow(page, /From a link/);
  await winByHints(page);
  expect((await shown(page))!.board).toEqual({ rows: ["DOEN", "RSMO", "CEKE", "NSAO"] });
  await follow(page, "Games");
  await expect(page.locator(".unfinished")).toHaveCount(0);
});
