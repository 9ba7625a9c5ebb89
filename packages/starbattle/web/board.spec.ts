import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { cell, drawn, expectSolved, keys, lay, mouseDrag } from "#e2e/input";

test("Star Battle takes strokes, notes and stars from a mouse", async ({ page }) => {
  const element = await embed(page, 'game="starbattle" variant="5x5-1" level="easy" code="A7K3Q"');
  const firstRow = async () => (await drawn(page))[0];
  await cell(page, "r1c3").click({ button: "right" });
  await mouseDrag(page, cell(page, "r1c1"), cell(page, "r1c5"));
  expect(await firstRow()).toBe("00100");
  await page.clock.pauseAt("2100-01-01T12:00:00Z");
  await cell(page, "r1c2").click();
  // The star may be on the way to an empty cell.
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/column 2, star, region .$/);
  await page.clock.resume();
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

test("a one-star Star Battle has a colour a region, which makes way for a hint", async ({
  page,
}) => {
  const element = await embed(page, 'game="starbattle" variant="12x12-1" code="A7K3Q"');
  const styles = (property: "backgroundColor" | "boxShadow") =>
    element
      .locator(".cell")
      .evaluateAll((cells, name) => cells.map((one) => getComputedStyle(one)[name]), property);
  await expect(cell(page, "r12c12")).toBeVisible();
  const colours = await styles("backgroundColor");
  expect(new Set(colours).size).toBe(12);
  await cell(page, "r1c1").focus();
  await keys(page, "h");
  await expect(element.locator("[data-hinting]")).toBeVisible();
  expect(colours).not.toContain((await styles("backgroundColor"))[0]);
  expect((await styles("boxShadow"))[0]).toContain(colours[0]);
});

test("each piece of a region has its colour and its letter", async ({ page }) => {
  const board = { stars: 1, regions: ["AABCA", "ABBCC", "ABDDC", "EBDDC", "EEEDD"] };
  const element = await lay(page, "starbattle", board);
  await expect(element.locator('[data-letter="A"]')).toHaveCount(2);
  await expect(element.locator("[data-letter]")).toHaveCount(6);
  const colour = await cell(page, "r1c1").evaluate((one) => getComputedStyle(one).backgroundColor);
  await expect(cell(page, "r1c5")).toHaveCSS("background-color", colour);
  for (const move of (await solutionOf(element)).filter((one) => one.endsWith("=1"))) {
    await cell(page, move.slice(0, -2)).click({ button: "right" });
  }
  await expectSolved(page);
});
