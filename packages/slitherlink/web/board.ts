/** Slitherlink: a drag draws from dot to dot, and a tap turns an edge to a line and then to a cross. */

import type { Board, BoardKind, Cell, Host, Scene } from "#element/board";
import { counted, html, set } from "#element/dom";
import { type Gesture, isSecondary } from "#boards/gestures";
import { ARROWS, cellLabel } from "#boards/grid";
import { byRow } from "#boards/words";
import type { MarkedView } from "#boards/marked/marks";
import { Sheet, sheetStyles } from "#boards/marked/sheet";
import type { SlitherlinkBoard } from "./adapter.js";
import {
  SIDE_NAMES,
  type Spot,
  Trail,
  around,
  edgeName,
  moved,
  nearestEdge,
  ownerOf,
  spotOf,
} from "./lattice.js";
import { Layer, type Marked, RIM, layerStyle } from "./layer.js";

type LoopView = MarkedView<SlitherlinkBoard>;

const [LINE, CROSS, EMPTY] = ["1", "0", "."];
const NAMES: Readonly<Record<string, string>> = { 1: "line", 0: "crossed out", ".": "empty" };
/** What a tap turns each mark to. */
const NEXT: Readonly<Record<string, string>> = { ".": LINE, 1: CROSS, 0: EMPTY };
const CORNERS: readonly (readonly [string, Spot])[] = [
  ["top left", [-1, -1]],
  ["top right", [-1, 1]],
  ["bottom right", [1, 1]],
  ["bottom left", [1, -1]],
];

class LoopBoard implements Board<LoopView> {
  readonly root: HTMLElement;
  readonly controls =
    "Drag from dot to dot to draw, and along a line to rub it out. Tap between two dots for a " +
    "line, and again for a cross. A right click or a long press gives a cross at once.";
  readonly keys = [
    ["Shift + arrow", "Turn that side of the cell to a line, to a cross, then empty"],
    ["Enter", "Put the pen down on a dot, so that the arrows draw, or lift it"],
    ["Delete", "Erase the cell's four sides"],
  ] as const;
  readonly verbs = { 0: "Cross out", 1: "Draw" };
  readonly #host: Host;
  readonly #clues: readonly string[];
  readonly #layer: Layer;
  readonly #sheet: Sheet;
  /** The last dot. */
  readonly #far: Spot;
  #scene!: Scene<LoopView>;
  /** The dot from which the arrow keys draw, while the pen is down. */
  #pen: Spot | undefined;

  constructor({ board: { clues } }: LoopView, host: Host) {
    const [rows, columns] = [clues.length, clues[0]!.length];
    this.#host = host;
    this.#clues = clues;
    this.#far = [2 * rows, 2 * columns];
    this.#layer = new Layer(rows, columns);
    this.#sheet = new Sheet({
      game: "slitherlink",
      label: "Slitherlink",
      rows,
      columns,
      margin: 2 * RIM,
      paints: true,
      frame: (grid) => html("div", { class: "lattice" }, grid, this.#layer.root),
      press: (cell, event) => this.#press(cell, event),
      activate: (cell, event) => {
        // A screen reader's click has no place.
        if (event instanceof MouseEvent && event.detail)
          this.#cycle(nearestEdge(cell, this.#under(event)));
        else this.#togglePen(cell);
      },
      key: (cell, event) => this.#key(cell, event),
    });
    const { grid, root } = this.#sheet;
    this.root = root;
    for (const cell of grid.cells) grid.at(cell).textContent = this.#clue(cell).replace(".", "");
    grid.root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!grid.cellOf(relatedTarget)) this.#movePen();
    });
  }

  draw(scene: Scene<LoopView>): void {
    const { grid } = this.#sheet;
    this.#scene = scene;
    if (scene.finished) this.#movePen();
    this.#sheet.highlight(scene);
    this.#drawEntries();
    this.#layer.lesson(scene.hint, (edge) => this.#entry(edge));
    let inside = false;
    for (const cell of grid.cells) {
      const [clue, marks] = [
        this.#clue(cell),
        around(spotOf(cell)).map((edge) => this.#entry(edge)),
      ];
      inside = (cell[1] > 0 && inside) !== (marks[3] === LINE);
      const met = String(marks.filter((mark) => mark === LINE).length) === clue;
      set(grid.at(cell), { "data-met": met && !scene.view.solved, "data-inside": inside });
      const sides = marks.map(
        (mark, side) => mark !== EMPTY && `${SIDE_NAMES[side]!} ${NAMES[mark]!}`,
      );
      grid.label(cell, clue === EMPTY ? "no clue" : `clue ${clue}`, ...sides);
    }
  }

  focus(): void {
    this.#sheet.grid.focus();
  }

  summary(): string {
    const lines = this.#marks().filter(([, value]) => value === LINE);
    const ends = this.#sheet.grid.cells.flatMap((cell) =>
      CORNERS.flatMap(([name, way]) => {
        const dot = moved(spotOf(cell), way);
        const isOwn = this.#cellAt(dot).join() === cell.join();
        return isOwn && this.#isEnd(dot) ? `${cellLabel(cell)}, ${name} corner.` : [];
      }),
    );
    const clues = this.#clues.map((row) => Array.from(row, (clue) => clue.replace(".", "blank")));
    return [
      `${counted(lines.length, "line")} drawn, with ${counted(ends.length, "loose end")}.`,
      ...ends,
      `Clues: ${byRow(clues)}`,
    ].join(" ");
  }

  #clue([row, column]: Cell): string {
    return this.#clues[row]!.charAt(column);
  }

  /** Off the grid, it is no mark at all. */
  #entry([y, x]: Spot): string {
    return this.#scene.view.entries[y]?.charAt(x) ?? "";
  }

  #isEnd(dot: Spot): boolean {
    return around(dot).filter((edge) => this.#entry(edge) === LINE).length === 1;
  }

  /** The cell whose top left corner is a dot, or on the far borders the nearest. */
  #cellAt([y, x]: Spot): Cell {
    return [Math.min(y, this.#far[0] - 2) / 2, Math.min(x, this.#far[1] - 2) / 2];
  }

  #marks(): Marked[] {
    return this.#scene.view.entries.flatMap((row, y) =>
      Array.from(row.matchAll(/[01]/g), (found): Marked => [[y, found.index], found[0]]),
    );
  }

  /** The entries, with what a drag would make of some. */
  #drawEntries(dragged: readonly Spot[] = [], value = EMPTY): void {
    const names = new Set(dragged.map(String));
    const kept = this.#marks().filter(([edge]) => !names.has(String(edge)));
    this.#layer.entries([...kept, ...dragged.map((edge): Marked => [edge, value])]);
  }

  /** Where a pointer is, or the nearest place that is in sight. */
  #under({ clientX, clientY }: MouseEvent): Spot {
    const box = this.#sheet.grid.root.getBoundingClientRect();
    const { x, y } = this.#sheet.viewport.confine({ x: clientX, y: clientY }, 0);
    return [
      ((y - box.top) / box.height) * this.#far[0],
      ((x - box.left) / box.width) * this.#far[1],
    ];
  }

  #announce(edges: readonly Spot[], value: string): void {
    const [cell, side] = ownerOf(edges[0]!);
    const where = edges[1] ? counted(edges.length, "side") : `${cellLabel(cell)}, ${side} side`;
    this.#host.announce(`${where}: ${NAMES[value]!}`);
  }

  /** Marks edges, as one step to undo. */
  #write(edges: readonly Spot[], value: string): void {
    const moves = new Set(edges.map((edge) => `${edgeName(edge)}=${value}`));
    if (moves.size > 0 && this.#host.play(...moves)) this.#announce(edges, value);
  }

  #cycle(edge: Spot): void {
    const value = NEXT[this.#entry(edge)]!;
    if (this.#host.cycle(`${edgeName(edge)}=${value}`)) this.#announce([edge], value);
  }

  /** A drag gives its mark to the empty edges that it follows. If its first has that mark, it erases. */
  #press(cell: Cell, press: PointerEvent): Gesture {
    const start = this.#under(press);
    const [trail, edge] = [new Trail(start, this.#far), nearestEdge(cell, start)];
    const mark = isSecondary(press) ? CROSS : LINE;
    const stroke = (): [Spot[], string] => {
      const erases = trail.edges[0] !== undefined && this.#entry(trail.edges[0]) === mark;
      const taken = trail.edges.filter((one) => this.#entry(one) === (erases ? mark : EMPTY));
      return [taken, erases ? EMPTY : mark];
    };
    const other = (): void => this.#write([edge], this.#entry(edge) === CROSS ? EMPTY : CROSS);
    const cancel = (): void => {
      this.#movePen();
      this.#drawEntries();
    };
    let hasLeft = false;
    this.#movePen();
    return {
      other,
      cancel,
      drag: (event) => {
        if (this.#scene.finished) return;
        trail.follow(this.#under(event));
        hasLeft ||= trail.edges.length > 0;
        this.#drawEntries(...stroke());
        this.#layer.pen(trail.dot);
      },
      drop: () => {
        cancel();
        this.#sheet.grid.focus(hasLeft ? this.#cellAt(trail.dot) : cell);
        // A drag that reaches no other dot is only an unsteady tap.
        if (hasLeft) this.#write(...stroke());
        else if (mark === CROSS) other();
        else this.#cycle(edge);
      },
    };
  }

  #movePen(dot?: Spot): void {
    this.#pen = dot;
    this.#layer.pen(dot);
    set(this.root, { "data-pen": dot !== undefined });
  }

  /** The pen goes down where a line ends, if one ends at the cell. */
  #togglePen(cell: Cell): void {
    const [name, way] =
      CORNERS.find(([, to]) => this.#isEnd(moved(spotOf(cell), to))) ?? CORNERS[0]!;
    this.#movePen(this.#pen ? undefined : moved(spotOf(cell), way));
    this.#host.announce(this.#pen ? `Pen down at the ${name} corner. The arrows draw.` : "Pen up.");
  }

  #key(cell: Cell, { key, shiftKey }: KeyboardEvent): boolean {
    const step = ARROWS[key];
    if (step && shiftKey) this.#cycle(moved(spotOf(cell), step));
    else if (step && this.#pen) this.#drawOn(this.#pen, step);
    else if (key === "Escape" && this.#pen) this.#togglePen(cell);
    else if (key === "Delete" || key === "Backspace") {
      this.#write(
        around(spotOf(cell)).filter((edge) => this.#entry(edge) !== EMPTY),
        EMPTY,
      );
    } else return false;
    return true;
  }

  /** Takes the pen one step, which draws a line or rubs out the one that is there. */
  #drawOn(dot: Spot, step: Spot): void {
    const [edge, next] = [moved(dot, step), moved(dot, step, 2)];
    if (!this.#entry(edge)) return;
    this.#sheet.grid.focus(this.#cellAt(next));
    this.#movePen(next);
    this.#write([edge], this.#entry(edge) === LINE ? EMPTY : LINE);
  }
}

export default {
  styles: [...sheetStyles, layerStyle],
  create: (view, host) => new LoopBoard(view, host),
} satisfies BoardKind<LoopView>;
