import { html, set } from "#element/dom";
import { type Term, named } from "#boards/lesson";
import { type Layout, digitBoard, inLine } from "#boards/digits/board";

const SIDES = ["top", "bottom", "left", "right"] as const;

type Skyscrapers = Record<(typeof SIDES)[number], number[]> & { givens: string[] };

function layout(board: Skyscrapers): Layout {
  const listed = (side: (typeof SIDES)[number]): string =>
    `From the ${side}: ${board[side].map((clue) => clue || "none").join(", ")}.`;
  const shown = SIDES.map((side) =>
    board[side].map((clue) => html("span", {}, clue ? String(clue) : "")),
  );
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
      const margins = SIDES.map((side, at) =>
        html("div", { class: `seen ${side}-side`, "aria-hidden": "true" }, ...shown[at]!),
      );
      return html("div", { class: "city" }, grid.root, ...margins);
    },
    light(hint) {
      const used = (hint?.sources ?? []).flatMap((raw) => {
        const terms = (name: string) => named<Term>({ sources: [raw] }, name);
        return terms("house").flatMap(([, line]) =>
          terms("clues").map(([way]) => `${line} ${way}`),
        );
      });
      SIDES.forEach((side, at) => {
        shown[at]!.forEach((clue, line) => {
          set(clue, { "data-hint": used.includes(`${line + 1} from the ${side}`) });
        });
      });
      return [];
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
.seen [data-hint] {
  width: 1.4em; border-radius: 50%; background: var(--sp-accent); color: var(--sp-on-accent);
  line-height: 1.4; text-align: center; outline: 1px solid transparent;
}
.top-side { grid-area: t; grid-auto-flow: column; }
.bottom-side { grid-area: b; grid-auto-flow: column; }
.left-side { grid-area: l; }
.right-side { grid-area: r; }`,
);
