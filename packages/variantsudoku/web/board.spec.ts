import { finishesByKeyboard, finishesByPointer, passesAxeInEveryTheme, place } from "#e2e/digits";
import { embed, expect, test } from "#e2e/fixtures";
import type { VariantSudokuBoard } from "./adapter.js";

finishesByKeyboard("variantsudoku", "6x6-jigsaw");
finishesByPointer("variantsudoku", "6x6-thermo-kropki", "touch");
passesAxeInEveryTheme("variantsudoku", "6x6-anti-knight-whisper");

const board: VariantSudokuBoard = {
  givens: ["3.....", "......", "......", "......", "......", ".....1"],
  regions: ["AAABBB", "AAABBB", "CCCDDD", "CCCDDD", "EEEFFF", "EEEFFF"],
  constraints: [
    { type: "thermo", cells: [0, 1, 2] },
    { type: "v", cells: [1, 7] },
    { type: "anti-knight" },
  ],
};

test("variantsudoku speaks its constraints, and marks what breaks them", async ({ page }) => {
  const element = await embed(page, 'game="variantsudoku" variant="6x6-jigsaw" code="A7K3Q"');
  await element.evaluate((node, own) => {
    Object.assign(node, { puzzle: { game: "variantsudoku", board: own } });
  }, board);
  await expect(place(element, "r1c2")).toHaveAccessibleName(
    "Row 1, column 2, empty, region 1, thermometer from r1c1 r1c2 r1c3, V with r2c2",
  );
  await expect(element.getByText("No equal digits a knight's move apart")).toBeVisible();
  await place(element, "r1c2").click();
  await expect(place(element, "r3c3")).toHaveAttribute("data-shade", "linked");
  await expect(place(element, "r3c4")).not.toHaveAttribute("data-shade");
  await page.keyboard.press("2");
  await place(element, "r3c2").press("3");
  const faults = element.locator("[data-fault]");
  await expect(faults).toHaveCount(3);
  await expect(faults).toHaveText(["3", "2", "3"]);
});
