import { playsOnPhone } from "#e2e/access";
import { expect, expectAccessible, test } from "#e2e/fixtures";
import {
  ANIMATED_PHONE,
  cell,
  counter,
  expectSolved,
  expectTiles,
  fingerDrag,
  keys,
  lay,
  message,
  mouseDrag,
  rowsOf,
  tabIn,
  tool,
} from "#e2e/input";

test.describe("on a phone", () => {
  test.use(ANIMATED_PHONE);

  test("the sliding puzzle is finished by keyboard alone", async ({ page }) => {
    await lay(page, "sliding", { tiles: rowsOf("1 2 3/0 4 6/7 5 8") });
    await tabIn(page);
    await keys(page, "ArrowRight");
    await expect(message(page)).toContainText("No tile can slide right");
    await keys(page, "ArrowLeft", "ArrowUp");
    await expectTiles(page, "1 2 3/4 5 6/7 . 8");
    await keys(page, "Shift+ArrowDown", "Shift+ArrowDown", "End", "Enter");
    await expectSolved(page);
  });

  test("a tap or a swipe pushes a whole line of tiles, as one step", async ({ page }) => {
    await lay(page, "sliding", { tiles: rowsOf("0 2 3/1 5 6/4 7 8") });
    await cell(page, "r1c3").tap();
    await expectTiles(page, "2 3 ./1 5 6/4 7 8");
    await tool(page, "Undo").tap();
    await fingerDrag(page, cell(page, "r3c3"), cell(page, "r3c2"));
    await expect(message(page)).toHaveText("Tile 8 cannot slide left.");
    await expectTiles(page, ". 2 3/1 5 6/4 7 8");
    await fingerDrag(page, cell(page, "r3c1"), cell(page, "r2c1"));
    await expectTiles(page, "1 2 3/4 5 6/. 7 8");
    await mouseDrag(page, cell(page, "r3c3"), cell(page, "r3c2"));
    await expectSolved(page);
    await expect(counter(page, "Moves")).toHaveText("4");

    // The solution plays by itself, and then by its buttons. Closing it brings the player's board.
    await tool(page, "Show the solution").tap();
    await expect(message(page)).toContainText(/Move [1-4] of 4/);
    await page.getByRole("slider").press("Home");
    await tool(page, "Next move").tap();
    await tool(page, "Next move").tap();
    await tool(page, "Previous move").tap();
    await expectTiles(page, "1 2 3/. 5 6/4 7 8");
    await expectAccessible(page);
    await keys(page, "Escape");
    await expectTiles(page, "1 2 3/4 5 6/7 8 .");
  });
});

playsOnPhone("sliding", 'variant="3x3" theme="dark"', /^1 move played\. Row 1: .*blank/);
