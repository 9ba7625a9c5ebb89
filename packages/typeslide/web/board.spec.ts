import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import {
  ANIMATED_PHONE,
  cell,
  counter,
  expectSolved,
  expectTiles,
  fingerDrag,
  keys,
  mouseDrag,
  tool,
} from "#e2e/input";

test.describe("on a phone", () => {
  test.use(ANIMATED_PHONE);

  test("Typeslide slides by drags, arrows and keys", async ({ page }) => {
    const element = await embed(page, 'game="typeslide" code="22223"');
    await expectTiles(page, "D R O O/G H O W/S R A B/S M E T");
    await expect(counter(page, "Par")).toHaveText("4");
    await mouseDrag(page, cell(page, "r2c1"), cell(page, "r2c3"));
    await expectTiles(page, "D R O O/O W G H/S R A B/S M E T");
    await keys(page, "Shift+ArrowLeft", "Enter", "ArrowLeft", "Enter", "ArrowRight");
    await expect(counter(page, "Moves")).toHaveText("4");
    await expect(cell(page, "r2c4")).toBeFocused();
    await tool(page, "Slide column 1 up").tap();
    await expectTiles(page, "G R O O/S H O W/S R A B/D M E T");
    await expect(cell(page, "r2c1")).toHaveAccessibleName("Row 2, column 1, S, in the word SHOW");
    await tool(page, "Undo").tap();
    for (const [kind, line, sign] of await solutionOf(element)) {
      const ends = [2, 3].map((n) =>
        cell(page, kind === "r" ? `r${line!}c${n}` : `r${n}c${line!}`),
      );
      if (sign === "<" || sign === "^") ends.reverse();
      await fingerDrag(page, ends[0]!, ends[1]!);
    }
    await expectSolved(page);
  });
});

playsOnPhone("typeslide", 'theme="high-contrast"', /^1 move played\. Row 1: /);
