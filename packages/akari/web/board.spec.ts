import { playsOnPhone } from "#e2e/access";
import { expect, solutionOf, test } from "#e2e/fixtures";
import { cell, expectSolved, keys, lay, mouseDrag } from "#e2e/input";

test("Akari's light follows its bulbs, and only the bulbs are needed", async ({ page }) => {
  const element = await lay(page, "akari", { walls: ["....", ".4..", "..#.", "...2"] });
  const lit = element.locator("[data-lit]");
  await cell(page, "r1c2").click();
  await expect(lit).toHaveCount(4);
  await expect(cell(page, "r1c4")).toHaveAccessibleName("Row 1, column 4, empty, lit");
  await cell(page, "r2c2").click();
  await expect(cell(page, "r2c2")).toHaveAccessibleName("Row 2, column 2, wall of 4, has 1");
  await keys(page, "u");
  await expect(lit).toHaveCount(0);
  await mouseDrag(page, cell(page, "r3c1"), cell(page, "r3c4"));
  await expect(element.locator('[data-mark="0"]')).toHaveCount(3);
  await expect(cell(page, "r2c2")).toHaveAccessibleName(/breaks a rule/);
  await keys(page, "u");
  for (const move of (await solutionOf(element)).filter((one) => one.endsWith("=1"))) {
    await cell(page, move.slice(0, -2)).focus();
    await keys(page, "b");
  }
  await expectSolved(page);
});

playsOnPhone("akari", 'variant="7x7"', /white cells lit.*Walls: Row 1: /);
