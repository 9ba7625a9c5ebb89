/**
 * Boards checked, packed and unpacked by the fields that their engine declares.
 *
 * `seedcore::form` in Rust has the declaration's terms and the packed layout. This refuses what has
 * the wrong shape or is out of range. What breaks a game's own rules is left to its engine.
 */

import { type Fields, fields, integer, list } from "../arguments.js";
import { InvalidPuzzle, quoted } from "../errors.js";
import { type Field, type Kinds, type RawField, type Shape, commonest, fieldOf } from "./fields.js";

export type RawForm = [
  frame: "square" | "rectangle" | "boxes" | "figure",
  /** The least and the greatest side; with boxes, each size that can be. */
  sizes: number[],
  fields: RawField[],
];

export class Form {
  readonly #frame: RawForm[0];
  readonly #sizes: readonly number[];
  readonly #fields: readonly Field[];

  constructor([frame, sizes, raw]: RawForm, kinds: Kinds = {}) {
    this.#frame = frame;
    this.#sizes = sizes;
    this.#fields = raw.map((field) => fieldOf(field, kinds));
  }

  /** The bytes of a board that may be wrong in any way. */
  pack(board: Fields): number[] {
    const required = this.#fields.filter((field) => !field.optional);
    fields(board, "the board", ...required.map((field) => field.key));
    const stated = this.#frame === "boxes" && board.box != null;
    const head = stated ? this.#readBox(board.box) : this.#measure(board, required);
    const shape = this.#takeShape([...head]);
    const packed = this.#fields.map((f) => f.kind.pack(f, board[f.key], shape));
    return [head, ...packed].flat();
  }

  /** The inverse of `pack`, for bytes that the engine has accepted. */
  board(packed: Uint8Array): object {
    const rest = [...packed];
    const shape = this.#takeShape(rest);
    const early: [string, unknown][] =
      this.#frame === "boxes" ? [["box", [packed[0], packed[1]]]] : [];
    const late: typeof early = [];
    for (const field of this.#fields) {
      const value = field.kind.take(field, rest, shape);
      if (value !== undefined) (field.last ? late : early).push([field.key, value]);
    }
    return Object.fromEntries([...early, ...late]);
  }

  /** Takes the frame off the front of a packed board. */
  #takeShape(rest: number[]): Shape {
    if (this.#frame === "figure") return [0, 0];
    const [rows = 0, columns = rows] = rest.splice(0, this.#frame === "square" ? 1 : 2);
    return this.#frame === "boxes" ? [rows * columns, rows * columns] : [rows, columns];
  }

  /** The frame of the shape that most of the fields have, so that an error names the odd one. */
  #measure(board: Fields, required: readonly Field[]): number[] {
    if (this.#frame === "figure") return [];
    const measures = required.map((f) => f.kind.measure?.(f, board[f.key]) ?? []);
    const side = (lines: string, counts: (number | undefined)[]): number =>
      integer(`the number of ${lines}`, commonest(counts) ?? 0, this.#sizes[0], this.#sizes[1]);
    if (this.#frame === "rectangle") {
      return ["rows", "columns"].map((lines, axis) =>
        side(
          lines,
          measures.map((one) => one[axis]),
        ),
      );
    }
    const sides = measures.map(([rows, columns]) => rows ?? columns);
    if (this.#frame === "square") return [side("rows", sides)];
    const size = commonest(sides);
    if (size === undefined) throw new InvalidPuzzle("the board has no 'box'");
    const rows = Math.floor(Math.sqrt(size));
    if (this.#sizes.includes(size)) return [rows, size / rows];
    throw new InvalidPuzzle(
      `a grid cannot have ${size} rows; the sizes are ${this.#sizes.join(", ")}`,
    );
  }

  #readBox(box: unknown): number[] {
    const sides = list("'box'", box).map((side) => integer("a side of 'box'", side, 2, 16));
    const [rows = 0, columns = 0] = sides;
    // Of a size's boxes only the squarest is in use, upright or on its side.
    const fits = this.#sizes.includes(rows * columns) && Math.abs(rows - columns) <= 2;
    if (sides.length === 2 && fits) return sides;
    throw new InvalidPuzzle(
      "'box' is the rows and columns of a box, as [3, 3], for a grid of size " +
        `${this.#sizes.join(", ")}; not ${quoted(box)}`,
    );
  }
}
