import { finishesByKeyboard, finishesByPointer, passesAxeInEveryTheme, place } from "#e2e/digits";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { lay, tool } from "#e2e/input";
import { SMALL_PHONE } from "#e2e/lessons";

finishesByKeyboard("sudoku", "4x4");
passesAxeInEveryTheme("sudoku", "4x4");
finishesByPointer("sudoku", "4x4", "mouse");

test("a cell's label follows its entry, notes and faults", async ({ page }) => {
  const element = await embed(page, 'game="sudoku" code="A7K3Q"');
  const [corner, voice] = [place(element, "r1c1"), element.locator("[aria-live]")];
  const after = async (keys: string[], state: string): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(corner).toHaveAccessibleName(`Row 1, column 1, ${state}`);
  };
  await corner.click();
  await after(["n", "7", "6", "9", "9"], "empty, notes 6 7");
  await after(["5"], "empty, notes 6 7");
  await expect(voice).toContainText("Row 1, column 5 already holds 5.");
  await after(["n", "ArrowRight", "7"], "empty, notes 6");
  await after(["u"], "empty, notes 6 7");
  await after(["Home", "5"], "5, breaks a rule");
  await expect(voice).toContainText("5, breaks a rule.");
  await after(["Enter"], "6");
  await after(["Backspace"], "empty, notes 6 7");
  await after(["Delete"], "empty");
  await after(["Control+z"], "empty, notes 6 7");
  await after(["r", "End", "1"], "empty");
  await expect(place(element, "r1c9")).toHaveAccessibleName("Row 1, column 9, 2, given");
  await expect(element.locator("[part=message]")).toContainText("This 2 is given.");
});

test("digits above 9 are letters, in entries and in notes", async ({ page }) => {
  const element = await embed(page, 'game="sudoku" variant="16x16" level="easy" code="A7K3Q"');
  const move = (await solutionOf(element)).find((text) => text.endsWith("=15"))!;
  const cell = place(element, move.slice(0, -3));
  await cell.click();
  await page.keyboard.type("nf");
  await expect(cell).toHaveAccessibleName(/empty, notes F$/);
  await page.keyboard.type("nf");
  await expect(cell).toHaveText("F");
});

test("notes that a phone's cell cannot hold are on the pad, and show on Zoom", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const element = await lay(page, "sudoku", { givens: Array(16).fill(".".repeat(16)) });
  const visible = place(element, "r2c2").locator("[data-move]:visible");
  await place(element, "r2c2").click();
  await page.keyboard.type("n1357abg");
  await expect(visible).toHaveText(Array.from("1357A"));
  await expect(element.locator("[data-noted]")).toHaveText(Array.from("1357ABG"));
  await tool(page, "Zoom").click();
  await expect(visible).toHaveText(Array.from("1357ABG"));
  await place(element, "r2c3").click();
  await expect(element.locator("[data-noted]")).toHaveCount(0);
});
