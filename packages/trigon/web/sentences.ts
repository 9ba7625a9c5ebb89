/** The engine's steps, put in terms of triangles and their sides. */

import { type Arg, Phrasebook, type RawStep } from "#core/phrases";
import { type Cell, type Step, distinctCells } from "#core/results";
import { SIDES, sideAt } from "./figure.js";

function triangleOf(cell: Cell): Cell {
  const [row, column] = sideAt(cell);
  return [row, column];
}

/** The triangles that a step is about. A fault's cells reach into their neighbours. */
function triangles([technique, , , cells, , , , args, reasons]: RawStep): readonly Cell[] {
  const named = new Map(args).get("triangles");
  if (named?.[0] === "cells") return named[1];
  if (technique === "mistake") return [triangleOf(cells[0]!), ...reasons.flatMap(triangles)];
  return cells.map(triangleOf);
}

/** A phrase book whose steps have triangles as their `cells`. */
export class TrianglePhrases extends Phrasebook {
  override step(raw: RawStep): Step {
    const [technique, tier, phrase, cells, pattern, places, removes, given, reasons] = raw;
    const args = new Map<string, Arg>(given);
    // Seedcore makes these, and knows only cells.
    if (["mistake", "guess", "given"].includes(technique)) {
      args.set("triangle", ["cells", [triangleOf(cells[0]!)]]);
      args.set("side", ["terms", [[SIDES[sideAt(cells[0]!)[2]]!, 0]]]);
    }
    const about = distinctCells(triangles(raw));
    return super.step([
      technique,
      tier,
      phrase,
      about,
      pattern,
      places,
      removes,
      [...args],
      reasons,
    ]);
  }
}
