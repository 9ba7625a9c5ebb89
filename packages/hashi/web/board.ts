/** Hashi's board: islands in a grid of cells, over a layer of bridges. */

import { ARROWS, cellLabel } from "#boards/grid";
import { named } from "#boards/lesson";
import { Sheet, sameCell, sheetStyles } from "#boards/marked/sheet";
import type { GridView } from "#core/types";
import type { Board, BoardKind, Cell, Host, Scene } from "#element/board";
import { counted, html, set } from "#element/dom";
import type { HashiBoard } from "./adapter.js";
import { Chart, DIRECTIONS, type Entry, type Span } from "./chart.js";
import { Layer, layerStyle } from "./layer.js";
import { listen } from "./pointer.js";

type HashiView = GridView<HashiBoard>;

const NAMES = { ".": "no bridge", 0: "crossed out", 1: "1 bridge", 2: "2 bridges" };
const NEXT = { ".": "1", 0: "1", 1: "2", 2: "." } as const;

class Sea implements Board<HashiView> {
  readonly root: HTMLElement;
  readonly controls =
    "Drag from an island towards another to draw a bridge, again for a second, and once more to " +
    "erase. You can also tap the water between them, or one island and then the other. A right " +
    "click or a long press on the water crosses a way out, which is only a note.";
  readonly keys = [
    ["Arrows", "Go to the next island"],
    ["Shift and an arrow, or Enter and then an arrow", "Draw a bridge, a second, or erase both"],
    ["X and then an arrow", "Cross a way out"],
  ] as const;
  readonly verbs = {
    0: "Cross out",
    1: "Draw a bridge from",
    2: "Make a double bridge from",
  };
  readonly #host: Host;
  readonly #chart: Chart;
  readonly #sheet: Sheet;
  readonly #layer: Layer;
  #finished = false;
  /** The island that waits for a direction, or for a tap on a neighbour. */
  #picked: { island: Cell; crossing: boolean } | undefined;
  #previewed: [span: Span, crossing: boolean] | undefined;

  constructor({ board: { islands } }: HashiView, host: Host) {
    const [rows, columns] = [islands.length, islands[0]!.length];
    const chart = (this.#chart = new Chart(islands));
    this.#host = host;
    this.#layer = new Layer(chart, rows, columns);
    const touch = chart.spans.some(({ ends, axis }) => ends[1][axis] - ends[0][axis] === 1);
    const sea = html("div", { class: "sea", "data-close": touch }, this.#layer.root);
    this.#sheet = new Sheet({
      game: "hashi",
      label: `Hashi, ${rows} rows and ${columns} columns`,
      rows,
      columns,
      paints: true,
      frame: (grid) => (sea.append(grid), sea),
      skips: (cell) => !chart.number(cell),
      activate: (island) => this.#activate(island),
      key: (island, event) => this.#key(island, event),
    });
    this.root = this.#sheet.root;
    const { grid, viewport } = this.#sheet;
    for (const cell of grid.cells) {
      const number = chart.number(cell);
      if (number) grid.at(cell).append(html("span", { class: "island" }, String(number)));
      else grid.label(cell, "water");
    }
    listen(sea, chart, columns, {
      active: () => !viewport.panning && !this.#finished,
      preview: (span, crossing) => this.#preview(span, crossing),
      mark: (span, crossing) => {
        // The keys then work, and neither the page nor the board moves under the pointer.
        grid.at(span.ends[0]).focus({ preventScroll: true });
        this.#mark(span, crossing);
      },
    });
  }

  draw(scene: Scene<HashiView>): void {
    const [chart, { grid }, { hint }] = [this.#chart, this.#sheet, scene];
    chart.entries = scene.view.entries;
    this.#finished = scene.finished;
    if (scene.finished) this.#pick(undefined);
    const ends = this.#layer.draw(scene).flatMap((span) => span.ends);
    if (this.#previewed) this.#preview(...this.#previewed);
    // A move names only one of its islands.
    const whole = hint && { ...hint, moves: [], cells: [...hint.cells, ...ends] };
    this.#sheet.highlight({ ...scene, hint: whole });
    const [subject] = named(hint, "island");
    for (const island of chart.islands) {
      const need = chart.need(island);
      const isSubject = subject && sameCell(subject, island);
      set(grid.at(island), { "data-full": need === 0, "data-subject": isSubject });
      const state = need > 0 ? `needs ${need}` : need ? `${-need} too many` : "full";
      grid.label(island, `island ${chart.number(island)}`, state, ...this.#ways(island));
    }
  }

  focus(): void {
    this.#sheet.grid.focus();
  }

  summary(): string {
    const { islands, spans } = this.#chart;
    const open = islands.filter((island) => this.#chart.need(island) !== 0);
    const bridges = spans.reduce((sum, span) => sum + this.#chart.bridges(span), 0);
    const first = open[0] ? ` The first that is not: ${cellLabel(open[0])}.` : "";
    const full = `${islands.length - open.length} of ${islands.length} islands are full`;
    return `${counted(bridges, "bridge")} drawn, and ${full}.${first}`;
  }

  /** An island's ways in words, such as `right to a 3: 1 bridge`. */
  #ways(island: Cell): string[] {
    const chart = this.#chart;
    return Object.entries(DIRECTIONS).flatMap(([direction, step]) => {
      const span = chart.way(island, step);
      if (!span) return [];
      const other = span.ends[sameCell(span.ends[0], island) ? 1 : 0];
      const entry = chart.entry(span);
      const state = entry === "." && chart.isBlocked(span) ? "blocked" : NAMES[entry];
      const single = this.#layer.isSingle(span) ? " and at most one" : "";
      return `${direction} to the ${chart.number(other)}: ${state}${single}`;
    });
  }

  /** What input would write on a span, unless a bridge is in the way. */
  #next(span: Span, crossing: boolean): Entry | undefined {
    const entry = this.#chart.entry(span);
    if (crossing) return entry === "." ? "0" : ".";
    return NEXT[entry] === "1" && this.#chart.isBlocked(span) ? undefined : NEXT[entry];
  }

  #preview(span: Span | undefined, crossing: boolean): void {
    if (this.#previewed) this.#layer.show(this.#previewed[0]);
    this.#previewed = span && [span, crossing];
    if (span) this.#layer.show(span, this.#next(span, crossing));
  }

  #mark(span: Span, crossing: boolean): void {
    const entry = this.#next(span, crossing);
    this.#pick(undefined);
    if (!entry) {
      this.#host.refuse?.("bridges cannot cross: erase the other one first");
    } else if (this.#host.cycle(`${span.name}=${entry}`)) {
      this.#host.announce(`${span.ends.map(cellLabel).join(" to ")}: ${NAMES[entry]}`);
    }
  }

  #pick(island: Cell | undefined, crossing = false): void {
    const { grid } = this.#sheet;
    if (this.#picked) set(grid.at(this.#picked.island), { "data-picked": false });
    this.#picked = island && !this.#finished ? { island, crossing } : undefined;
    if (!this.#picked) return;
    set(grid.at(this.#picked.island), { "data-picked": true });
    this.#host.announce(`${crossing ? "Cross out" : "Draw"} which way?`);
  }

  #activate(island: Cell): void {
    const picked = this.#picked;
    if (picked && sameCell(picked.island, island)) {
      this.#pick(undefined);
      return;
    }
    const span =
      picked &&
      this.#chart.ways(picked.island).find((one) => this.#chart.ways(island).includes(one));
    if (span) this.#mark(span, picked.crossing);
    else this.#pick(island);
  }

  #key(island: Cell, { key, shiftKey }: KeyboardEvent): boolean {
    const [step, picked] = [ARROWS[key], this.#picked];
    if (key.toLowerCase() === "x") {
      this.#pick(island, true);
    } else if (key === "Escape" && picked) {
      this.#pick(undefined);
    } else if (step && (picked || shiftKey)) {
      const span = this.#chart.way(picked?.island ?? island, step);
      this.#pick(undefined);
      if (span) this.#mark(span, picked?.crossing ?? false);
      else this.#host.announce("No island lies that way.");
    } else {
      return false;
    }
    return true;
  }
}

const style = `
.hashi .sea { position: relative; width: fit-content; cursor: pointer; }
.hashi .grid .cell, .hashi .grid .cell[data-hint] { background: none; box-shadow: none; }
.hashi .grid .cell { border: 0; outline: 0; }
.hashi .grid .cell::before { display: none; }
.hashi .sea {
  background: radial-gradient(circle, var(--sp-line) 1px, #0000 1.6px) 0 0 / var(--side) var(--side);
}
.island {
  display: grid; place-items: center; width: 90%; height: 90%; border-radius: 50%;
  border: max(1.5px, var(--side) * 0.045) solid var(--sp-line-strong);
  background: var(--sp-surface); color: var(--sp-ink); font-weight: 600;
}
[data-close] .island { width: 68%; height: 68%; font-size: 0.8em; }
[data-full] .island {
  border-color: var(--sp-line); background: var(--sp-sunken); color: var(--sp-muted); font-weight: 400;
}
[data-solved] .island { border-color: var(--sp-good); background: var(--sp-good-soft); }
[data-hint] .island { border-color: var(--sp-hint); background: var(--sp-hint-soft); }
[data-subject] .island { box-shadow: 0 0 0 2px var(--sp-hint); }
[data-picked] .island { background: var(--sp-accent); color: var(--sp-on-accent); }
[data-fault] .island {
  border: 2px dashed var(--sp-bad); background: var(--sp-bad-soft); color: var(--sp-bad);
}
.hashi .cell:focus-visible .island { outline: var(--sp-focus-width) solid var(--sp-focus); }
@media (forced-colors: active) {
  [data-full] .island { border-color: GrayText; color: GrayText; }
  :is([data-hint], [data-picked]) .island { border: 3px solid Highlight; }
}`;

export default {
  styles: [...sheetStyles, layerStyle, style],
  create: (view, host) => new Sea(view, host),
} satisfies BoardKind<HashiView>;
