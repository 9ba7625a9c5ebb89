import { type Layout, digitBoard, inLine } from "#boards/digits/board";
import { named } from "#boards/lesson";
import type { Cell, ShownHint } from "#element/board";
import { html, set, svg } from "#element/dom";
import type { VariantSudokuBoard } from "./adapter.js";
import { Canvas } from "./canvas.js";
import { STYLES, looksStyle } from "./looks.js";
import { lookOf, regionsOf } from "./shapes.js";

/** The lines between cells, the walls between regions, and letters for regions in pieces. */
function gridLines(canvas: Canvas, rows: readonly string[]): SVGElement {
  const [thin, thick] = [[""], [""]];
  rows.forEach((row, y) => {
    Array.from(row).forEach((own, x) => {
      if (x) (row[x - 1] === own ? thin : thick).push(`M${x} ${y}v1`);
      if (y) (rows[y - 1]![x] === own ? thin : thick).push(`M${x} ${y}h1`);
    });
  });
  return svg(
    "g",
    {},
    svg("path", { class: "thin", d: thin.join("") }),
    svg("path", { class: "thick", d: thick.join("") }),
    ...regionsOf(rows).flatMap((cells) => canvas.label(cells)),
  );
}

function layout({ givens, regions, constraints }: VariantSudokuBoard): Layout {
  const size = givens.length;
  const canvas = new Canvas(size);
  const indexOf = ([row, column]: Cell): number => row * size + column;
  const houses = regionsOf(regions);
  const regionOf = (cell: Cell): number => houses.findIndex((own) => own.includes(indexOf(cell)));
  const lines = gridLines(canvas, regions);
  const clues = constraints.map((constraint) => {
    const look = lookOf(constraint, size);
    const [style, clue] = [STYLES[look], { cells: [], sum: 0, ...constraint }];
    const element = svg("g", { "data-look": look }, ...style.draw(canvas, clue));
    return { ...style, ...clue, element };
  });
  const moves = clues.filter(({ move }) => move);
  const groups = [...houses, ...clues.flatMap(({ differs, cells }) => (differs ? [cells] : []))];
  const isMoveApart = (a: Cell, b: Cell): boolean => {
    const sides = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])].sort();
    return moves.some(({ move }) => move![0] === sides[0] && move![1] === sides[1]);
  };
  const lit = (hint: ShownHint | null) => {
    const used = named(hint, "clue").map(indexOf);
    return clues.filter(
      ({ cells }) => cells[0] !== undefined && cells.every((cell) => used.includes(cell)),
    );
  };
  return {
    size,
    givens,
    linked: (a, b) =>
      inLine(a, b) ||
      isMoveApart(a, b) ||
      groups.some((cells) => cells.includes(indexOf(a)) && cells.includes(indexOf(b))),
    clues(cell) {
      const own = clues.filter(({ cells }) => cells.includes(indexOf(cell)));
      const told = own.map((clue) => clue.tell(canvas, clue, indexOf(cell)));
      return [`region ${regionOf(cell) + 1}`, ...told].join(", ");
    },
    summary: clues
      .map((clue) => `${clue.tell(canvas, clue).replace(/^./, (first) => first.toUpperCase())}.`)
      .join("\n"),
    decorate(grid) {
      const painted = [{ layer: 0, element: lines }, ...clues].sort((a, b) => a.layer - b.layer);
      const attributes = { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" };
      const picture = svg("svg", attributes, ...painted.map(({ element }) => element));
      const fenced = picture.querySelector(".fence") !== null;
      const captions = new Set(moves.map((clue) => clue.tell(canvas, clue)));
      return html(
        "div",
        {},
        html("div", { class: "variant", "data-fenced": fenced }, grid.root, picture),
        ...Array.from(captions, (text) => html("p", { class: "chess" }, text)),
      );
    },
    light(hint) {
      const used = lit(hint);
      for (const clue of clues) set(clue.element, { "data-hint": used.includes(clue) });
      // Sentences number the extra houses in the board's order, whatever they call them.
      const extras = clues.filter(
        ({ type, cells }) => type === "distinct" && cells.length === size,
      );
      return (hint?.houses ?? []).flatMap((house) => {
        const [, term, number] = /(\w+) (\d+)$/.exec(house) ?? [];
        const at = Number(number) - 1;
        if (term === "row" || term === "column") return [];
        const cells = term === "box" || term === "region" ? houses[at] : extras[at]?.cells;
        return cells?.map(canvas.cellAt) ?? [];
      });
    },
  };
}

export default digitBoard(
  layout,
  `
.variant { position: relative; --notes-inset: 11%; --notes-size: 0.76; }
.variant[data-fenced] { --notes-inset: 28% 13% 11%; --notes-size: 0.66; }
.variant > svg {
  position: absolute; top: 2px; left: 2px; width: calc(100% - 4px); height: calc(100% - 4px);
  pointer-events: none; forced-color-adjust: none;
}
/* The picture lies over the cells' colours and under their digits, so no cell may form a layer. */
.digits .variant .grid { container-type: normal; }
.variant { container-type: inline-size; }
.digits .variant .cell { border: 0; }
.digits .variant .cell:focus-visible { z-index: auto; }
.variant .cell > span { z-index: 1; }
.variant .digit { position: relative; }
.digits .variant .notes { color: var(--sp-ink); }
.variant :is(.thin, .thick) { vector-effect: non-scaling-stroke; stroke-linecap: square; }
.variant .thin { stroke: var(--sp-line); stroke-width: 1px; }
.variant .thick { stroke: var(--sp-line-strong); stroke-width: 2.5px; }
.chess { margin: 0.35rem 0 0; color: var(--sp-muted); font-size: 0.85rem; line-height: 1.1; text-align: center; }
${looksStyle}`,
);
