/** Drawing bridges with a mouse or a finger: drags from an island, and taps on the water. */

import { type Offset, gestures, isSecondary } from "#boards/gestures";
import type { Cell } from "#element/board";
import type { Chart, Span } from "./chart.js";

/** In cells: how far a drag must go to mean a direction, and how near an island it may start. */
const [REACH, GRIP] = [0.45, 0.8];

export interface Hand {
  /** Whether the pointer is for drawing, and not for moving a zoomed board. */
  active(): boolean;
  /** Shows what `mark` would do to a span, and ends any earlier preview. */
  preview(span: Span | undefined, crossing: boolean): void;
  mark(span: Span, crossing: boolean): void;
}

/** `sea` is as large as the grid. */
export function listen(sea: HTMLElement, chart: Chart, columns: number, hand: Hand): void {
  const side = (): number => sea.getBoundingClientRect().width / columns;
  /** A pointer's row and column, which are whole at the middle of a cell. */
  const pointOf = ({ clientX, clientY }: MouseEvent): Cell => {
    const { x, y } = sea.getBoundingClientRect();
    return [(clientY - y) / side() - 0.5, (clientX - x) / side() - 0.5];
  };
  const cellAt = ([row, column]: Cell): Cell => [Math.round(row), Math.round(column)];

  /** Where two spans cross: the one with bridges, or else one that has room, or else the nearer. */
  function tapped(point: Cell): Span | undefined {
    const cost = (span: Span): number =>
      Math.abs(point[1 - span.axis]! - span.ends[0][1 - span.axis]!) +
      (chart.bridges(span) ? 0 : chart.room(span) > 0 ? 1 : 2);
    return chart.over(cellAt(point)).sort((one, other) => cost(one) - cost(other))[0];
  }

  /** The span that a drag lies along, or else the way from the nearest island. */
  function dragged(from: Cell, { x, y }: Offset): Span | undefined {
    if (Math.hypot(x, y) < REACH * side()) return undefined;
    const axis = Math.abs(x) > Math.abs(y) ? 1 : 0;
    const along = chart.over(cellAt(from)).find((span) => span.axis === axis);
    const distance = ([row, column]: Cell): number => Math.hypot(row - from[0], column - from[1]);
    const near = chart.islands.filter((island) => distance(island) < GRIP);
    const [island] = near.sort((one, other) => distance(one) - distance(other));
    const way = island && chart.way(island, axis ? [0, Math.sign(x)] : [Math.sign(y), 0]);
    return way ?? along;
  }

  gestures(sea, (press) => {
    if (!hand.active()) return undefined;
    const [from, crossing] = [pointOf(press), isSecondary(press)];
    const under = tapped(from);
    return {
      drag: (_, offset) => hand.preview(dragged(from, offset), crossing),
      drop: (_, offset) => {
        hand.preview(undefined, crossing);
        const span = dragged(from, offset);
        if (span) hand.mark(span, crossing);
      },
      cancel: () => hand.preview(undefined, crossing),
      // A finger may rest on an island before it draws.
      ...(under && { other: () => hand.mark(under, true) }),
    };
  });
  sea.addEventListener("click", (event) => {
    const span = event.detail > 0 && hand.active() && tapped(pointOf(event));
    if (span) hand.mark(span, false);
  });
}
