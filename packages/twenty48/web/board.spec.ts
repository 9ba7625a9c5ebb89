import { playsOnPhone } from "#e2e/access";
import { expect, test } from "#e2e/fixtures";
import {
  ANIMATED_PHONE,
  cell,
  counter,
  drawn,
  expectDrawn,
  expectSolved,
  fingerDrag,
  keys,
  lay,
  message,
  rowsOf,
  tabIn,
  tool,
  voice,
} from "#e2e/input";
import { clickToMove } from "#e2e/lessons";

test.describe("on a phone", () => {
  test.use(ANIMATED_PHONE);

  test("2048 is won by a key, a swipe and the hinted button", async ({ page }) => {
    const tiles = rowsOf("0 0 0 0/0 0 0 0/256 512 0 0/0 256 0 1024");
    await lay(page, "2048", { tiles, goal: 2048, seed: "boards" });
    await tabIn(page);
    await keys(page, "ArrowLeft");
    await expect(voice(page)).toContainText(/Slid left\. Row \d, column \d: new [24]\./);
    await fingerDrag(page, cell(page, "r1c2"), cell(page, "r3c2"));
    await expect(counter(page, "Score")).toHaveText("512");
    await expect(cell(page, "r4c1")).toHaveAccessibleName("Row 4, column 1, 512");
    await lay(page, "2048", { tiles: rowsOf("0 0 0 0/0 0 0 0/0 0 0 0/1024 0 0 1024"), goal: 2048 });
    await tool(page, "Hint").tap();
    await clickToMove(page);
    await expect(page.locator(".cell[data-hint]")).toHaveCount(2);
    await page.locator("button[data-hint]").tap();
    await expectSolved(page);
  });
});

test("2048 goes on past its goal, across a reload, until no move is left", async ({ page }) => {
  const tiles = rowsOf("1024 1024 0 0/64 128 256 512/128 256 512 64/0 0 0 0");
  const board = { tiles, goal: 2048, seed: "on" };
  const outcomes = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/outcome/")));
  await lay(page, "2048", board);
  await tabIn(page);
  await keys(page, "ArrowLeft");
  await expectSolved(page);
  const [won, outcome] = [await drawn(page), await outcomes()];
  expect(outcome).toHaveLength(1);
  await keys(page, "ArrowDown");
  await expectDrawn(page, won);

  await tool(page, "Keep going").click();
  await expect(message(page)).toBeHidden();
  await expect(tool(page, "Undo")).toBeDisabled();
  await keys(page, "ArrowDown");
  const further = await drawn(page);
  expect(further).not.toEqual(won);
  await keys(page, "u");
  await expectDrawn(page, won);
  await keys(page, "r");

  await lay(page, "2048", board);
  await expectDrawn(page, further);
  await tool(page, "Keep going").click();
  await page.locator("[role=grid]").evaluate((grid) => {
    for (let turn = 0; turn < 120; turn++) {
      const key = `Arrow${["Left", "Up", "Right", "Down"][turn % 4]!}`;
      grid.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  const score = await counter(page, "Score").innerText();
  await expect(message(page)).toContainText(`No move is left. Score ${score}.`);
  await expectSolved(page);
  await expect(tool(page, "Keep going")).toHaveCount(0);
  expect(await outcomes()).toEqual(outcome);
});

playsOnPhone("2048", 'theme="light"', /^Score \d+, goal 2048\. Row 1: /);
