import { html } from "#element/dom";
import { type Layout, digitBoard, inLine } from "#boards/digits/board";

const SIDES = ["top", "bottom", "left", "right"] as const;

type Skyscrapers = Record<(typeof SIDES)[number], number[]> & { givens: string[] };

function layout(board: Skyscrapers): Layout {
  const listed = (side: (typeof SIDES)[number]): string =>
    `From the ${side}: ${board[side].map((clue) => clue || "none").join(", ")}.`;
  return {
    size: board.givens.length,
    givens: board.givens,
    linked: inLine,
    clues: ([row, column]) =>
      SIDES.flatMap((side, index) => {
        const clue = board[side][index < 2 ? column : row];
        return clue ? `${clue} seen from the ${side}` : [];
      }).join(", "),
    summary: SIDES.map(listed).join("\n"),
    decorate(grid) {
      const margins = SIDES.map((side) => {
        const clues = board[side].map((clue) => html("span", {}, clue ? String(clue) : ""));
        return html("div", { class: `seen ${side}-side`, "aria-hidden": "true" }, ...clues);
      });
      return html("div", { class: "city" }, grid.root, ...margins);
    },
  };
}

export default digitBoard(
  layout,
  `
.city {
  container-type: inline-size; display: grid; aspect-ratio: 1;
  grid-template: ". t ." 9% "l g r" 82% ". b ." 9% / 9% 82% 9%;
}
.city .grid { grid-area: g; }
.seen { display: grid; grid-auto-rows: 1fr; grid-auto-columns: 1fr; place-items: center; }
.seen span { color: var(--sp-ink); font-size: 5.5cqw; font-weight: 700; line-height: 1; }
.top-side { grid-area: t; grid-auto-flow: column; }
.bottom-side { grid-area: b; grid-auto-flow: column; }
.left-side { grid-area: l; }
.right-side { grid-area: r; }`,
);
