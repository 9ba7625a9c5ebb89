/** A program written against a release keeps working: names are only ever added to these lists. */

import { expect, test } from "vitest";

import * as element from "../src/element/index.js";
import * as library from "../src/index.js";

const names = (text: string): string[] => text.trim().split(/\s+/).sort();

test("the library's exports", () => {
  expect(Object.keys(library).sort()).toEqual(
    names(`Attempt BudgetExceeded DamagedSave HintLocked IllegalMove InvalidPuzzle InvalidSeed
      LoadFailed MultipleSolutions NoSolution PuzzleError UnreadableMove Unsupported archive
      dailyNumber fromDict games load newCode nextRollover outcomeFromDict outcomeToDict parseId
      replay rulesOf statsOf toCode today`),
  );
});

test("the element's exports", () => {
  expect(Object.keys(element).sort()).toEqual(
    names(`SeedPuzzle THEMES saveSettings savedOutcomes savedSettings statsOf storageTroubles
      watchStorage`),
  );
});
