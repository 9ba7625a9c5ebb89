/** What lies under the islands: bridges, crosses, and a lesson's marks on the spans. */

import { type Roles, rolesByPlace, writtenIn } from "#boards/lesson";
import type { Scene } from "#element/board";
import { svg } from "#element/dom";
import type { Chart, Entry, Span } from "./chart.js";

/** In cells: how far each bridge of a pair lies from the middle. */
const RAIL = 0.11;

function line({ ends, axis }: Span, kind: string, aside = 0): SVGElement {
  const [[y1, x1], [y2, x2]] = ends;
  const [dx, dy] = axis ? [0, aside] : [aside, 0];
  return svg("path", { class: kind, d: `M${x1 + dx} ${y1 + dy}L${x2 + dx} ${y2 + dy}` });
}

/** A note in the middle of a span, on a dotted line that shows which span it is about. */
function note(span: Span, role: string, ...shapes: SVGElement[]): SVGElement {
  const [[y1, x1], [y2, x2]] = span.ends;
  const middle = svg("g", { transform: `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2})` }, ...shapes);
  return svg("g", { class: `note ${role}` }, line(span, "guide"), middle);
}

const cross = (span: Span, role: string): SVGElement =>
  note(span, role, svg("path", { class: "cross", d: "M-.13-.13l.26.26m0-.26-.26.26" }));

const single = (span: Span, role: string): SVGElement =>
  note(
    span,
    `single ${role}`,
    svg("rect", { x: -0.32, y: -0.22, width: 0.64, height: 0.44, rx: 0.15 }),
    svg("text", { transform: "scale(.02)", y: 6.5 }, "\u22641"),
  );

export class Layer {
  readonly root: SVGElement;
  readonly #chart: Chart;
  #scene!: Scene;
  #roles = new Map<string, Roles>();
  #singles = new Set<string>();
  readonly #groups = new Map<Span, SVGElement>();

  constructor(chart: Chart, rows: number, columns: number) {
    this.#chart = chart;
    for (const span of chart.spans) this.#groups.set(span, svg("g", { "data-span": span.name }));
    const box = { viewBox: `-.5 -.5 ${columns} ${rows}`, "aria-hidden": "true" };
    this.root = svg("svg", { class: "spans", ...box }, ...this.#groups.values());
  }

  /** Gives the spans that the scene's hint marks. */
  draw(scene: Scene): Span[] {
    this.#scene = scene;
    this.#roles = rolesByPlace(scene.hint);
    this.#singles = new Set([...(scene.removed ?? []), ...(scene.hint?.gone ?? [])]);
    for (const span of this.#chart.spans) this.show(span);
    return this.#chart.spans.filter((span) => this.#isTarget(span));
  }

  /** Whether a lesson has ruled out a second bridge that the numbers would still allow. */
  isSingle(span: Span): boolean {
    const [chart, drawn] = [this.#chart, this.#chart.bridges(span)];
    if (!this.#singles.has(`${span.name}=2`) || /[02]/.test(chart.entry(span))) return false;
    return drawn + chart.room(span) >= 2 && !chart.isBlocked(span);
  }

  /** Draws a span as it is, or as it will be when a drag ends. */
  show(span: Span, coming?: Entry): void {
    const roles = this.#roles.get(span.name);
    const [entry, [taught, role = ""] = []] = [this.#chart.entry(span), writtenIn(roles)];
    const shown = coming ?? (roles?.get("2") === "tried" ? "2" : taught) ?? entry;
    const isWrong = roles?.get(entry) === "removed" || roles?.has(".");
    const [drawn, count] = [this.#chart.bridges(span), Number(shown) || 0];
    const parts: SVGElement[] = [];
    if (coming) parts.push(line(span, "ground dragged"));
    else if (this.#isTarget(span)) parts.push(line(span, isWrong ? "ground wrong" : "ground"));
    for (let rail = 0; rail < count; rail++) {
      const own = isWrong ? "wrong" : rail < drawn ? "" : role;
      parts.push(line(span, `bridge ${own}`, RAIL * (2 * rail + 1 - count)));
    }
    const { notes, view } = this.#scene;
    if (shown === "0") {
      // On a bridge, a cross would seem to be about that.
      const isSpent = !coming && !this.#isTarget(span) && this.#chart.isBlocked(span);
      if (!view.solved && !isSpent) parts.push(cross(span, isWrong ? "wrong" : role));
    } else if (roles?.get("2") === "removed" && !isWrong) parts.push(single(span, "placed"));
    else if (count < 2 && this.isSingle(span)) parts.push(single(span, ""));
    else if (shown === "." && notes.has(`${span.name}=1`)) parts.push(note(span, ""));
    this.#groups.get(span)!.replaceChildren(...parts);
  }

  #isTarget({ name }: Span): boolean {
    const roles = [...(this.#roles.get(name)?.values() ?? [])];
    return roles.some((role) => /placed|tried|removed/.test(role));
  }
}

export const layerStyle = `
.spans { position: absolute; inset: 0; width: 100%; height: 100%; fill: none; }
.spans .bridge { stroke: var(--role, var(--sp-accent)); stroke-width: 0.085; }
.spans .ground { stroke: var(--sp-hint-soft); stroke-width: 0.6; }
.spans .ground.dragged { stroke: var(--sp-accent-soft); }
.spans .ground.wrong { stroke: var(--sp-bad-soft); }
.spans .note { stroke: var(--role, var(--sp-muted)); stroke-linecap: round; stroke-width: 0.06; }
.spans .guide { stroke-width: 0.04; stroke-dasharray: 0 0.12; }
.spans rect { fill: var(--sp-surface); stroke-width: 0.03; }
.spans text {
  fill: var(--role, var(--sp-muted)); stroke: none; font-size: 18px; font-weight: 700;
  text-anchor: middle;
}
.spans .placed { --role: var(--sp-good); }
.spans .wrong { --role: var(--sp-bad); }
.spans :is(.tried, .supposed) { --role: var(--sp-hue-4); }
.spans .bridge:is(.tried, .supposed) { stroke-dasharray: 0.15 0.09; }
@media (forced-colors: active) {
  .spans :is(.bridge, .note) { stroke: CanvasText; }
  .spans .ground { stroke: Highlight; opacity: 0.4; }
  .spans rect { fill: Canvas; }
  .spans text { fill: CanvasText; }
}`;
