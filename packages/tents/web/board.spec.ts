import { playsOnPhone } from "#e2e/access";
import { expect, test } from "#e2e/fixtures";
import { cell, expectSolved, keys, lay, mouseDrag } from "#e2e/input";

const board = {
  trees: [".T..", "..T.", "....", ".T.."],
  rows: [1, 1, 0, null],
  columns: [1, 0, 1, 1],
};

test("Tents takes tents, grass and counts from a mouse and keys, and is won without grass", async ({
  page,
}) => {
  await lay(page, "tents", board);
  const grass = page.locator('.cell[data-mark="0"]');
  const counts = page.locator(".beside .clue");
  await expect(counts).toHaveText(["1", "1", "0", ""]);
  await mouseDrag(page, cell(page, "r1c2"), cell(page, "r1c4"));
  await expect(grass).toHaveCount(2);
  await counts.nth(1).click();
  await counts.nth(2).click();
  await expect(grass).toHaveCount(6);
  await cell(page, "r1c1").click();
  await expect(cell(page, "r1c1")).toHaveAccessibleName(
    "Row 1, column 1, tent, tree right, row has 1 of 1 tent, column has 1 of 1 tent",
  );
  await expect(cell(page, "r4c2")).toHaveAccessibleName(/2, tree, row has 0 tents and no count/);
  await keys(page, "ArrowDown", "t");
  await expect(cell(page, "r2c1")).toHaveAccessibleName(/breaks a rule/);
  await expect(page.locator("[data-passed]")).toHaveCount(1);
  await keys(page, "Delete");
  await cell(page, "r2c4").click();
  await cell(page, "r4c3").click();
  await expectSolved(page);
});

playsOnPhone("tents", 'variant="10x10" theme="colour-blind"', /of 20 tents placed.*Trees: Row 1: /);
