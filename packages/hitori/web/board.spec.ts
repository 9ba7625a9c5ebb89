import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { cell, counter, expectSolved, keys, mouseDrag } from "#e2e/input";

test("Hitori takes circles and keys, and is won by shading alone", async ({ page }) => {
  const element = await embed(page, 'game="hitori" variant="5x5" level="easy" code="A7K3Q"');
  const firstRow = () =>
    element
      .locator("[data-cell^=r1c]")
      .evaluateAll((cells) => cells.map((one) => one.dataset.mark ?? ".").join(""));
  await cell(page, "r1c3").click();
  await mouseDrag(page, cell(page, "r1c1"), cell(page, "r1c5"));
  expect(await firstRow()).toBe("00100");
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/column 3, shaded, number \d/);
  await keys(page, "u", "u", "x", "ArrowLeft", "o");
  await cell(page, "r1c1").click({ button: "right" });
  expect(await firstRow()).toBe("0..01");
  await keys(page, "u", "u", "u");
  for (const move of (await solutionOf(element)).filter((one) => one.endsWith("=1"))) {
    await expect(counter(page, "Repeats")).toHaveText(/[1-9]/);
    await cell(page, move.slice(0, -2)).click();
  }
  await expectSolved(page);
});

playsOnPhone("hitori", 'variant="12x12" theme="dark"', /repeats left\. Numbers: Row 1: \d+, /);
