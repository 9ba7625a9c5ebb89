/** 2048: swipe, or use the arrow keys or the arrow buttons. */

import type { BoardKind, Cell, Scene, View } from "#element/board";
import { button, icon, isShortcut, set, vary } from "#element/dom";
import { bar, Counter } from "#boards/controls";
import { cellLabel } from "#boards/grid";
import { appear, pulse } from "#boards/motion";
import { byRow } from "#boards/words";
import { CHEVRONS, STEPS, swipe, Tray, trayStyles, type Way, wayOfKey } from "#boards/tiles/tray";

interface Twenty48View extends View {
  /** The rows, with 0 for an empty cell. */
  readonly tiles: readonly (readonly number[])[];
  readonly goal: number;
  readonly score: number;
  readonly spawned: Cell | null;
}

/** The tints of the tiles from 2 to 64. Larger ones take the same hues, filled in. */
const COLOURS = [1, 5, 2, 3, 6, 4];

const style = `
.twenty48 .grid .cell {
  padding: 4.5%; border-radius: 16%; background: content-box var(--sp-sunken); cursor: default;
}
.twenty48 .tile { color: var(--text); }
.twenty48 .board-bar .button { min-width: 3.5rem; }`;

function paint(tile: HTMLElement, value: number): void {
  const rank = Math.log2(value) - 1;
  const [colour, small] = [COLOURS[rank % COLOURS.length]!, rank < COLOURS.length];
  vary(tile, {
    "--face": `var(--sp-${small ? "tint" : "hue"}-${colour})`,
    "--text": small ? `var(--sp-hue-${colour})` : "var(--sp-on-accent)",
    "--type": Math.min(0.44, 1.1 / String(value).length),
  });
}

const valueAt = ({ tiles }: Twenty48View, [row, column]: Cell): number => tiles[row]![column]!;

/** Animates a move from the boards on either side of it: tiles keep their order in a line. */
function animate(tray: Tray, before: Twenty48View, after: Twenty48View, way: Way): void {
  const [down, right] = STEPS[way];
  const spawned = after.spawned && tray.tile(after.spawned);
  after.tiles.forEach((_, index) => {
    const line = tray.grid.cells.filter((cell) => cell[down ? 1 : 0] === index);
    if (down + right > 0) line.reverse();
    const sources = line.filter((cell) => valueAt(before, cell));
    for (const cell of line.filter((one) => valueAt(after, one) && tray.tile(one) !== spawned)) {
      const merged = valueAt(before, sources[0]!) !== valueAt(after, cell);
      tray.arrive(cell, sources.splice(0, merged ? 2 : 1).at(-1)!);
      if (merged) pulse(tray.tile(cell));
    }
  });
  if (spawned) appear(spawned);
}

const twenty48: BoardKind<Twenty48View> = {
  styles: [...trayStyles, style],
  afterWin: "go on",
  remark: (_, state) =>
    state.legalMoves().length
      ? null
      : `No move is left. Score ${(state.view() as unknown as Twenty48View).score}.`,
  create(first, host) {
    let view = first;
    const [score, goal] = [new Counter("Score"), new Counter("Goal")];

    function slide(way: Way): void {
      const before = view.score;
      if (!host.play(way) || !view.spawned) return;
      const gain = view.score > before ? `, ${view.score - before} points` : "";
      host.announce(
        `Slid ${way}${gain}. ${cellLabel(view.spawned)}: new ${valueAt(view, view.spawned)}.`,
      );
    }

    const tray = new Tray({
      game: "twenty48",
      label: "2048",
      size: view.tiles.length,
      counters: [score.root, goal.root],
      press: () => swipe(slide),
      key(_, event) {
        const way = event.shiftKey ? undefined : wayOfKey(event);
        if (way) slide(way);
        return way !== undefined;
      },
    });
    const arrows = (["left", "up", "down", "right"] as const).map((way) => {
      const label = { "aria-label": `Slide ${way}` };
      return { way, element: button([icon(CHEVRONS[way])], () => slide(way), label) };
    });
    const pad = bar(...arrows.map(({ element }) => element));
    pad.addEventListener("keydown", (event) => {
      const way = wayOfKey(event);
      if (!way || isShortcut(event)) return;
      event.preventDefault();
      slide(way);
    });
    tray.root.append(pad);

    function draw(scene: Scene<Twenty48View>): void {
      const before = view;
      view = scene.view;
      tray.grid.highlight(scene);
      for (const cell of tray.grid.cells) {
        const value = valueAt(view, cell);
        const tile = tray.show(cell, value ? String(value) : "");
        if (value) paint(tile, value);
        tray.grid.label(cell, value ? String(value) : "empty");
      }
      for (const { way, element } of arrows) {
        set(element, { "data-hint": way === scene.hint?.moves[0] });
      }
      if (scene.played.length === 1) animate(tray, before, view, scene.played[0] as Way);
      score.show(view.score);
      goal.show(view.solved ? `${view.goal} reached` : view.goal);
    }

    return {
      root: tray.root,
      controls: "Swipe to slide the tiles.",
      keys: [
        ["Arrows", "Slide the tiles"],
        ["Shift + arrow", "Go from cell to cell"],
      ],
      draw,
      focus: () => tray.grid.focus(),
      summary: () =>
        `Score ${view.score}, goal ${view.goal}. ` +
        byRow(view.tiles.map((row) => row.map((tile) => tile || "empty"))),
    };
  },
};

export default twenty48;
