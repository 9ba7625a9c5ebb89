import {
  finishesByKeyboard,
  finishesByPointer,
  passesAxeInEveryTheme,
  tellsClues,
} from "#e2e/digits";
import { embed, expect, test } from "#e2e/fixtures";
import { ask, seek } from "#e2e/lessons";

finishesByKeyboard("calcudoku", "4x4");
passesAxeInEveryTheme("calcudoku", "4x4");
finishesByPointer("calcudoku", "4x4", "touch");
tellsClues(
  "calcudoku",
  "r1c1",
  "Row 1, column 1, empty, cage with difference 1: r1c1, r2c1",
  "Cage with quotient 2: r1c2, r2c2.",
);

test("calcudoku lights the clue that a lesson names", async ({ page }) => {
  const says = /to make the (\S+) cage at/;
  const { text } = await seek(await embed(page, 'game="calcudoku" code="A7K3Q"'), 20, says);
  await ask(page);
  await page.keyboard.press("h");
  await expect(page.locator(".clue[data-hint]")).toHaveText(says.exec(text)![1]!);
});
