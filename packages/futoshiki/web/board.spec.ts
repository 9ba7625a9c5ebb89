import {
  finishesByKeyboard,
  finishesByPointer,
  passesAxeInEveryTheme,
  tellsClues,
} from "#e2e/digits";
import { embed, expect, test } from "#e2e/fixtures";
import { ask, seek } from "#e2e/lessons";

finishesByKeyboard("futoshiki", "4x4");
passesAxeInEveryTheme("futoshiki", "4x4");
finishesByPointer("futoshiki", "4x4", "touch");
tellsClues(
  "futoshiki",
  "r1c1",
  "Row 1, column 1, empty, less than the cell on the right, greater than the cell below",
  "Row 1, column 1 is less than the cell on the right.",
);

test("futoshiki lights the sign that a lesson names", async ({ page }) => {
  const says = /(r\dc\d) is greater than r\dc\d,/;
  const { text } = await seek(await embed(page, 'game="futoshiki" code="A7K3Q"'), 40, says);
  await ask(page);
  await page.keyboard.press("h");
  const greater = page.locator(".cell:has(.sign[data-hint])");
  await expect(greater).toHaveAttribute("data-cell", says.exec(text)![1]!);
});
