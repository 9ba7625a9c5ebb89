import { crc32 } from "node:zlib";

import { describe, expect, test } from "vitest";

import { InvalidPuzzle, Unsupported, load } from "#library";
import { licencesOf } from "#test/licences";
import { type Playthroughs, outcome, playthroughs } from "#test/playthroughs";

describe("a Typeslide link", async () => {
  const game = await load("typeslide");
  const puzzle = await game.background.make("cat dog owl", { level: "hard" });
  const fragment = puzzle.toLink().slice(1);
  const sealed = (body: string) => `${body}-${crc32(body).toString(16).padStart(8, "0")}`;

  test("opens with or without its address", () => {
    expect(game.fromLink(fragment).equals(puzzle)).toBe(true);
    expect(game.fromLink(` ${puzzle.toLink("https://example.org/?a=b")}\n`).par).toBe(puzzle.par);
    expect(() => puzzle.toLink("https://example.org/#/")).toThrow(Unsupported);
  });

  test("is refused when it is cut anywhere, or any character is changed", () => {
    for (const [place, character] of Array.from(fragment).entries()) {
      const before = fragment.slice(0, place);
      const edited = before + (character === "1" ? "2" : "1") + fragment.slice(place + 1);
      expect(() => game.fromLink(before)).toThrow(InvalidPuzzle);
      expect(() => game.fromLink(edited)).toThrow(InvalidPuzzle);
    }
  });

  test.each([
    ["2-anything", "link format 2 is newer"],
    ["1-3-TCADOGOWL-3-010203", "the link gives par 3, but par is 1"],
    ["1-3-TCADOGOWL-1-00", "ends in ATC, which is not a common word"],
    ["1-3-SASDOGOWL-1-01", "ends in ASS, which is crude"],
    ["1-3-TCADOGOWL-1-12", "is not 1 moves on a 3x3 grid"],
    ["1-4-TCADOGOWL-1-01", "does not hold a size"],
    ["1-3-TCADOGOWL-1-01-0123456789ab", "made with the word list '0123456789ab'"],
  ])("is not trusted for its check code: %s", (body, cause) => {
    expect(() => game.fromLink(sealed(body))).toThrow(cause);
  });
});

test("the package carries the licences of what the engine holds", () => {
  expect(licencesOf("typeslide")).toContain("Kevin Atkinson");
});

interface Made {
  words: string;
  level: string;
  made: string | { link: string; board: object };
}

const { own } = playthroughs("typeslide") as Playthroughs & { own: Made[] };

test.each(own)("'$words' gives Python's puzzle and link", async (python) => {
  const typeslide = await load("typeslide");
  const made = outcome(() => {
    const puzzle = typeslide.make(python.words, { level: python.level, seed: "A7K3Q" });
    const link = puzzle.toLink("https://example.org/");
    return { board: puzzle.board(), level: puzzle.level, par: puzzle.par, link };
  });
  expect(made).toEqual(python.made);
  if (typeof python.made === "string") return;
  const { link, ...rest } = python.made;
  const opened = await typeslide.background.fromLink(link);
  expect({ board: opened.board(), level: opened.level, par: opened.par }).toEqual(rest);
});

test("Typeslide's make passes over numbers, bullets and headings", async () => {
  const game = await load("typeslide");
  const link = (text: string) => game.make(text, { seed: "A7K3Q" }).toLink();
  for (const text of ["# Pets\n1. cat\n2. dog\n3.owl", "My pets:\n- cat\n- dog\n\u2022 owl\n"]) {
    expect(link(text)).toBe(link("cat dog owl"));
  }
});
