/** The sliding puzzle: tap or swipe a tile, or push one with the arrow keys. */

import type { BoardKind, Cell, Scene, View } from "#element/board";
import { counted, set } from "#element/dom";
import { Counter } from "#boards/controls";
import { shake } from "#boards/motion";
import { byRow } from "#boards/words";
import { STEPS, swipe, Tray, trayStyles, type Way, wayOfKey, WAYS } from "#boards/tiles/tray";

interface SlidingView extends View {
  /** The rows, with 0 for the blank. */
  readonly tiles: readonly (readonly number[])[];
  readonly played: number;
}

const style = `
.sliding .tile[data-home] { --face: var(--sp-accent); color: var(--sp-on-accent); }
.sliding [data-hint] > .tile { --face: var(--sp-hint-soft); color: var(--sp-ink); }`;

const sliding: BoardKind<SlidingView> = {
  styles: [...trayStyles, style],
  afterWin: "offer solution",
  create(first, host) {
    let view = first;
    const size = view.tiles.length;
    const moves = new Counter("Moves");
    const at = ([row, column]: Cell): number | undefined => view.tiles[row]?.[column];
    const placeOf = (tile: number, { tiles } = view): Cell => {
      const index = tiles.flat().indexOf(tile);
      return [Math.floor(index / size), index % size];
    };

    /** The tiles from a cell up to the blank, last first. None if the blank is not that way. */
    function pushed([row, column]: Cell, way: Way): number[] {
      const [down, right] = STEPS[way];
      const ray = view.tiles.map((_, step) => at([row + down * step, column + right * step]));
      return ray.slice(0, Math.max(0, ray.indexOf(0))).reverse() as number[];
    }

    /** Pushes a cell's tile one way. From the blank, it moves whichever tile can go that way. */
    function slide(cell: Cell, way: Way): void {
      const tiles = pushed(cell, way);
      if (at(cell) && !tiles.length) {
        shake(tray.tile(cell));
        host.refuse?.(`tile ${at(cell)!} cannot slide ${way}`);
      } else if (host.play(...(tiles.length ? tiles.map(String) : [way]))) {
        host.announce(`${tiles.join(", ") || at(cell)!} ${way}`);
      }
    }

    function tap(cell: Cell): void {
      const way = WAYS.find((one) => pushed(cell, one).length);
      if (way) slide(cell, way);
      else if (at(cell)) host.play(String(at(cell)));
    }

    const tray = new Tray({
      game: "sliding",
      label: "Sliding puzzle",
      size,
      counters: [moves.root],
      activate: tap,
      press: (cell) =>
        swipe(
          (way) => slide(cell, way),
          () => tap(cell),
        ),
      key(_, event) {
        const way = event.shiftKey ? undefined : wayOfKey(event);
        if (way) slide(placeOf(0), way);
        return way !== undefined;
      },
    });

    function draw(scene: Scene<SlidingView>): void {
      const before = view;
      view = scene.view;
      tray.grid.highlight(scene);
      tray.grid.cells.forEach((cell, index) => {
        const tile = at(cell)!;
        const home = tile === index + 1;
        set(tray.show(cell, tile ? String(tile) : ""), { "data-home": home });
        tray.grid.label(cell, tile ? `tile ${tile}` : "blank", home && "home");
      });
      for (const tile of scene.played.map(Number))
        tray.arrive(placeOf(tile), placeOf(tile, before));
      moves.show(view.played);
    }

    return {
      root: tray.root,
      controls:
        "Tap or swipe a tile in line with the blank, and it pushes those in its way. A tile " +
        "that is home is filled in.",
      keys: [
        ["Arrows", "Slide a tile into the blank"],
        ["Shift + arrow", "Go from cell to cell"],
        ["Enter", "Slide this tile"],
      ],
      draw,
      focus: () => tray.grid.focus(),
      summary: () =>
        `${counted(view.played, "move")} played. ` +
        byRow(view.tiles.map((row) => row.map((tile) => tile || "blank"))),
    };
  },
};

export default sliding;
