import { playsOnPhone } from "#e2e/access";
import { expect, test } from "#e2e/fixtures";
import {
  ANIMATED_PHONE,
  cell,
  counter,
  expectSolved,
  fingerDrag,
  keys,
  lay,
  rowsOf,
  tabIn,
  tool,
  voice,
} from "#e2e/input";
import { clickToMove } from "#e2e/lessons";

test.describe("on a phone", () => {
  test.use(ANIMATED_PHONE);

  test("2048 is won by a key, a swipe and the hinted button", async ({ page }) => {
    const tiles = rowsOf("0 0 0 0/0 0 0 0/256 512 0 0/0 256 0 1024");
    await lay(page, "2048", { tiles, goal: 2048, seed: "boards" });
    await tabIn(page);
    await keys(page, "ArrowLeft");
    await expect(voice(page)).toContainText(/Slid left\. Row \d, column \d: new [24]\./);
    await fingerDrag(page, cell(page, "r1c2"), cell(page, "r3c2"));
    await expect(counter(page, "Score")).toHaveText("512");
    await expect(cell(page, "r4c1")).toHaveAccessibleName("Row 4, column 1, 512");
    await lay(page, "2048", { tiles: rowsOf("0 0 0 0/0 0 0 0/0 0 0 0/1024 0 0 1024"), goal: 2048 });
    await tool(page, "Hint").tap();
    await clickToMove(page);
    await expect(page.locator(".cell[data-hint]")).toHaveCount(2);
    await page.locator("button[data-hint]").tap();
    await expectSolved(page);
  });
});

playsOnPhone("2048", 'theme="light"', /^Score \d+, goal 2048\. Row 1: /);
