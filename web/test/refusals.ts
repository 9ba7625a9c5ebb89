import { expect, test } from "vitest";

import { InvalidPuzzle, fromDict } from "../src/index.js";

/** Tests that a board is refused with an error that holds these words. */
export function refusesBoard(game: string, board: object, words: string): void {
  test(`a bad board's error names the cause: ${words}`, async () => {
    await expect(fromDict({ game, board })).rejects.toThrow(InvalidPuzzle);
    await expect(fromDict({ game, board })).rejects.toThrow(words);
  });
}
