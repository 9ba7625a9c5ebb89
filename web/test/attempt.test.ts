import { describe, expect, test } from "vitest";

import { seal } from "../src/attempt/saves.js";
import {
  Attempt,
  DamagedSave,
  HintLocked,
  IllegalMove,
  Unsupported,
  load,
  outcomeFromDict,
  outcomeToDict,
  statsOf,
} from "../src/index.js";
import { START, camel, lines, vectors } from "./attempts.js";

const inCamelCase = (data: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [camel(key), value]));

test("statistics are Python's", () => {
  const own = vectors.filter((vector) => vector.outcomes);
  expect(own).toHaveLength(12);
  for (const { outcomes = [], tz, stats, grouped } of own) {
    const read = outcomes.map(outcomeFromDict);
    expect(read.map(outcomeToDict)).toEqual(outcomes);
    const options = { tz, now: new Date(START) };
    expect(statsOf(read, options)).toEqual(inCamelCase(stats));
    expect(statsOf([read.slice(0, 3), read.slice(3)], options)).toEqual(inCamelCase(grouped));
  }
});

describe("a save", async () => {
  const [save = "", outcome = ""] = lines("../../tests/attempt/format-1.jsonl");
  const sudoku = await load("sudoku");
  const content = JSON.parse(save) as Record<string, unknown>;
  delete content.checksum;

  test("of Python's format 1 opens whole, and is written back to the byte", () => {
    expect(Attempt.restore(sudoku, save, { clock: () => START + 12_000 }).save()).toBe(save);
    expect(JSON.stringify(outcomeToDict(outcomeFromDict(outcome)))).toBe(outcome);
  });

  test("of Python's format 2 does too", () => {
    const [later = ""] = lines("../../tests/attempt/format-2.json");
    const attempt = Attempt.restore(sudoku, later, { clock: () => START });
    expect([attempt.notesFilled, attempt.removed, attempt.save()]).toEqual([
      true,
      ["r1c1=1"],
      later,
    ]);
  });

  test("that is cut or changed anywhere is reported", () => {
    for (let at = 0; at < save.length; at++) {
      const changed = save.slice(0, at) + (save[at] === "2" ? "3" : "2") + save.slice(at + 1);
      for (const text of [save.slice(0, at), changed]) {
        expect(() => Attempt.restore(sudoku, text)).toThrow(/damaged/);
      }
    }
  });

  test.each([
    { actions: [["play", "r1c2=1"]] },
    { actions: [["dance", "r1c1=1"]] },
    { actions: [["play"]] },
    { actions: [[["rule", "r9c9=1"]]], done: 1 },
    { actions: [[["fill", "r1c1=1"]]], done: 1 },
    { actions: 3 },
    { done: 4 },
    { fixed: 3 },
    { paused: 1 },
    { helped: 1 },
    { finished_at: -1 },
    { timer: {} },
    { hints: null },
    { puzzle: { game: "sudoku" } },
  ])("with a right checksum and %j is damaged", (change) => {
    const sealed = seal("attempt", { ...content, ...change });
    expect(() => Attempt.restore(sudoku, sealed)).toThrow(DamagedSave);
  });

  test("of a newer format or another game is not called damaged", async () => {
    const killer = await load("killer");
    expect(() => Attempt.restore(sudoku, { ...content, format: 3 })).toThrow(Unsupported);
    expect(() => Attempt.restore(killer, save)).toThrow("the save is of 'sudoku', not of killer");
  });

  test("takes the host's policy in place of its own", () => {
    const clock = (): number => START + 12_000;
    expect(() => Attempt.restore(sudoku, save, { clock }).hint()).toThrow(HintLocked);
    const attempt = Attempt.restore(sudoku, save, { clock, hints: { children: true } });
    expect(attempt.hint().moves).toHaveLength(1);
  });
});

test("a hint from the worker is charged only if the position still stands", async () => {
  const sudoku = await load("sudoku");
  const attempt = new Attempt(sudoku, sudoku.generate("A7K3Q"));
  const overtaken = attempt.backgroundHint();
  attempt.play("r6c1=3");
  expect([await overtaken, attempt.hintsUsed]).toEqual([null, 0]);
  expect([await attempt.backgroundHint(), attempt.hintsUsed]).toEqual([
    sudoku.hint(attempt.state),
    1,
  ]);
});

test("a lesson from the worker is charged only if nothing was ruled out meanwhile", async () => {
  const sudoku = await load("sudoku");
  const attempt = new Attempt(sudoku, sudoku.generate("A7K3Q"));
  attempt.fillNotes();
  const overtaken = attempt.backgroundCoach();
  attempt.note("r6c1=3");
  expect([await overtaken, attempt.hintsUsed]).toEqual([null, 0]);
  const lesson = await attempt.backgroundCoach();
  expect([lesson?.technique, lesson?.moves, attempt.hintsUsed]).toEqual(["mistake", ["r6c1=3"], 1]);
});

test("other help costs the hint of its position", async () => {
  const sudoku = await load("sudoku");
  const attempt = new Attempt(sudoku, sudoku.generate("A7K3Q"), {
    hints: { gated: true, free: 1 },
  });
  expect([await attempt.consult((state) => state.history), attempt.hintsUsed]).toEqual([[], 1]);
  attempt.accept(attempt.coach());
  await expect(attempt.consult(() => 0)).rejects.toThrow(HintLocked);
});

test("bad arguments are named", async () => {
  const sudoku = await load("sudoku");
  const puzzle = sudoku.generate("A7K3Q");
  expect(() => new Attempt(sudoku, puzzle, { hints: { wait: 3601 } })).toThrow("wait must be");
  expect(() => new Attempt(sudoku, puzzle, { hints: { gate: true } as object })).toThrow("'gate'");
  expect(() => new Attempt(sudoku, puzzle, { clock: () => NaN })).toThrow("the clock's time");
  expect(() => new Attempt(sudoku, puzzle).play()).toThrow(IllegalMove);
});
