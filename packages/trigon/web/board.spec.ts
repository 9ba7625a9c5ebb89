import {
  type WayRound,
  finishesByKeyboard,
  finishesByPointer,
  passesAxeInEveryTheme,
  place,
  tellsClues,
} from "#e2e/digits";
import { embed, expect, test } from "#e2e/fixtures";
import { SMALL_PHONE } from "#e2e/lessons";
import type { SeedPuzzle } from "#element/index";
import { type TrigonBoard, figureOf, neighbour } from "./geometry.js";

const alongEdges: WayRound = async (element) => {
  const { board } = await element.evaluate((node: SeedPuzzle) => node.puzzle!);
  const { edges } = figureOf(board as TrigonBoard);
  const named = (name: string) => edges.find((edge) => edge.name === name)!;
  return [edges[0]!.name, (from, step) => neighbour(edges, named(from), step).name];
};

finishesByKeyboard("trigon", "3-series", alongEdges);
passesAxeInEveryTheme("trigon", "3-series");
finishesByPointer("trigon", "3-series", "touch");
tellsClues(
  "trigon",
  "r1c5.flat",
  "Row 1, column 5, flat side, sum 6; Row 2, column 5, flat side, sum 5; empty",
  "Row 1, column 5, pointing up, sum 6: blank, blank, blank.",
);

test("Trigon crosses off a finished triangle's triple", async ({ page }) => {
  const element = await embed(page, 'game="trigon" code="A7K3Q"');
  for (const edge of ["r3c4.left", "r3c4.right", "r2c4.flat"])
    await place(element, edge).press("0");
  await expect(element.getByRole("group", { name: "Digits" })).toBeInViewport({ ratio: 1 });
  await expect(element.locator("[data-used]")).toHaveText(["000 used"]);
});

test("on a phone, the cursor's sum leads a table that is cut short", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const element = await embed(page, 'game="trigon" variant="6-series" code="A7K3Q"');
  for (const edge of [element.locator("[data-cursor]"), element.locator("[data-edge]").last()]) {
    await edge.focus();
    await expect(element.locator("li[data-near]")).toBeInViewport({ ratio: 0.9 });
  }
  await expect(element.locator(".triples li").last()).not.toBeInViewport();
});
