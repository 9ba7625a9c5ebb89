import type { Locator, Page } from "@playwright/test";

import { LIBRARY, embed, expect, resume, solutionOf, test } from "#e2e/fixtures";
import {
  ANIMATED_PHONE,
  expectSolved,
  fingerDrag,
  keys,
  lay,
  message,
  mouseDrag,
  tabIn,
  tool,
  voice,
} from "#e2e/input";
import { clickToMove } from "#e2e/lessons";
import type { SeedPuzzle } from "#element/index";
import type * as Library from "#library";

const card = (page: Page, name: string): Locator => page.locator(`[data-card="${name}"]`);
const slot = (page: Page, id: string): Locator => page.locator(`[data-pile="${id}"] .slot`);
const expectPile = (page: Page, id: string, cards: string) =>
  expect
    .poll(() =>
      page
        .locator(`[data-pile="${id}"] [data-card]`)
        .evaluateAll((all) => all.map((one) => one.getAttribute("data-card")).join(" ")),
    )
    .toBe(cards);

/** A FreeCell deal that a few moves untangle. */
const COLUMNS = [
  "KC QC JC TC 9C 8C 7C",
  "KD QD JD TD 9D 8D 7D",
  "KH QH JH TH 9H 8H 7H",
  "KS QS JS TS 9S 8S 7S",
  "6C 5C 4C 3C 2C AC",
  "6D 5D 4D 3D 2D AD",
  "AH AS 2S 6H 5S 4H",
  "3S 2H 6S 5H 4S 3H",
].map((column) => column.split(" "));

test("Klondike is finished by keyboard alone", async ({ page }) => {
  const tableau = [
    "7C",
    "8C 8D",
    "9C 9D 7D",
    "KC QC JC TC",
    "KD QD JD TD 7H",
    "KH QH JH TH 9H 8H",
    "KS QS JS TS 9S 8S 7S",
  ].map((pile) => pile.split(" "));
  const stock = Array.from("A23456").flatMap((rank) => Array.from("CDHS", (suit) => rank + suit));
  await lay(page, "klondike", { draw: 1, tableau, stock });
  const finish = tool(page, "Finish");
  await tabIn(page);
  await keys(page, "Enter", "ArrowRight", "f", "ArrowRight", "Enter", "Escape");
  await expect(card(page, "AC")).toBeFocused();
  await expectPile(page, "C", "AC");

  await keys(page, "ArrowDown", "Home", "Enter");
  await expect(voice(page)).toContainText(
    "Picked up the 7 of clubs. It can go to: Pile 2, Pile 6.",
  );
  await keys(page, "ArrowRight", "Enter");
  await expectPile(page, "2", "8D 7C");
  await keys(page, "Enter", "6", "ArrowUp");
  await expect(card(page, "8H")).toBeFocused();
  await expectPile(page, "6", "8H 7C");
  for (let left = stock.length - 1; left > 0 && !(await finish.isVisible()); left -= 1) {
    await keys(page, "d", "a");
  }
  await keys(page, "a");
  await expectSolved(page);
});

test("FreeCell is finished by mouse", async ({ page }) => {
  await lay(page, "freecell", { columns: COLUMNS });
  const strip = { position: { x: 20, y: 10 } };

  await mouseDrag(page, card(page, "4H"), card(page, "AC"));
  await expect(message(page)).toContainText("4H does not fit on AC");
  // The notation for this would move the 4 of hearts alone.
  await mouseDrag(page, card(page, "5S"), slot(page, "a"));
  await expect(message(page)).toContainText("The 5 of spades cannot go there.");
  await expectPile(page, "a", "");

  await mouseDrag(page, card(page, "6H"), card(page, "7C"));
  await expectPile(page, "1", "KC QC JC TC 9C 8C 7C 6H 5S 4H");
  await card(page, "6S").click(strip);
  await expect(page.locator("[data-open]")).toHaveText(["7", "7"]);
  await card(page, "7H").click();
  await card(page, "2S").dblclick();
  await expect(card(page, "2S")).toHaveAccessibleName("Column 3, card 12 of 12, 2 of spades");
  await mouseDrag(page, card(page, "AS"), slot(page, "C"));
  await expectPile(page, "S", "AS");
  await mouseDrag(page, card(page, "AS"), slot(page, "a"));
  await expect(voice(page)).toContainText("The ace of spades cannot go there.");
  await card(page, "AH").click({ button: "right" });
  await mouseDrag(page, card(page, "5H"), slot(page, "7"));
  await expectPile(page, "7", "5H 4S 3H 2S");
  await tool(page, "Finish").click();
  await expectSolved(page);
});

test.describe("on a phone", () => {
  test.use(ANIMATED_PHONE);

  test("a double tap plays one card, and a Collect is one step to undo", async ({ page }) => {
    // Or else a slow machine would part the two taps.
    await page.clock.pauseAt("2100-01-01T12:00:00Z");
    const columns = COLUMNS.map((column) => [...column]);
    [columns[4]![0], columns[0]![6]] = ["7C", "6C"];
    [columns[6]![1], columns[7]![0]] = ["3S", "AS"];
    await lay(page, "freecell", { columns });
    const { x, y, width } = (await card(page, "AC").boundingBox())!;
    const tap = () => page.touchscreen.tap(x + width / 2, y + 10);
    await tap();
    await tap();
    await expectPile(page, "C", "AC");
    await page.clock.runFor(600);
    await tap();
    await expectPile(page, "C", "AC 2C");

    // A tap on a card and then on its place, where it has already gone, moves it no further.
    await card(page, "3H").tap();
    await expectPile(page, "a", "3H");
    await card(page, "3H").tap();
    await expectPile(page, "a", "3H");

    await tool(page, "Collect").tap();
    await expectPile(page, "D", "AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD");
    await tool(page, "Undo").tap();
    await expectPile(page, "D", "");
    await expectPile(page, "C", "AC 2C");
  });

  test("Klondike is finished in one press once no card is face down", async ({ page }) => {
    const element = await embed(page, 'game="klondike" variant="draw-1" level="easy" code="D4444"');
    const moves = await solutionOf(element);
    const bared = await element.evaluate(
      async (node: SeedPuzzle, [url, moves]) => {
        const game = await ((await import(url)) as typeof Library).load("klondike");
        const after = (count: number) =>
          game.start(game.fromDict(node.puzzle), moves.slice(0, count)).view();
        return moves.findIndex((_, count) => !after(count).tableau.flat().includes(null));
      },
      [LIBRARY, moves] as const,
    );
    await resume(element, moves.slice(0, bared));
    await expect(slot(page, "stock")).toHaveAccessibleName(/Stock, \d+ cards?/);
    await tool(page, "Undo").tap();
    await expect(tool(page, "Collect")).toBeVisible();
    await tool(page, "Redo").tap();
    await tool(page, "Finish").tap();
    await expectSolved(page);
  });

  test("Klondike takes taps and drags, and shows no hidden card", async ({ page }) => {
    await embed(page, 'game="klondike" code="22223"');
    await expect(page.locator("[data-card]")).toHaveCount(7);
    await tool(page, "Hint").tap();
    await clickToMove(page);
    await expect(page.locator("[data-hinted]")).toHaveAccessibleName(
      "Pile 2, card 2 of 2, ace of hearts, on 1 face down, hinted",
    );
    await card(page, "AH").tap();
    await expect(voice(page)).toContainText("Pile 2 shows the 10 of hearts.");
    for (let draw = 0; draw < 5; draw += 1) await slot(page, "stock").tap();
    await expect(slot(page, "stock")).toHaveAccessibleName("Stock, 9 cards");
    await card(page, "2D").tap({ trial: true });
    await fingerDrag(page, card(page, "2D"), card(page, "3C"));
    await expectPile(page, "1", "3C 2D");
    await tool(page, "Undo").tap();
    await expect(card(page, "2D")).toHaveAccessibleName("Waste, 2 of diamonds");
  });
});
