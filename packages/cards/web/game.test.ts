import { describe, expect, test } from "vitest";

import { InvalidPuzzle, load } from "#library";

describe.each(["freecell", "klondike"] as const)("%s", (name) => {
  test("goes back from a lost game to the last position that can be won", async () => {
    const game = await load(name);
    const puzzle = game.generate("A7K3Q", { level: "hard" });
    let state = game.start(puzzle);
    expect(game.lastWinnable(state)).toMatchObject({ status: "winnable", kept: 0, undone: 0 });
    for (let turn = 0; game.winnability(state).status === "winnable"; turn++) {
      const moves = state.legalMoves();
      state = state.play(moves[(turn * turn) % moves.length]!);
    }
    const kept = state.history.length - 1;
    const way = await game.background.lastWinnable(state);
    expect(way).toEqual({
      format: 1,
      status: "unwinnable",
      kept,
      undone: 1,
      proved: true,
      text: "No, there is no way to win from here. The last position that had one is 1 move back.",
    });
    const last = game.start(puzzle, state.history.slice(0, kept));
    const { moves } = await game.background.winnability(last);
    expect(last.playAll(moves).solved).toBe(true);
  });

  test("says unknown when the budget runs out", async () => {
    const game = await load(name);
    const puzzle = game.generate("A7K3Q", { level: "hard" });
    expect(game.winnability(puzzle, { budget: 1 })).toEqual({
      status: "unknown",
      moves: [],
      nodes: 1,
    });
    expect(game.lastWinnable(puzzle, { budget: 1 })).toMatchObject({ kept: null, proved: false });
  });
});

test("a deal that was never winnable has no way back, and only its own game takes it", async () => {
  const [freecell, klondike] = await Promise.all([load("freecell"), load("klondike")]);
  const state = freecell.start(freecell.deal(11982));
  expect(freecell.lastWinnable(state).text).toBe(
    "No, there is no way to win from here. The deal never had one.",
  );
  expect(() => klondike.lastWinnable(state)).toThrow(InvalidPuzzle);
});

test.each(["draw-1", "draw-3"])("%s finishes just when no card is face down", async (variant) => {
  const game = await load("klondike");
  const puzzle = game.generate("D4444", { variant, level: "easy" });
  let state = game.start(puzzle);
  const draws = new Set<boolean>();
  for (const move of game.solve(puzzle).moves) {
    const { moves, finishes } = game.collection(state);
    const after = state.playAll(moves);
    expect(finishes).toBe(!state.view().tableau.flat().includes(null));
    if (finishes) {
      expect(after.solved).toBe(true);
      draws.add(moves.includes("draw"));
    } else {
      expect(moves.filter((one) => !one.endsWith("F"))).toEqual([]);
      expect(after.legalMoves().filter((one) => one.endsWith("F"))).toEqual([]);
    }
    state = state.play(move);
  }
  expect(draws).toContain(true);
  expect(game.collection(state)).toEqual({ moves: [], finishes: false });
});

test("FreeCell finishes just when its cards can all go home", async () => {
  const game = await load("freecell");
  const puzzle = game.deal(1);
  let state = game.start(puzzle);
  const answers = game.solve(puzzle).moves.map((move) => {
    const { moves, finishes } = game.collection(state);
    expect(moves.filter((one) => !one.endsWith("h"))).toEqual([]);
    expect(state.playAll(moves).solved).toBe(finishes);
    state = state.play(move);
    return finishes;
  });
  expect([answers[0], answers.at(-5)]).toEqual([false, true]);
});
