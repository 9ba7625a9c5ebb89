import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { cell, drawn, expectSolved, keys, mouseDrag } from "#e2e/input";

test("Star Battle takes strokes, notes and stars from a mouse", async ({ page }) => {
  const element = await embed(page, 'game="starbattle" variant="5x5-1" level="easy" code="A7K3Q"');
  const firstRow = async () => (await drawn(page))[0];
  await cell(page, "r1c3").click({ button: "right" });
  await mouseDrag(page, cell(page, "r1c1"), cell(page, "r1c5"));
  expect(await firstRow()).toBe("00100");
  await cell(page, "r1c2").click();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/column 2, star, region ., breaks a rule/);
  await keys(page, "u", "u");
  expect(await firstRow()).toBe("..1..");
  await keys(page, "u", "n", "Enter", "Enter", "n");
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/column 2, empty, note star/);
  for (const move of (await solutionOf(element)).filter((one) => one.endsWith("=1"))) {
    await cell(page, move.slice(0, -2)).dblclick();
  }
  await expectSolved(page);
});

playsOnPhone(
  "starbattle",
  'variant="6x6-1" theme="colour-blind"',
  /of 6 stars placed.*Regions: Row 1: A, /,
);
