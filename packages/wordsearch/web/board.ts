/** Word Search: drag along a word, or pick its two ends. */

import type { BoardKind, Cell, Scene, View } from "#element/board";
import { counted, html, set, svg, vary } from "#element/dom";
import { Counter } from "#boards/controls";
import { ARROWS, cellName } from "#boards/grid";
import { byRow } from "#boards/words";
import { between, sameCell, Sheet, sheetStyles } from "#boards/marked/sheet";

interface WordSearchView extends View {
  readonly rows: readonly string[];
  readonly words: readonly string[];
  readonly title?: string;
  readonly right_to_left: boolean;
  readonly found: readonly { readonly word: string; readonly start: Cell; readonly end: Cell }[];
}

const style = `
.wordsearch .lined { position: relative; }
.wordsearch .lines { position: absolute; inset: 0; width: 100%; height: 100%; }
.wordsearch .lines:has(+ [dir=rtl]) { scale: -1 1; }
.wordsearch line { stroke: var(--tint); stroke-width: 0.72; stroke-linecap: round; }
.wordsearch line.rim { stroke: var(--hue); stroke-width: 0.84; }
.wordsearch .grid { position: relative; }
.wordsearch .cell {
  --fill: transparent; box-shadow: none; border: 0; border-radius: 50%; font-weight: 600;
  font-size: calc(var(--cell) * 0.58);
}
.wordsearch .cell[data-hint] { outline-offset: -1px; }
.wordsearch .miss { background: var(--sp-bad-soft); color: var(--sp-bad); font-weight: 600; }
.word-list {
  display: flex; flex-wrap: wrap; justify-content: center; gap: 0.2rem 0.25rem;
  max-width: var(--sp-board-size); margin: 0; padding: 0; list-style: none;
  font-size: 0.85rem; font-weight: 600;
}
[data-coached]:has(.word-list) > .message { min-height: 0; }
.word-list li { padding: 0.05rem 0.45rem; border-radius: 1rem; background: var(--sp-sunken); }
.word-list li[data-found] { order: 1; background: var(--tint); color: var(--hue); text-decoration: line-through; }`;

/** Spaces part a row's letters if any is more than one code point. */
const lettersOf = (row: string): string[] => (row.includes(" ") ? row.split(" ") : Array.from(row));

const colours = (index: number): Record<`--${string}`, string> => ({
  "--tint": `var(--sp-tint-${(index % 8) + 1})`,
  "--hue": `var(--sp-hue-${(index % 8) + 1})`,
});
const PICKING = { "--tint": "var(--sp-accent-soft)", "--hue": "var(--sp-accent)" };

const lineName = (from: Cell, to: Cell): string => `${cellName(from)}-${cellName(to)}`;

function capsule(from: Cell, to: Cell, paint: Record<`--${string}`, string>): SVGElement {
  const ends = { x1: from[1] + 0.5, y1: from[0] + 0.5, x2: to[1] + 0.5, y2: to[0] + 0.5 };
  return vary(svg("g", {}, svg("line", { ...ends, class: "rim" }), svg("line", ends)), paint);
}

const wordsearch: BoardKind<WordSearchView> = {
  styles: [...sheetStyles, style],
  solved: (_, usual) => usual(),
  create(first, host) {
    let [view, finished] = [first, false];
    let anchor: Cell | undefined;
    const letters = view.rows.map(lettersOf);
    const [rows, columns] = [letters.length, letters[0]!.length];
    const letter = ([row, column]: Cell): string | undefined => letters[row]?.[column];
    const [found, picking] = [svg("g"), svg("g")];
    const box = { class: "lines", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" };
    const progress = new Counter(view.title ?? "Found");
    const miss = html("span", { class: "counter miss", hidden: true });
    const list = html("ul", { class: "word-list", "aria-label": "Words to find" });

    /** The end of the row, column or diagonal from a cell that passes nearest to another. */
    function snap(from: Cell, to: Cell): Cell {
      const [down, right] = [to[0] - from[0], to[1] - from[1]];
      const angle = Math.round(Math.atan2(down, right) / (Math.PI / 4)) * (Math.PI / 4);
      const [y, x] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
      const along = (steps: number): Cell => [from[0] + y * steps, from[1] + x * steps];
      let steps = Math.round((down * y + right * x) / (y * y + x * x));
      while (!letter(along(steps))) steps -= 1;
      return along(steps);
    }

    /** A slip is told in the counter's place. The host's message would hide the words to find. */
    function showMiss(text: string): void {
      set(miss, { hidden: !text }).textContent = text;
      set(progress.root, { hidden: Boolean(text) });
    }

    function stretch(from: Cell | undefined, to: Cell): void {
      picking.replaceChildren(...(from ? [capsule(from, snap(from, to), PICKING)] : []));
    }

    function setAnchor(cell: Cell | undefined): void {
      if (anchor) set(grid.at(anchor), { "aria-selected": false });
      anchor = cell;
      if (anchor) set(grid.at(anchor), { "aria-selected": "true" });
      stretch(anchor, grid.cursor);
    }

    function pick(cell: Cell): void {
      if (finished) return;
      // A second end that is not in line with the first starts a new word.
      if (anchor && sameCell(snap(anchor, cell), cell)) {
        mark(anchor, cell);
      } else {
        showMiss("");
        setAnchor(cell);
        host.announce(`From ${letter(cell)!}. Now pick the word's other end.`);
      }
    }

    function mark(from: Cell, to: Cell): void {
      setAnchor(undefined);
      if (finished || sameCell(from, to)) return;
      const spellings = [lineName(from, to), lineName(to, from)];
      if (!host.legalMoves().some((move) => spellings.includes(move))) {
        const again = view.found.some(({ start, end }) => spellings.includes(lineName(start, end)));
        showMiss(again ? "Found already" : "Not a word to find");
        host.announce(`${between(from, to).map(letter).join("")}: ${miss.textContent}.`);
        return;
      }
      if (!host.play(spellings[0]!)) return;
      const left = counted(view.words.length - view.found.length, "word");
      host.announce(`Found ${view.found.at(-1)!.word}. ${left} left.`);
    }

    const sheet: Sheet = new Sheet({
      game: "wordsearch",
      label: "Word Search",
      rows,
      columns,
      counters: [progress.root, miss],
      frame: (cells) => html("div", { class: "lined" }, svg("svg", box, found, picking), cells),
      paints: true,
      activate: pick,
      moved: (cell) => stretch(anchor, cell),
      press: (start) => ({
        drag: (event) => stretch(finished ? undefined : start, sheet.nearest(event)),
        drop(event) {
          const end = snap(start, sheet.nearest(event));
          grid.focus(end);
          if (sameCell(start, end)) pick(start);
          else mark(start, end);
        },
        cancel: () => setAnchor(undefined),
      }),
      key([row, column], { key }) {
        const across = view.right_to_left ? ARROWS[key]?.[1] : 0;
        if (across) {
          if (letter([row, column - across])) grid.focus([row, column - across]);
          return true;
        }
        if (key !== "Escape" || !anchor) return false;
        setAnchor(undefined);
        return true;
      },
    });
    const { grid } = sheet;
    sheet.root.append(list);
    for (const element of [grid.root, list]) element.dir = view.right_to_left ? "rtl" : "ltr";
    for (const cell of grid.cells) grid.at(cell).append(letter(cell)!);
    grid.root.addEventListener("pointerover", (event) => {
      if (anchor) stretch(anchor, sheet.nearest(event));
    });

    function draw(scene: Scene<WordSearchView>): void {
      ({ view, finished } = scene);
      showMiss("");
      sheet.highlight(scene);
      found.replaceChildren(...view.found.map((one, n) => capsule(one.start, one.end, colours(n))));
      const lines = view.found.map(({ word, start, end }) => ({
        word,
        cells: between(start, end),
      }));
      for (const cell of grid.cells) {
        const within = lines.filter(({ cells }) => cells.some((other) => sameCell(cell, other)));
        grid.label(cell, letter(cell), ...within.map(({ word }) => `in ${word}`));
      }
      const items = view.words.map((word) => {
        const index = view.found.findIndex((one) => one.word === word);
        if (index < 0) return html("li", {}, word);
        const item = html("li", { "data-found": true, "aria-label": `${word}, found` }, word);
        return vary(item, colours(index));
      });
      list.replaceChildren(...items);
      progress.show(`${view.found.length} of ${view.words.length}`);
    }

    return {
      root: sheet.root,
      controls: "Drag along a word, or tap one end and then the other.",
      keys: [
        ["Enter", "Pick one end of a word, then the other"],
        ["Escape", "Let go of the first end"],
      ],
      draw,
      focus: () => grid.focus(),
      summary() {
        const left = view.words.filter((word) => !view.found.some((one) => one.word === word));
        return `${counted(left.length, "word")} to find: ${left.join(", ")}. ${byRow(letters)}`;
      },
    };
  },
};

export default wordsearch;
